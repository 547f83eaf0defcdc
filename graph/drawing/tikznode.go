package drawing

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// nodeParts reads the options, name, place and text of a node.
func (p *tikzPath) nodeParts(l *look, coordinate bool) (text string, line int) {
	c := p.c
	for c.space(); l.contents == nil && !p.r.stopped; c.space() {
		line = c.line()
		switch {
		case c.peek() == '[':
			p.options(l)
		case c.peek() == '<':
			p.r.group(c, '<')
		case c.peek() == '(' && (!coordinate || l.name == ""):
			l.name, _ = p.r.group(c, '(')
		case c.take("at"):
			c.space()
			c.while(func(b byte) bool { return b == '+' })
			l.at, _ = p.r.group(c, '(')
		case coordinate:
			return "", line
		case c.peek() == '{':
			text, _ = p.r.group(c, '{')
			return text, line
		default:
			p.fail(`this node has no text in braces: write it as \node (a) at (0,0) {1,2};`)
			return "", line
		}
	}
	if l.contents != nil {
		text = *l.contents
	}
	return text, c.line()
}

var (
	textColor  = regexp.MustCompile(`\\(?:text)?color\s*\{([^{}]*)\}`)
	namedInSum = regexp.MustCompile(`^\$\s*\(([^()]*)\)\s*[-+]\s*\([^()]*,[^()]*\)\s*\$$`)
)

func (p *tikzPath) node(coordinate bool) {
	r, l := p.r, p.look.inherited()
	r.applyStyle("every node", "", &l, p.c.line())
	text, line := p.nodeParts(&l, coordinate)
	name := tidy(r.expand(l.name, line))
	if p.failed || r.stopped {
		return
	}
	if coordinate || l.point {
		if r.byName[name] = nil; len(l.remarks) == 0 {
			return
		}
	}
	text = r.expand(text, line)
	plain := plainTeX(text, false)
	if name := strings.TrimSpace(plain); l.literal && name != "" {
		plain = Quote(name)
	}
	s := parseShown(plain)
	isLabel := !s.quoted && looksLikeLabel(s.text)
	if p.isEdgeLabel(l, name, isLabel) {
		if name != "" {
			r.byName[name] = nil
		}
		return
	}
	n := r.b.add(line)
	n.styled = l.outcome
	if !l.hidden {
		remarks := make([]remark, len(l.remarks))
		for i, text := range l.remarks {
			remarks[i] = remark{plainTeX(r.expand(text, line), false), line}
		}
		n.Aside, n.GoesOn, n.Start, n.bare = true, l.goesOn, l.initial, !l.drawn
		r.b.describe(n, line, s, remarks...)
	}
	if m := textColor.FindStringSubmatch(text); m != nil {
		l.text = m[1]
	}
	n.paint.set(paintFill, l.fill)
	n.paint.set(paintOutline, cmp.Or(l.draw, l.color))
	n.paint.set(paintText, cmp.Or(l.text, l.color))
	if name != "" {
		r.byName[name] = n
	}
	if isLabel && n.Text == s.text {
		r.strays = append(r.strays, stray{n, p.anchor(l)})
		if p.here.node != nil || p.arrived {
			return
		}
	}
	p.place(n, name, l)
}

// isEdgeLabel reports whether a node is text along a line, such as "take 1".
func (p *tikzPath) isEdgeLabel(l look, name string, isLabel bool) bool {
	switch {
	case p.joining || l.midway:
		return true
	case !p.arrived || l.at != "":
		return false
	case p.here.node != nil:
		return !isLabel
	}
	goesOn := hasAnyPrefix(p.c.s[skipSpaces(p.c.s, p.c.i):], "--", "-|", "|-", "..", "to")
	return goesOn && name == "" && !p.from.inline
}

// anchor gives the node that another was placed by, or nil.
func (p *tikzPath) anchor(l look) *node {
	place := cmp.Or(l.near, l.at)
	if m := namedInSum.FindStringSubmatch(strings.TrimSpace(place)); m != nil {
		place = m[1]
	}
	if place == "" {
		return p.here.node
	}
	n, _ := p.r.lookUp(place)
	return n
}

// place makes a new node the current point.
func (p *tikzPath) place(n *node, name string, l look) {
	if at := strings.ReplaceAll(cmp.Or(l.at, p.here.at), " ", ""); strings.Contains(at, ",") {
		if _, taken := p.r.byAt[at]; taken {
			p.r.byAt[at] = nil
		} else {
			p.r.byAt[at] = n
		}
	}
	if l.at != "" {
		p.endLine()
	}
	p.here, p.arrived = point{node: n, inline: true, set: true}, false
	p.endLine()
	p.children, p.first = 0, cmp.Or(p.first, n)
	if name != "" || p.upward == nil {
		p.name = name
	} else if p.name != "" {
		p.r.byName[p.name] = n // TikZ calls the children of a: a-1, a-2
	}
}

// child reads "child [options] {node {text} child ...}".
func (p *tikzPath) child() {
	r, c := p.r, p.c
	defer r.restoreStyles(len(r.undo))
	line, l := c.line(), p.look.inherited()
	r.applyStyle("every child", "", &l, line)
	p.options(&l)
	c.space()
	bodyLine := c.line()
	body, _ := r.group(c, '{')
	if p.children++; l.missing {
		return
	}
	sub := r.newPath(newCursor(body, bodyLine), l)
	up := l.inherited()
	up.drawn = true
	r.applyStyle("edge from parent", "", &up, line)
	sub.upward = &up
	if p.name != "" && len(p.name) < 200 {
		sub.name = p.name + "-" + strconv.Itoa(p.children)
	}
	// The arrow is drawn last but takes its place now, to keep the file's order.
	at := len(r.b.links)
	if r.depth++; !r.tooDeep(line, r.depth) {
		sub.read()
	}
	r.depth--
	below := len(r.b.links)
	p.draw(line, p.here, point{node: sub.first, relative: true}, up)
	rotate(r.b.links[at:], below-at)
}

// rotate moves the first n links behind the others.
func rotate(links []link, n int) {
	moved := append([]link(nil), links[n:]...)
	copy(links[len(moved):], links[:n])
	copy(links, moved)
}
