package drawing

import "strings"

// DOT is parsed here and not by gonum's formats/dot, whose tree has neither
// line numbers nor comments, which stops at the first error, and which has no
// limit on nesting.

// dotAttributes are those that bear on what a node or an edge means.
type dotAttributes struct {
	label, xlabel          *dotToken
	tail, head             []Label // written at the ends of an edge
	color, fill, fontColor string
	dir                    string
	filled, invisible      bool
	point, record, bare    bool
}

func (a *dotAttributes) set(key string, value dotToken) {
	lower := strings.ToLower(value.text)
	switch strings.ToLower(key) {
	case "label", "texlbl":
		a.label = &value
	case "xlabel":
		a.xlabel = &value
	case "taillabel":
		a.tail, _ = onlyLabels(tidy(value.text))
	case "headlabel":
		a.head, _ = onlyLabels(tidy(value.text))
	case "color":
		a.color = lower[:min(len(lower), 60)]
	case "fillcolor":
		a.fill = lower[:min(len(lower), 60)]
	case "fontcolor":
		a.fontColor = lower[:min(len(lower), 60)]
	case "dir":
		a.dir = lower
	case "style":
		a.filled, a.invisible = strings.Contains(lower, "filled"), strings.Contains(lower, "invis")
	case "shape":
		a.point, a.record = lower == "point", strings.HasSuffix(lower, "record")
		a.bare = lower == "none" || strings.HasPrefix(lower, "plain")
	}
}

type dotSetting struct {
	key   string
	value dotToken
}

func (a *dotAttributes) setAll(settings []dotSetting) {
	for _, s := range settings {
		a.set(s.key, s.value)
	}
}

type dotNode struct {
	*node
	id    dotToken
	attrs dotAttributes
}

// dotScope holds the defaults of one pair of braces.
type dotScope struct {
	node, edge dotAttributes
	depth      int
}

type dotReader struct {
	lex      dotLexer
	b        *builder
	byID     map[string]*dotNode
	declared []*dotNode
	mentions []*dotNode // a subgraph's members are a stretch of these
}

func readDOT(f *file, text string, firstLine int) {
	var outside headers
	r := dotReader{lex: dotLexer{cursor: newCursor(text, firstLine), file: f, headers: &outside}}
	before := len(f.drawings)
	for r.lex.advance(); r.lex.tok.kind != dotEnd; {
		if t := r.lex.tok; t.isKeyword("strict") || t.is(";") {
			r.lex.advance()
		} else if t.isKeyword("digraph") || t.isKeyword("graph") {
			r.graph(f, &outside)
		} else {
			f.problem(t.line, `%s stands outside the graph: a DOT drawing goes between "digraph {" and "}", and a title in a comment after "//"`, excerpt(t.text))
			for r.lex.tok.kind != dotEnd && r.lex.tok.line == t.line {
				r.lex.advance()
			}
		}
	}
	if len(f.drawings) == before+1 { // headers may follow the only graph
		outside.fill(&f.drawings[before])
	}
}

func (r *dotReader) graph(f *file, outside *headers) {
	r.b = f.begin(r.lex.tok.line)
	r.b.headers, r.b.painted = *outside, true
	r.byID, r.declared, r.mentions = map[string]*dotNode{}, nil, nil
	r.lex.headers = &r.b.headers
	if r.lex.advance(); r.lex.tok.isID() {
		r.lex.advance()
	}
	if !r.lex.tok.is("{") {
		f.stop(r.b.line, `the graph must begin like "digraph {"; if it has a name of several words, put that in double quotes`)
	}
	r.block(dotScope{})
	r.lex.headers = outside
	for _, n := range r.declared {
		r.settle(n)
	}
	r.b.finish()
	r.lex.advance()
}

