package drawing

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type dotKind int

const (
	dotEnd    dotKind = iota
	dotWord           // a name or number without quotes
	dotString         // in quotes
	dotHTML           // in angle brackets
	dotEdge           // -> or --
	dotSign           // any other character
)

type dotToken struct {
	kind dotKind
	text string
	line int
}

func (t dotToken) isID() bool          { return t.kind == dotWord || t.kind == dotString || t.kind == dotHTML }
func (t dotToken) is(sign string) bool { return t.kind == dotSign && t.text == sign }
func (t dotToken) isKeyword(word string) bool {
	return t.kind == dotWord && strings.EqualFold(t.text, word)
}

// A dotLexer cuts DOT into tokens, and hands its comments to headers.
type dotLexer struct {
	*cursor
	file    *file
	headers *headers
	tok     dotToken
}

func (l *dotLexer) advance() {
	l.skipComments()
	l.tok = dotToken{line: l.line()}
	if !l.done() && !l.file.stopped {
		l.tok.kind, l.tok.text = l.scan()
	}
}

func (l *dotLexer) skipComments() {
	for {
		l.blanks()
		switch {
		case isSpace(l.peek()):
			l.space()
		case l.take("//"), l.take("#"):
			l.headers.comment(l.until("\n"))
		case l.take("/*"):
			line := l.line()
			comment, ok := l.past("*/")
			if !ok {
				l.file.stop(line, `this comment never ends: close it with "*/"`)
			}
			for part := range strings.Lines(comment) {
				l.headers.comment(strings.TrimSpace(part))
			}
		default:
			return
		}
	}
}

func (l *dotLexer) scan() (dotKind, string) {
	switch {
	case l.take("->"), l.take("-->"), l.take("→"), l.take("–>"), l.take("—>"), l.take("−>"):
		return dotEdge, "->"
	case l.take("--"):
		return dotEdge, "--"
	case l.take(`"`):
		return dotString, l.quoted()
	case l.take("“"):
		text, ok := l.past("”")
		if !ok {
			l.file.stop(l.tok.line, unclosedQuote)
		}
		return dotString, text
	case l.take("<"):
		return dotHTML, l.angled()
	}
	start := l.i
	if l.peek() == '-' && l.i+1 < len(l.s) && isDigit(l.s[l.i+1]) && (start == 0 || isOneOf(l.s[start-1], "= \t\n>")) {
		l.i++
	}
	for !l.done() {
		r, size := utf8.DecodeRuneInString(l.rest())
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' && (r < 0x80 || unicode.IsSpace(r) || isDash(r) || r == '→') {
			if l.i == start {
				l.i += size
				return dotSign, l.s[start:l.i]
			}
			break
		}
		l.i += size
	}
	return dotWord, l.s[start:l.i]
}

const unclosedQuote = "a quotation mark here or above is never closed: add the missing one"

// quoted reads the rest of a string. Escapes other than \" are for labels to read.
func (l *dotLexer) quoted() string {
	var b strings.Builder
	for {
		b.WriteString(l.until(`"\`))
		switch {
		case l.done():
			l.file.stop(l.tok.line, unclosedQuote)
			return ""
		case l.take(`"`):
			return b.String()
		case l.take(`\"`):
			b.WriteByte('"')
		case l.take(`\\`):
			b.WriteString(`\\`)
		case l.take("\\\n"):
		default:
			b.WriteByte('\\')
			l.i++
		}
	}
}

func (l *dotLexer) angled() string {
	start := l.i
	for depth := 1; depth > 0; l.i++ {
		switch l.until("<>"); l.peek() {
		case '<':
			depth++
		case '>':
			depth--
		default:
			l.file.stop(l.tok.line, `this "<" is never closed: end an HTML label with ">", and write arrows as "->"`)
			return ""
		}
	}
	return l.s[start : l.i-1]
}

// dotText gives the text that a label shows.
func dotText(label dotToken, id string, record bool) string {
	if label.kind == dotHTML {
		return plainHTML(label.text)
	}
	s := label.text
	var b strings.Builder
	math, port := false, false // dot2tex lets labels hold TeX, where \left is no line break
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\' && i+1 < len(s):
			i++
			switch c = s[i]; {
			case math && c != '\\':
				b.WriteString(s[i-1 : i+1])
			case isOneOf(c, "nlr"):
				b.WriteByte('\n')
			case c == 'N':
				b.WriteString(id)
			case isLetter(c):
				b.WriteString(s[i-1 : i+1])
			default:
				b.WriteByte(c)
			}
		case record && isOneOf(c, "{}|<>"):
			port = c == '<'
			b.WriteByte(' ')
		case !port:
			if c == '$' && !hasAnyPrefix(s, `"`) {
				math = !math
			}
			b.WriteByte(c)
		}
	}
	return plainEntities(b.String())
}
