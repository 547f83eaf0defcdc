package drawing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// readMarkdown reads each fenced Mermaid or DOT block as a drawing, and then the
// labels and arrows in the text around them.
func readMarkdown(f *file, text string) {
	var outside []remark
	for c := newCursor(text, 1); !c.done() && !f.stopped; {
		number := c.line()
		line, _ := c.past("\n")
		line = strings.TrimSpace(line)
		m := fenceOpening.FindStringSubmatch(line)
		if m == nil {
			if line = strings.TrimLeft(line, "#> "); !isDecoration(line) && !strings.HasPrefix(line, "<!--") {
				outside = append(outside, remark{line, number})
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
	readOutside(f, outside)
}

// readOutside adds to a file's only diagram what the text around it claims.
func readOutside(f *file, lines []remark) {
	diagrams := len(f.drawings)
	r := textReader{builder: f.begin(0)}
	skipped := 0
	for _, l := range lines {
		key, _ := cutHeader(l.text)
		numeric := strings.ContainsAny(l.text, "0123456789({")
		claims := containsArrow(l.text) || beginsLikePosition(l.text) && mightHoldArrow(l.text) || labelWord.MatchString(l.text) && (numeric || capitalPN.MatchString(l.text))
		switch {
		case diagrams > 1 && claims && (numeric || containsArrow(l.text)):
			f.problem(l.line, "%s may hold a label or an arrow, and could belong to any of the diagrams: move it into one, or give each diagram a file of its own", excerpt(l.text))
		case diagrams == 1 && (claims || key != ""):
			r.readLine(l.line, l.text)
		default:
			skipped = cmp.Or(skipped, l.line)
		}
	}
	if diagrams == 0 {
		return
	}
	if len(r.nodes) > 0 {
		r.finish()
	}
	d := &f.drawings[0]
	r.fill(d)
	if len(f.drawings) > diagrams {
		d.merge(f.drawings[diagrams])
		f.drawings = f.drawings[:diagrams]
	}
	if skipped > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("other text outside the diagram, as on line %d, was not judged", skipped))
	}
}

// merge adds a text drawing to a diagram, joining the nodes of equal text.
func (d *Drawing) merge(text Drawing) {
	byText := map[string]int{}
	for i, n := range slices.Backward(d.Nodes) {
		byText[n.Text] = i
	}
	index := make([]int, len(text.Nodes))
	for i, n := range text.Nodes {
		at, ok := byText[n.Text]
		if !ok {
			index[i], d.Nodes = len(d.Nodes), append(d.Nodes, n)
			continue
		}
		own := &d.Nodes[at]
		index[i], own.Aside, own.GoesOn, own.Start = at, own.Aside && n.Aside, own.GoesOn || n.GoesOn, own.Start || n.Start
		had := own.Labels
		for _, l := range n.Labels {
			if !slices.ContainsFunc(had, func(h Label) bool { h.Line = l.Line; return h == l }) {
				own.Labels = append(own.Labels, l)
			}
		}
	}
	drawn := map[[2]int]bool{}
	for _, a := range d.Arrows {
		drawn[[2]int{a.From, a.To}] = true
	}
	for _, a := range text.Arrows {
		if from, to := index[a.From], index[a.To]; !drawn[[2]int{from, to}] {
			d.Arrows = append(d.Arrows, Arrow{from, to, a.Line})
		}
	}
	if len(text.Arrows) > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("the arrows outside the diagram, as on line %d, were read as part of it", text.Arrows[0].Line))
	}
	d.Notes = append(d.Notes, text.Notes...)
}