// block reads from an opening brace up to the one that closes it.
func (r *dotReader) block(scope dotScope) {
	line := r.lex.tok.line
	if scope.depth++; r.b.tooDeep(line, scope.depth) {
		r.lex.advance()
		return
	}
	for r.lex.advance(); !r.lex.tok.is("}"); {
		if r.lex.tok.kind == dotEnd {
			r.b.stop(line, `this "{" is never closed: add the missing "}"`)
			return
		}
		if !r.statement(&scope) {
			r.resume()
		}
	}
}

// resume moves on to where the next statement is likely to begin.
func (r *dotReader) resume() {
	line, depth := r.lex.tok.line, 0
	for t := &r.lex.tok; t.kind != dotEnd && (depth > 0 || t.line == line && !t.is(";") && !t.is("}")); r.lex.advance() {
		if t.is("{") {
			depth++
		} else if t.is("}") {
			depth--
		}
	}
}

func (r *dotReader) unexpected(wanted string) bool {
	t := r.lex.tok
	if t.kind != dotEnd {
		r.b.problem(t.line, `%s stands where %s should: write arrows as a -> b, and put a position with commas or brackets in double quotes, as in "(1,2)"`, excerpt(t.text), wanted)
	}
	return false
}

func (r *dotReader) accept(sign string) bool {
	ok := r.lex.tok.is(sign)
	if ok {
		r.lex.advance()
	}
	return ok
}

// id reads a name, joining "a" + "b".
func (r *dotReader) id() (dotToken, bool) {
	t := r.lex.tok
	if !t.isID() {
		return t, r.unexpected("a name")
	}
	parts := []string{t.text}
	for r.lex.advance(); t.kind == dotString && r.accept("+"); r.lex.advance() {
		if r.lex.tok.kind != dotString {
			return t, r.unexpected("more quoted text")
		}
		parts = append(parts, r.lex.tok.text)
	}
	t.text = strings.Join(parts, "")
	return t, true
}

func (r *dotReader) statement(scope *dotScope) bool {
	t := r.lex.tok
	switch {
	case r.accept(";"), r.accept(","):
		return true
	case t.isKeyword("node"), t.isKeyword("edge"), t.isKeyword("graph"):
		r.lex.advance()
		settings, ok := r.settings()
		if t.isKeyword("node") {
			scope.node.setAll(settings)
		} else if t.isKeyword("edge") {
			scope.edge.setAll(settings)
		}
		return ok
	}
	var steps []dotStep
	for edge := (dotToken{}); ; r.lex.advance() {
		step, ok := r.step(*scope, len(steps) == 0)
		if !ok {
			return false
		}
		step.edge = edge
		steps = append(steps, step)
		if edge = r.lex.tok; edge.kind != dotEdge {
			break
		}
	}
	settings, ok := r.settings()
	if len(steps) > 1 {
		attrs := scope.edge
		attrs.setAll(settings)
		r.edges(steps, attrs)
	} else if len(settings) > 0 && !steps[0].braced && (len(steps[0].members) < 2 || r.b.affords(t.line, len(steps[0].members)*(len(settings)+weight(settings)))) {
		for _, n := range steps[0].members {
			n.attrs.setAll(settings)
		}
	}
	return ok
}

func weight(settings []dotSetting) (total int) {
	for _, s := range settings {
		total += (len(s.key) + len(s.value.text)) / 64
	}
	return total
}

// A dotStep is a node, a list or a subgraph, and the edge that leads to it.
type dotStep struct {
	members []*dotNode
	braced  bool
	edge    dotToken
}

func (r *dotReader) step(scope dotScope, first bool) (dotStep, bool) {
	start := len(r.mentions)
	if r.lex.tok.isKeyword("subgraph") {
		if r.lex.advance(); r.lex.tok.isID() {
			r.lex.advance()
		}
		if !r.lex.tok.is("{") {
			return dotStep{}, r.unexpected(`"{"`)
		}
	}
	if r.lex.tok.is("{") {
		r.block(scope)
		r.lex.advance()
		return dotStep{members: r.mentions[start:], braced: true}, true
	}
	for {
		id, ok := r.id()
		if ok && first && r.accept("=") { // a setting of the graph
			_, ok = r.id()
			return dotStep{}, ok
		}
		for ok && r.accept(":") {
			var port dotToken
			if port, ok = r.id(); port.text == "P" || port.text == "N" {
				r.b.problem(port.line, `in DOT, what follows ":" is no label: write it inside the quotes, as in "1,2 P"`)
			}
		}
		if !ok {
			return dotStep{}, false
		}
		r.mention(id, scope)
		if !r.accept(",") || !r.lex.tok.isID() {
			return dotStep{members: r.mentions[start:]}, true
		}
	}
}

