package drawing

import (
	"cmp"
	"fmt"
	"strings"
)

// A point is a place on a path: a node, or just coordinates.
type point struct {
	node     *node
	at       string // the coordinates as written
	relative bool
	inline   bool // its node was made on this path
	set      bool
}

// A tikzPath reads one \draw, \path or \node statement, or one child.
type tikzPath struct {
	r       *tikzReader
	c       *cursor
	look    look
	here    point
	from    point // where the line being drawn began, if it has not yet met a node
	line    int   // of that line
	joining bool  // a line waits for its next point
	arrived bool  // the current point ended a line
	failed  bool

	name     string // of the node that children hang from
	children int
	first    *node // made by a child
	upward   *look // of a child's edge from its parent
}

func (r *tikzReader) newPath(c *cursor, l look) *tikzPath {
	c.statement = true
	return &tikzPath{r: r, c: c, look: l.inherited()}
}

func (p *tikzPath) fail(format string, args ...any) {
	if !p.failed {
		p.r.problem(p.c.line(), format, args...)
	}
	p.failed = true
}

func (p *tikzPath) options(l *look) bool {
	line := p.c.line()
	options, ok := p.r.group(p.c, '[')
	p.r.apply(options, l, line)
	return ok
}

func (p *tikzPath) read() {
	c := p.c
	defer p.r.restoreStyles(len(p.r.undo))
	for c.space(); !c.done() && !p.failed && !p.r.stopped; c.space() {
		switch {
		case c.peek() == '[':
			p.options(&p.look)
		case c.peek() == '(' || c.peek() == '+':
			p.reach(p.point())
		case c.take("--"), c.take("-|"), c.take("|-"), c.take("–"), c.take("—"):
			p.join()
		case c.take(".."):
			p.curve()
		case c.take("{"), c.take("}"):
		default:
			p.operation()
		}
	}
	if p.joining {
		p.fail(`this line has no end: name the node that it leads to, as in \draw[->] (a) -- (b);`)
	}
	p.endLine()
}

func (p *tikzPath) operation() {
	c := p.c
	before := *c
	switch word := c.while(isLetter); word {
	case "node", "coordinate":
		p.node(word == "coordinate")
	case "to":
		p.join()
	case "edge":
		p.edge()
	case "child":
		p.child()
	case "cycle": // an outline, unless it runs through nodes
		if p.from.node != nil || p.here.node != nil {
			p.fail(`"cycle" cannot be read as a move: name the node that the line returns to; %s`, orSkip)
		}
		p.from, p.joining = point{}, false
	case "rectangle", "grid":
		p.endLine()
	case "circle", "ellipse", "arc":
		p.r.group(c, '[')
		p.r.group(c, '(')
		if word == "arc" {
			p.join()
			p.reach(point{set: true})
		}
	default:
		p.fail(`%s cannot be read: look for a missing ";" before it, and draw moves as \draw[->] (a) -- (b); %s`, before.ahead(), orSkip)
	}
}

func (p *tikzPath) join() {
	if !p.from.set {
		p.from, p.line = p.here, p.c.line()
		p.from.set = true
	}
	p.joining = true
}

// curve reads ".. controls a and b ..", whose points the line does not touch.
func (p *tikzPath) curve() {
	c := p.c
	p.join()
	for c.space(); !c.take(".."); c.space() {
		if c.take("controls") || c.take("and") || c.take("+") {
			continue
		}
		if _, ok := p.r.group(c, '('); !ok {
			p.fail("this curve cannot be read: write it as (a) .. controls (1,2) and (3,4) .. (b)")
			return
		}
	}
}

// point reads coordinates or the name of a node, in round brackets.
func (p *tikzPath) point() point {
	relative := p.c.while(func(b byte) bool { return b == '+' }) != ""
	text, ok := p.r.group(p.c, '(')
	if !ok {
		p.fail("coordinates in round brackets are missing here: write (a) or (1,2)")
		return point{}
	}
	if relative {
		return point{relative: true, set: true}
	}
	text = strings.TrimSpace(p.r.expand(text, p.c.line()))
	if text == "" { // the target of a loop
		return p.here
	}
	n, known := p.r.lookUp(text)
	if !known && !strings.ContainsAny(text, ",:$|") && !strings.HasPrefix(text, "current ") {
		p.fail(`no node is called %s: check the spelling, and put its \node command before this one`, excerpt(text))
	}
	return point{node: n, at: strings.ReplaceAll(text, " ", ""), set: true}
}

// lookUp finds the node of "a", "a.north" or "[shift=...]a.north".
func (r *tikzReader) lookUp(text string) (*node, bool) {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "[") {
		text = text[closing(text, 0)+1:]
	}
	text = tidy(text)
	if n, ok := r.byName[text]; ok || strings.ContainsAny(text, ",|$") {
		return n, ok
	}
	name, _, _ := strings.Cut(text, ".")
	n, ok := r.byName[strings.TrimSpace(name)]
	return n, ok
}

// reach moves to a point, or draws the waiting line to it.
func (p *tikzPath) reach(to point) {
	if !p.joining {
		p.endLine()
	}
	p.here, p.arrived, p.joining = to, p.joining, false
	if p.arrived && to.node != nil {
		p.endLine()
	}
}

func (p *tikzPath) endLine() {
	if p.from.set {
		p.draw(p.line, p.from, p.here, p.look)
	}
	p.from = point{}
}

// draw turns a line into an arrow. An end that is at no node is a loose end.
func (p *tikzPath) draw(line int, from, to point, l look) {
	if !l.drawn || l.hidden || p.failed {
		return
	}
	b := p.r.b
	first, second := cmp.Or(from.node, p.r.byAt[from.at]), cmp.Or(to.node, p.r.byAt[to.at])
	if first == nil && second == nil {
		p.r.problem(line, `this line joins coordinates, not nodes: name the nodes and write \draw[->] (a) -- (b); %s`, orSkip)
		return
	}
	if (first == nil && !from.relative || second == nil && !to.relative) && len(b.notes) < 20 {
		b.note(fmt.Sprintf("the arrow on line %d has an end at no node, and was read as leading to or from nowhere", line))
	}
	if first == nil {
		first = b.add(line)
	}
	if second == nil {
		second = b.add(line)
	}
	b.connect(line, first, second, l.heads)
}

// edge reads "edge [options] node {text} (target)", which leaves the path where it is.
func (p *tikzPath) edge() {
	c := p.c
	line, l := c.line(), p.look.inherited()
	l.drawn = true
	c.space()
	if c.take("from parent") && p.upward != nil {
		c.space()
		for p.options(p.upward) {
			continue
		}
		p.joining = false
		for c.space(); c.take("node"); c.space() {
			p.nodeParts(&look{}, false)
		}
		return
	}
	p.r.applyStyle("every edge", "", &l, line)
	for c.space(); !c.done() && !p.failed && !p.r.stopped && !isOneOf(c.peek(), "(+"); c.space() {
		if c.take("node") {
			p.nodeParts(&look{}, false)
		} else if !p.options(&l) {
			break
		}
	}
	p.draw(line, p.here, p.point(), l)
}
