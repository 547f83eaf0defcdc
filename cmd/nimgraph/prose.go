package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"nimgraph/label"
)

// prose is the text of a report of solve, table or conjecture.
type prose struct{ strings.Builder }

const proseWidth = 80

func (p *prose) line(format string, a ...any) { fmt.Fprintf(p, format+"\n", a...) }

func (p *prose) gap() { p.WriteByte('\n') }

// say writes sentences, wrapped. Later lines keep the indent of the first.
func (p *prose) say(format string, a ...any) {
	text := fmt.Sprintf(format, a...)
	indent := text[:len(text)-len(strings.TrimLeft(text, " "))]
	line := indent
	for word := range strings.FieldsSeq(text) {
		switch {
		case line == indent:
		case utf8.RuneCountInString(line+word) >= proseWidth:
			p.line("%s", line)
			line = indent
		default:
			line += " "
		}
		line += word
	}
	p.line("%s", line)
}

// table writes rows in columns that line up on the left.
func (p *prose) table(rows [][]string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += fmt.Sprintf("  %-*s ", widths[i], cell)
		}
		p.line("%s", strings.TrimRight(line, " "))
	}
}

func playInWords(play label.Play) string {
	if play == label.Misere {
		return "misère play (whoever cannot move wins)"
	}
	return "normal play (whoever cannot move loses)"
}

// counted writes a count with its noun, as in 1 move or 4,235,280 moves.
func counted(n int, noun string) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if n != 1 {
		noun += "s"
	}
	return digits + " " + noun
}

func numerals(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return texts
}

// inASentence lists items as in "1, 2 or 3".
func inASentence(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// abridged leaves out the middle of a very long list, such as a board's rows.
func abridged(position string) string {
	const ends = 4
	items := strings.Split(position, ",")
	if len(items) <= 40 {
		return position
	}
	return fmt.Sprintf("%s,...,%s (%d in all)", strings.Join(items[:ends], ","), strings.Join(items[len(items)-ends:], ","), len(items))
}
