package drawing

import (
	"fmt"
	"slices"
)

// A node is a Node while it is being read. It may yet turn out to be only the
// loose end of an arrow.
type node struct {
	Node
	role    role
	paint   paint
	styled  string // the outcome that its style or class is named after
	bare    bool   // it has no outline, as a caption has none
	title   string // the whole text, if it may be a title that happens to end like a label
	typed   string // as in shown
	in, out int
	index   int // in Drawing.Nodes
}

type link struct {
	from, to *node
	line     int
}

type nodeLabel struct {
	node  *node
	label Label
}

// A builder collects one drawing, whatever its format.
type builder struct {
	*file
	headers
	line     int
	painted  bool // the format has colours
	nodes    []*node
	links    []link
	notes    []string
	byText   map[string]*node
	linked   map[[2]*node]bool
	labelled map[nodeLabel]bool
	troubles int // problems that the file had before this drawing
}

func (f *file) begin(line int) *builder {
	return &builder{
		file: f, line: line, troubles: len(f.problems),
		byText: map[string]*node{}, linked: map[[2]*node]bool{}, labelled: map[nodeLabel]bool{},
	}
}

// add makes a node that shows nothing yet.
func (b *builder) add(line int) *node {
	n := &node{Node: Node{Line: line}, role: roleBlank}
	b.nodes = append(b.nodes, n)
	return n
}

// show gives a node its text and the labels written in it.
func (b *builder) show(n *node, line int, s shown) {
	n.Text, n.role, n.Line = s.text, s.role, line
	n.typed = s.typed
	b.noteRemark(line, s)
	b.label(n, line, s.labels...)
}

// named gives the one node with this text, for formats that have no ids.
func (b *builder) named(line int, s shown) *node {
	loose := s.role == roleBlank || s.role == roleMore
	n := b.byText[s.text]
	if n == nil || loose {
		n = b.add(line)
		n.Text, n.role, n.typed = s.text, s.role, s.typed
		if !loose {
			b.byText[s.text] = n
		}
	}
	if s.role == rolePosition {
		n.role = rolePosition
	}
	b.noteRemark(line, s)
	b.label(n, line, s.labels...)
	return n
}

func (b *builder) label(n *node, line int, labels ...Label) {
	const few = 8 // beyond this many, a search would make reading quadratic
	for _, l := range labels {
		key := nodeLabel{n, l}
		same := func(had Label) bool { had.Line = 0; return had == l }
		if slices.ContainsFunc(n.Labels[:min(len(n.Labels), few)], same) || b.labelled[key] {
			continue
		}
		if len(n.Labels) >= few {
			b.labelled[key] = true
		}
		l.Line = line
		n.Labels = append(n.Labels, l)
	}
}

// A remark is text that is attached to a node from outside.
type remark struct {
	text string
	line int
}

// describe gives a node the text in it and the remarks beside it.
func (b *builder) describe(n *node, line int, s shown, remarks ...remark) {
	b.show(n, line, s)
	for _, r := range remarks {
		b.annotate(n, r)
	}
}

func (b *builder) annotate(n *node, r remark) {
	text := tidy(withoutMarkup(r.text))
	if labels, ok := onlyLabels(text); ok {
		b.label(n, r.line, labels...)
		return
	}
	switch s := parseShown(r.text); {
	case s.role == roleStart:
		n.Start = true
		b.label(n, r.line, s.labels...)
	case s.role == roleMore && len(s.labels) == 0:
		n.GoesOn = true
	case n.role == roleBlank || looksLikeLabel(n.Text):
		// A dot or a letter, with its position written beside it.
		inside, _ := onlyLabels(n.Text)
		b.label(n, n.Line, inside...)
		b.show(n, r.line, s)
	case text == "terminal" || text == "end":
		b.note(`the words "terminal" and "end" beside a position were not read as labels`)
	default:
		b.problem(r.line, "%s beside a position is not a label that can be read: write P, N, D, g=2 or r=3, or remove it", excerpt(text))
	}
}

// shownOrID reads a node's text, unless that is only a label and the id is the
// position, as in "1,2" [label=P].
func shownOrID(text, id string) shown {
	s := parseShown(text)
	if s.quoted || text == id || id == "" || !isDigit(id[0]) && !isOneOf(id[0], "({") || !looksLikeLabel(s.text) {
		return s
	}
	labels, _ := onlyLabels(s.text)
	named := parseShown(id)
	named.labels = slices.Concat(named.labels, labels, s.labels)
	return named
}