func (r *dotReader) mention(id dotToken, scope dotScope) {
	n := r.byID[id.text]
	if n == nil {
		n = &dotNode{r.b.add(id.line), id, scope.node}
		r.byID[id.text] = n
		r.declared = append(r.declared, n)
	}
	r.mentions = append(r.mentions, n)
}

func (r *dotReader) settings() (settings []dotSetting, ok bool) {
	for r.accept("[") {
		for !r.accept("]") {
			if r.accept(",") || r.accept(";") {
				continue
			}
			key, ok := r.id()
			if !ok {
				return settings, false
			}
			if !r.accept("=") {
				r.b.problem(key.line, `%s in square brackets has no "=": write the text of a node in quotes, as in [label="(1,2) P"]`, excerpt(key.text))
				return settings, false
			}
			value, ok := r.id()
			if !ok {
				return settings, false
			}
			settings = append(settings, dotSetting{key.text, value})
		}
	}
	return settings, true
}

func (r *dotReader) edges(steps []dotStep, attrs dotAttributes) {
	if attrs.invisible { // it only steers the layout
		return
	}
	var previous []*node
	for i, step := range steps {
		line := steps[max(i, 1)].edge.line
		if len(step.members) > 100 && !r.b.affords(line, len(step.members)) {
			return
		}
		nodes := make([]*node, len(step.members))
		for j, n := range step.members {
			nodes[j] = n.node
			if i > 0 {
				r.b.label(n.node, line, attrs.head...)
			}
			if i < len(steps)-1 {
				r.b.label(n.node, line, attrs.tail...)
			}
			if j == 1 && !step.braced && n.id.kind == dotWord && isDigit(n.id.text[0]) {
				r.b.problem(line, `numbers with commas could be one position or several: write "1,2" in double quotes for one, or {1 2} for several`)
			}
		}
		h := heads{forth: step.edge.text == "->"}
		if attrs.dir != "" {
			h = heads{attrs.dir == "back" || attrs.dir == "both", attrs.dir == "forward" || attrs.dir == "both"}
		}
		if i > 0 && len(nodes) == 0 {
			nodes = append(nodes, r.b.add(line))
		}
		r.b.connectAll(line, previous, nodes, h)
		previous = nodes
	}
}

// settle reads a node's text, once no later statement can change it.
func (r *dotReader) settle(n *dotNode) {
	a := n.attrs
	text := func(label *dotToken) string {
		// A default label is read once for every node.
		if !r.b.affords(label.line, (len(label.text)+strings.Count(label.text, `\N`)*len(n.id.text))/32) {
			return ""
		}
		return dotText(*label, n.id.text, a.record && label != a.xlabel)
	}
	if a.invisible || r.b.stopped {
		return
	}
	label, line := &n.id, n.Line
	if a.label != nil {
		label, line = a.label, max(line, a.label.line)
	}
	s := shown{role: roleBlank}
	if !a.point {
		s = shownOrID(text(label), n.id.text)
	}
	var remarks []remark
	if a.xlabel != nil {
		remarks = append(remarks, remark{text(a.xlabel), max(n.Line, a.xlabel.line)})
	}
	r.b.describe(n.node, line, s, remarks...)
	n.Aside, n.bare = true, a.bare
	if a.fill == "" && a.filled {
		a.fill = a.color
	}
	n.paint.set(paintFill, a.fill)
	n.paint.set(paintOutline, a.color)
	n.paint.set(paintText, a.fontColor)
}
