package drawing

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

type mermaidNode struct {
	*node
	id, text string
	point    bool
	classes  []string
	style    mermaidStyle
}

// A mermaidStyle is what a style or classDef line says.
type mermaidStyle struct {
	paint  paint
	hidden bool
}

type mermaidReader struct {
	*builder
	c         *cursor
	byID      map[string]*mermaidNode
	declared  []*mermaidNode
	classes   map[string]mermaidStyle
	subgraphs map[string]int // their lines
	depth     int
	opened    bool
}

func readMermaid(f *file, text string, firstLine int) {
	r := mermaidReader{
		builder: f.begin(firstLine), c: newCursor(text, firstLine),
		byID: map[string]*mermaidNode{}, classes: map[string]mermaidStyle{}, subgraphs: map[string]int{},
	}
	r.painted = true
	if r.c.space(); r.c.take("---\n") { // front matter
		if _, ok := r.c.past("\n---"); !ok {
			f.stop(firstLine, `the settings that begin with "---" never end: close them with another "---" line`)
		}
	}
	for r.c.space(); !r.c.done() && !f.stopped; r.c.space() {
		r.statement()
	}
	for _, n := range r.declared {
		r.settle(n)
	}
	r.finish()
}

func (r *mermaidReader) statement() {
	c := r.c
	switch c.blanks(); {
	case c.done(), c.take(";"), c.take("\n"):
	case c.take("%%{"):
		line := c.line()
		if _, ok := c.past("}%%"); !ok {
			r.stop(line, `the settings that begin with "%%%%{" never end: close them with "}%%%%"`)
		}
	case c.take("%%"):
		r.comment(c.until("\n"))
	case r.keyword():
	default:
		line, text, known := c.line(), *c, len(r.problems)
		if r.chain() {
			return
		}
		if len(r.problems) == known {
			r.problem(line, `%s cannot be read: write arrows as A --> B, positions as A["(1,2) P"], and comments after %%%%`, text.ahead())
		}
		c.until("\n")
	}
}

// keyword reads a statement that draws nothing, if one comes next.
func (r *mermaidReader) keyword() bool {
	c := r.c
	start, line := c.i, c.line()
	word := c.while(isLetter)
	after := *c
	after.blanks()
	// Followed by anything else, the word is the id of a node.
	alone := c.done() || isOneOf(c.peek(), "\n;") || after.i > c.i && !isOneOf(after.peek(), "-=&")
	if !alone && !hasAnyPrefix(word, "acc", "stateDiagram") {
		word = ""
	}
	switch word {
	case "flowchart", "graph", "Flowchart", "Graph":
		if r.opened {
			r.problem(line, "a second flowchart begins here: put each in a file or a fenced block of its own")
		}
		r.opened, r.line = true, line
		c.blanks()
		c.while(isLetter)
	case "stateDiagram", "sequenceDiagram", "classDiagram", "erDiagram", "mindmap", "gitGraph", "gantt", "pie":
		r.stop(line, `only Mermaid flowcharts are read, not a %s: begin with "flowchart TD" and write arrows as A --> B`, word)
	case "subgraph":
		r.depth++
		r.tooDeep(line, r.depth)
		id, _, _ := strings.Cut(c.until("\n;"), "[")
		r.subgraphs[strings.TrimSpace(id)] = line
	case "end":
		r.depth = max(0, r.depth-1)
	case "direction", "linkStyle", "click":
		c.until("\n;")
	case "accTitle", "accDescr":
		if c.blanks(); c.take("{") {
			c.past("}")
		}
		c.until("\n")
	case "classDef", "class", "style":
		r.styling(word, line, tidy(c.until("\n;")))
	default:
		c.i = start
		return false
	}
	return true
}