// heads says which ends of a line have an arrowhead.
type heads struct{ back, forth bool }

var forwards = heads{forth: true}

func (b *builder) connect(line int, first, second *node, h heads) {
	if !h.back && !h.forth {
		b.note("lines without arrowheads were read from the first node to the second")
	}
	if h.forth || !h.back {
		b.arrow(line, first, second)
	}
	if h.back {
		b.arrow(line, second, first)
	}
}

// connectAll joins each of one group to each of another.
func (b *builder) connectAll(line int, firsts, seconds []*node, h heads) {
	if n := len(firsts) * len(seconds); n > len(firsts)+len(seconds) && !b.affords(line, n) {
		return
	}
	for _, first := range firsts {
		for _, second := range seconds {
			b.connect(line, first, second, h)
		}
	}
}

func (b *builder) arrow(line int, from, to *node) {
	if key := [2]*node{from, to}; !b.linked[key] {
		b.linked[key] = true
		b.links = append(b.links, link{from, to, line})
		from.out++
		to.in++
	}
}

func (b *builder) note(text string) {
	if !slices.Contains(b.notes, text) {
		b.notes = append(b.notes, text)
	}
}

// noteFew is for notes that quote the file, which might be as many as its lines.
func (b *builder) noteFew(text string) {
	if len(b.notes) >= 40 {
		text = "more lines were read likewise"
	}
	b.note(text)
}

func (b *builder) noteRemark(line int, s shown) {
	if s.remark != "" {
		b.noteFew(fmt.Sprintf("%s after the label on line %d was read as a remark, and not judged", excerpt(s.remark), line))
	}
}

// finish tells positions from loose ends and adds the drawing to the file.
func (b *builder) finish() {
	if b.stopped {
		return
	}
	b.readCaptions()
	var kept, drawn []*node
	for _, n := range b.nodes {
		if !b.isPosition(n) {
			continue
		}
		alone := n.in+n.out == 0
		if alone && n.title != "" && len(b.links) > 0 {
			n.Text, n.Labels = n.title, nil
		}
		if alone && len(n.Labels) > 0 {
			n.Whole = n.typed
		}
		n.Aside = n.Aside && alone && len(n.Labels) == 0 && !n.GoesOn && !n.Start
		n.index = len(kept)
		kept = append(kept, n)
		if !n.Aside {
			drawn = append(drawn, n)
		}
	}
	if len(kept) == 0 {
		if len(b.problems) == b.troubles {
			b.problem(b.line, "the drawing is empty, with no positions and no arrows: %s", howToType)
		}
		return
	}
	d := Drawing{Line: max(b.line, 1), Game: b.game, Start: b.start, Play: b.play, Ordered: b.ordered}
	b.labelByStyle(drawn)
	d.Colored = b.labelByColor(drawn)
	for _, l := range b.links {
		switch from, to := l.from.role == rolePosition, l.to.role == rolePosition; {
		case from && to:
			d.Arrows = append(d.Arrows, Arrow{l.from.index, l.to.index, l.line})
		case from:
			l.from.GoesOn = true
		case to && l.from.role != roleMore:
			l.to.Start = true
		case !to && l.from.role == roleBlank && l.to.role == roleBlank:
			b.problem(l.line, "this arrow has no position at either end: name the positions that it joins, or remove it")
		}
	}
	d.Nodes = make([]Node, len(kept))
	for i, n := range kept {
		d.Nodes[i] = n.Node
	}
	d.Notes = b.notes
	b.drawings = append(b.drawings, d)
}

// isPosition settles the role of a node, now that all its arrows are known.
func (b *builder) isPosition(n *node) bool {
	switch {
	case n.role == roleStart:
		// A game may well have a position called start.
		if n.in > 0 || len(n.Labels) > 0 || n.out != 1 && !n.bare {
			n.role = rolePosition
		}
	case n.role == rolePosition:
	case len(n.Labels) > 0:
		b.problem(n.Labels[0].Line, "a label stands here with no position: write the position before it, as in (1,1) P")
	case n.role == roleBlank && n.in > 0 && n.out > 0:
		b.problem(n.Line, "arrows pass through a node that shows no position: write its position in it, or draw each arrow in one piece")
	}
	return n.role == rolePosition
}
