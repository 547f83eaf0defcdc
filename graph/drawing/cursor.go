package drawing

import "strings"

// A cursor moves forwards through a text and knows its line.
type cursor struct {
	s         string
	i         int
	number    int // the line that s[counted] is on
	counted   int
	statement bool // s is one TikZ statement, cut from the file
}

func newCursor(s string, line int) *cursor { return &cursor{s: s, number: line} }

func (c *cursor) line() int {
	if c.i > c.counted {
		c.number += strings.Count(c.s[c.counted:c.i], "\n")
		c.counted = c.i
	}
	return c.number
}

func (c *cursor) rest() string { return c.s[c.i:] }
func (c *cursor) done() bool   { return c.i >= len(c.s) }
func (c *cursor) space()       { c.i = skipSpaces(c.s, c.i) }

// peek gives the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	if c.done() {
		return 0
	}
	return c.s[c.i]
}

// take moves past prefix, if it comes next.
func (c *cursor) take(prefix string) bool {
	ok := strings.HasPrefix(c.rest(), prefix)
	if ok {
		c.i += len(prefix)
	}
	return ok
}

// while moves past the bytes that satisfy ok, and gives them.
func (c *cursor) while(ok func(byte) bool) string {
	start := c.i
	for !c.done() && ok(c.s[c.i]) {
		c.i++
	}
	return c.s[start:c.i]
}

// until moves up to the next of the given bytes, and gives what it passed.
func (c *cursor) until(set string) string {
	return c.while(func(b byte) bool { return !isOneOf(b, set) })
}

// past moves beyond the next end, and gives what stood before it. If there is
// none, it moves to the end of the text.
func (c *cursor) past(end string) (string, bool) {
	before, after, ok := strings.Cut(c.rest(), end)
	c.i = len(c.s) - len(after)
	return before, ok
}

// blanks moves past spaces within the line, of any kind.
func (c *cursor) blanks() {
	for c.take(" ") || c.take("\t") || c.peek() >= 0x80 && (c.take("\u00a0") || c.take("\u202f") || c.take("\u2009") || c.take("\u200b") || c.take("\u3000")) {
		continue
	}
}

// ahead quotes the rest of the line for a message.
func (c *cursor) ahead() string {
	line, _, _ := strings.Cut(c.s[c.i:min(len(c.s), c.i+240)], "\n")
	return excerpt(line)
}