func (r *mermaidReader) styling(keyword string, line int, text string) {
	names, value, _ := strings.Cut(strings.ReplaceAll(text, ", ", ","), " ")
	var style mermaidStyle
	for setting := range strings.SplitSeq(value, ",") {
		key, color, _ := strings.Cut(setting, ":")
		switch color = strings.TrimSpace(color); strings.TrimSpace(key) {
		case "fill":
			style.paint.set(paintFill, color)
		case "stroke":
			style.paint.set(paintOutline, color)
		case "color":
			style.paint.set(paintText, color)
		case "display", "visibility", "opacity":
			style.hidden = color == "none" || color == "hidden" || color == "0"
		}
	}
	list := strings.Split(names, ",")
	if r.byID[names] != nil {
		list = []string{names} // an id may hold commas
	}
	for _, name := range list {
		switch n := r.byID[name]; {
		case keyword == "classDef":
			r.classes[name] = r.classes[name].with(style)
		case keyword == "class" && n != nil:
			n.classes = append(n.classes, value[:min(len(value), 200)])
		case keyword == "style" && r.subgraphs[name] == 0:
			n = r.node(name, line)
			n.style = n.style.with(style)
		}
	}
}

func (s mermaidStyle) with(later mermaidStyle) mermaidStyle {
	for part, color := range later.paint {
		if color != "" {
			s.paint[part] = color
		}
	}
	s.hidden = s.hidden || later.hidden
	return s
}

// chain reads A & B --> C --> D.
func (r *mermaidReader) chain() bool {
	c := r.c
	previous, ok := r.group()
	for ok && !c.done() && !isOneOf(c.peek(), "\n;") && !strings.HasPrefix(c.rest(), "%%") {
		line := c.line()
		h, visible, linked := r.link()
		if !linked {
			return false
		}
		c.space()
		var next []*node
		if next, ok = r.group(); ok && visible {
			r.connectAll(line, previous, next, h)
		}
		previous = next
	}
	return ok
}

func (r *mermaidReader) group() (nodes []*node, ok bool) {
	for c := r.c; ; {
		c.blanks()
		line := c.line()
		id := r.id()
		if id == "" {
			return nil, false
		}
		n := r.node(id, line)
		if !r.shape(n) {
			return nil, false
		}
		if c.take(":::") {
			n.classes = append(n.classes, r.id())
		}
		nodes = append(nodes, n.node)
		if c.blanks(); !c.take("&") {
			return nodes, true
		}
	}
}

func (r *mermaidReader) id() string {
	c := r.c
	start := c.i
	for !c.done() {
		ch, size := utf8.DecodeRuneInString(c.rest())
		hyphen := ch == '-' && c.i > start && c.i+1 < len(c.s) && (isLetter(c.s[c.i+1]) || isDigit(c.s[c.i+1]))
		if !hyphen && !unicode.IsLetter(ch) && !unicode.IsDigit(ch) && !strings.ContainsRune("_,./'+*…∅", ch) {
			break
		}
		c.i += size
	}
	return c.s[start:c.i]
}

func (r *mermaidReader) node(id string, line int) *mermaidNode {
	n := r.byID[id]
	if n == nil {
		n = &mermaidNode{node: r.add(line), id: id, text: id}
		r.byID[id] = n
		r.declared = append(r.declared, n)
	}
	return n
}

var (
	mermaidLabel = regexp.MustCompile(`\blabel\s*:\s*("[^"]*"|'[^']*'|[^,\n]*)`)
	mermaidPoint = regexp.MustCompile(`\bshape\s*:\s*"?(sm-circ|small-circle|start|f-circ|filled-circle|junction)\b`)
	mermaidCode  = regexp.MustCompile(`&?#(\w+;)`)
)

// shape reads the brackets after an id, if there are any.
func (r *mermaidReader) shape(n *mermaidNode) bool {
	c := r.c
	spaced := *c
	if spaced.blanks(); isOneOf(spaced.peek(), "[({") {
		*c = spaced
	}
	line, settings := c.line(), c.take("@{")
	if settings {
		c.i--
	}
	opener := c.peek()
	if !isOneOf(opener, "[({>") {
		return true
	}
	text, ok := r.bracketed(settings)
	if !ok {
		return false
	}
	if settings {
		n.point = mermaidPoint.MatchString(text)
		m := mermaidLabel.FindStringSubmatch(text)
		if m == nil {
			return true
		}
		text = strings.Trim(m[1], "'")
	} else {
		text = withoutShape(opener, text)
	}
	if text = strings.TrimSpace(text); len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		text = strings.Trim(text[1:len(text)-1], "`")
	} else if strings.HasPrefix(text, "“") {
		text = strings.Trim(text, "“”")
	}
	if n.text != n.id && n.text != text && len(r.notes) < 20 {
		r.note(fmt.Sprintf("line %d gives node %s a new text, which replaces the earlier one", line, excerpt(n.id)))
	}
	if n.text != text {
		n.text, n.Line = text, line
	}
	return true
}

