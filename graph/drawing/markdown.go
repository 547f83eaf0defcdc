package drawing

import (
	"fmt"
	"strings"
)

// readMarkdown reads each fenced Mermaid or DOT block as a drawing.
func readMarkdown(f *file, text string) {
	strayArrow := 0
	for c := newCursor(text, 1); !c.done() && !f.stopped; {
		number := c.line()
		line, _ := c.past("\n")
		line = strings.TrimSpace(line)
		m := fenceOpening.FindStringSubmatch(line)
		if m == nil {
			if strayArrow == 0 && containsArrow(line) {
				strayArrow = number
			}
			continue
		}
		start, end := c.i, c.i
		for !c.done() {
			if inner, _ := c.past("\n"); strings.HasPrefix(strings.TrimSpace(inner), line[:3]) {
				break
			}
			end = c.i
		}
		found := len(f.drawings) + len(f.problems)
		if strings.EqualFold(m[1], "mermaid") {
			readMermaid(f, text[start:end], number+1)
		} else {
			readDOT(f, text[start:end], number+1)
		}
		if len(f.drawings)+len(f.problems) == found {
			f.begin(number).finish() // reports it as empty
		}
	}
	if strayArrow > 0 && len(f.drawings) > 0 {
		d := &f.drawings[0]
		d.Notes = append(d.Notes, fmt.Sprintf("only the fenced diagrams were read, not the arrows outside them, as on line %d", strayArrow))
	}
}