// bracketed reads up to the matching bracket, and gives what is inside.
func (r *mermaidReader) bracketed(multiline bool) (string, bool) {
	c := r.c
	start, line := c.i, c.line()
	c.i++
	for depth := 1; depth > 0; {
		c.until("\"()[]{}\n")
		switch b := c.peek(); {
		case c.done(), b == '\n' && !multiline:
			r.problem(line, `a bracket or quotation mark is not closed: write a position as A["(1,2) P"]`)
			return "", false
		case c.take(`"`):
			c.past(`"`)
			continue
		case isOneOf(b, "([{"):
			if depth++; r.tooDeep(line, depth) {
				return "", false
			}
		case b != '\n':
			depth--
		}
		c.i++
	}
	return c.s[start+1 : c.i-1], true
}

// withoutShape removes the inner brackets of shapes such as ((text)) and [/text/].
func withoutShape(opener byte, text string) string {
	pairs := []string{"{}"}
	switch opener {
	case '(':
		pairs = []string{"()", "[]", "()"}
	case '[':
		pairs = []string{"[]", "()", "//", `\\`, `/\`, `\/`}
	}
	for _, pair := range pairs {
		n := len(text)
		if n >= 2 && text[0] == pair[0] && text[n-1] == pair[1] && (text[1] == '"' || isOneOf(pair[0], `/\`) || closing(text, 0) == n-1) {
			text = text[1 : n-1]
		}
	}
	return text
}

// link reads an arrow of any style, with its text.
func (r *mermaidReader) link() (h heads, visible, ok bool) {
	c := r.c
	start := c.i
	if r.id(); !c.take("@") { // an arrow may have an id
		c.i = start
	}
	isShaft := func(b byte) bool { return isOneOf(b, "-=.~") }
	h.back = c.take("<")
	shaft := c.while(isShaft)
	if (shaft == "--" || shaft == "==" || shaft == "-.") && !hasAnyPrefix(c.rest(), ">", "x ", "o ") {
		// The text comes first, and the rest of the arrow after it.
		end := shaft
		if shaft == "-." {
			end = ".-"
		}
		for !strings.HasPrefix(c.rest(), end) {
			if c.done() || c.peek() == '\n' {
				c.i = start
				return h, false, false
			}
			c.i++
		}
		shaft = "-" + c.while(isShaft)
	}
	if shaft == "" {
		h.forth = c.take("→") || c.take("–>") || c.take("—>") || c.take("––>")
	} else {
		h.forth = c.take(">") || c.take("x ") || c.take("o ")
	}
	if !h.forth && len(shaft) < 3 {
		c.i = start
		return h, false, false
	}
	if c.blanks(); c.take("|") {
		if c.until("|\n"); !c.take("|") {
			c.i = start
			return h, false, false
		}
	}
	return h, !strings.HasPrefix(shaft, "~~~"), true
}

func (r *mermaidReader) settle(n *mermaidNode) {
	if line := r.subgraphs[n.id]; line > 0 {
		if n.in+n.out > 0 {
			r.problem(n.Line, "an arrow touches the subgraph %s as a whole: draw it to or from a position inside", excerpt(n.id))
		}
		return
	}
	style := r.classes["default"]
	for _, class := range n.classes {
		style, n.styled = style.with(r.classes[class]), styleOutcome(class, n.styled)
	}
	if style = style.with(n.style); style.hidden || n.point {
		return
	}
	text := n.text
	if strings.Contains(text, "#") { // Mermaid writes entities as #quot; and #35;
		text = mermaidCode.ReplaceAllStringFunc(text, func(code string) string {
			if code = strings.TrimLeft(code, "&#"); isLetter(code[0]) && code[0] != 'x' {
				return "&" + code
			}
			return "&#" + code
		})
	}
	if !hasAnyPrefix(text, "&#34;", "&quot;") && !strings.Contains(text, "$") {
		text = strings.ReplaceAll(text, `\n`, "\n")
	}
	r.show(n.node, n.Line, shownOrID(plainHTML(text), n.id))
	n.Aside, n.paint = true, style.paint
}
