package drawing

import (
	"strings"
)

const orSkip = `or, if it is only decoration, put it between the comments "% nimgraph: skip" and "% nimgraph: resume"`

// A tikzReader walks a TeX file. Outside pictures it only gathers definitions.
type tikzReader struct {
	*file
	*picture // nil outside a picture
	comments []texComment
	outside  headers
	styles   map[string]*tikzStyle
	undo     []styleChange
	macros   map[string]texMacro
	scopes   []tikzScope
	depth    int // of loops, macros and children
	expanded int // bytes that definitions have stood for
}

type picture struct {
	b      *builder
	level  int              // how many scopes were open before it
	byName map[string]*node // nil for a \coordinate
	byAt   map[string]*node // nil where two nodes share the place
	strays []stray
}

// A stray is a node that shows only a label, and the node it was placed by.
type stray struct{ node, anchor *node }

type tikzScope struct {
	look look
	undo int
}

type texComment struct {
	line int
	text string
}

func readTikZ(f *file, text string) {
	r := tikzReader{file: f, styles: map[string]*tikzStyle{}, macros: map[string]texMacro{}, scopes: []tikzScope{{}}}
	text = r.withoutComments(text)
	fragment := !strings.Contains(text, "{tikzpicture}") && strings.Contains(text, `\node`) && !strings.Contains(text, `\tikz `) &&
		!strings.Contains(text, `\tikz[`) && !strings.Contains(text, `\tikz{`) && !strings.Contains(text, `\tikz\`)
	c := newCursor(text, 1)
	if fragment {
		r.open(1)
	}
	r.block(c)
	switch {
	case fragment && r.picture != nil:
		r.close(c.line() + 1)
	case r.picture != nil:
		r.problem(r.b.line, `this picture never ends: add \end{tikzpicture}`)
	case len(f.drawings)+len(f.problems) == 0:
		r.problem(0, `the file holds no tikzpicture: draw with \node and \draw between \begin{tikzpicture} and \end{tikzpicture}, or %s`, howToType)
	}
}

// withoutComments keeps the comments that are headers, and checks the nesting.
func (r *tikzReader) withoutComments(text string) string {
	var b strings.Builder
	depth := 0
	for c := newCursor(text, 1); !c.done() && !r.stopped; {
		b.WriteString(c.until(`\%{}`))
		start := c.i
		switch {
		case c.take("%"):
			if comment := c.until("\n"); strings.Contains(comment, ":") {
				r.comments = append(r.comments, texComment{c.line(), comment})
			}
			continue
		case c.take(`\`):
			c.i = min(c.i+1, len(text))
		case c.take("{"):
			depth++
			r.tooDeep(c.line(), depth)
		case c.take("}"):
			depth = max(0, depth-1)
		}
		b.WriteString(text[start:c.i])
	}
	return b.String()
}

// takeHeaders gives h the header comments that stand before the line.
func (r *tikzReader) takeHeaders(h *headers, line int) {
	for len(r.comments) > 0 && r.comments[0].line < line {
		h.comment(r.comments[0].text)
		r.comments = r.comments[1:]
	}
}

func (r *tikzReader) open(line int) {
	r.takeHeaders(&r.outside, line)
	r.picture = &picture{b: r.begin(line), level: len(r.scopes), byName: map[string]*node{}, byAt: map[string]*node{}}
	r.b.headers, r.b.painted = r.outside, true
	r.push(line)
	r.applyStyle("every picture", "", r.look(), line)
}

func (r *tikzReader) close(line int) {
	r.takeHeaders(&r.b.headers, line)
	for _, s := range r.strays {
		if s.node.in+s.node.out > 0 {
			continue
		}
		if s.anchor == nil {
			r.problem(s.node.Line, "the label %s is not tied to a position: write it in its node, or as label=right:P in the node's options; %s", excerpt(s.node.Text), orSkip)
		} else {
			labels, _ := onlyLabels(s.node.Text)
			r.b.label(s.anchor, s.node.Line, labels...)
			for _, l := range s.node.Labels {
				l.Line = 0
				r.b.label(s.anchor, s.node.Line, l)
			}
		}
		s.node.role, s.node.Labels = roleBlank, nil
	}
	r.b.finish()
	for len(r.scopes) > r.level {
		r.pop()
	}
	r.picture = nil
}

func (r *tikzReader) look() *look { return &r.scopes[len(r.scopes)-1].look }

func (r *tikzReader) push(line int) {
	r.scopes = append(r.scopes, tikzScope{*r.look(), len(r.undo)})
	r.tooDeep(line, len(r.scopes)-2)
}

func (r *tikzReader) pop() {
	r.restoreStyles(r.scopes[len(r.scopes)-1].undo)
	r.scopes = r.scopes[:len(r.scopes)-1]
}

// leave ends a scope or a group, but never the picture.
func (r *tikzReader) leave() {
	if len(r.scopes) > r.level+1 {
		r.pop()
	}
}

// block reads commands to the end of the cursor's text.
func (r *tikzReader) block(c *cursor) {
	r.depth++
	defer func() { r.depth-- }()
	for c.space(); !c.done() && !r.tooDeep(c.line(), r.depth); c.space() {
		switch line := c.line(); {
		case c.peek() == '\\':
			r.command(c, line)
		case r.picture == nil:
			c.until(`\`)
		case c.take("{"):
			r.push(line)
			r.scopeOptions(c)
		case c.take("}"):
			r.leave()
		case c.take(";"), c.take("&"):
		default:
			r.problem(line, `%s is not part of a TikZ command: look for a missing \draw or \node, or a ";" too early; %s`, c.ahead(), orSkip)
			c.until("\n;")
		}
	}
}

func (r *tikzReader) scopeOptions(c *cursor) {
	line := c.line()
	if options, ok := r.group(c, '['); ok {
		r.apply(options, r.look(), line)
	}
}

// group reads a bracketed argument, if one comes next.
func (r *tikzReader) group(c *cursor, opener byte) (string, bool) {
	open := skipSpaces(c.s, c.i)
	if open == len(c.s) || c.s[open] != opener || r.stopped {
		return "", false
	}
	c.i = open
	line, end := c.line(), closing(c.s, open)
	if end < 0 {
		// Within a statement the damage is contained, and reading goes on after it.
		report := r.stop
		if c.statement {
			report = r.problem
		}
		report(line, "the bracket that begins %s is never closed: add the missing one", c.ahead())
		c.i = len(c.s)
		return "", false
	}
	c.i = end + 1
	return c.s[open+1 : end], true
}

func (r *tikzReader) command(c *cursor, line int) {
	var name string
	name, c.i = controlSequence(c.s, c.i)
	switch name {
	case "begin", "end":
		environment, _ := r.group(c, '{')
		r.environment(c, line, name == "begin", environment)
	case "tikzset":
		options, _ := r.group(c, '{')
		r.apply(options, r.look(), line)
	case "tikzstyle":
		style, _ := r.group(c, '{')
		adds := strings.Contains(c.while(func(b byte) bool { return isSpace(b) || b == '+' || b == '=' }), "+")
		options, _ := r.group(c, '[')
		r.defineStyle(tidy(style), options, adds)
	case "newcommand", "renewcommand", "providecommand", "def":
		r.defineMacro(c)
	case "iffalse":
		c.past(`\fi`)
	case "foreach":
		if r.picture != nil || strings.Contains(c.s[c.i:min(len(c.s), c.i+300)], "{tikzpicture}") {
			r.foreach(c, line)
		}
	case "tikz":
		r.inlinePicture(c, line)
	default:
		if m, ok := r.macros[name]; ok && (r.picture != nil || m.draws) {
			r.block(newCursor(r.call(c, m, line), line))
		} else if r.picture != nil {
			r.drawingCommand(c, line, name)
		} else if name == "node" || name == "draw" {
			r.problem(line, `this \%s stands outside every picture: move it above \end{tikzpicture}`, name)
		}
	}
}

func (r *tikzReader) environment(c *cursor, line int, begins bool, name string) {
	switch {
	case name == "tikzpicture" && begins:
		if r.picture != nil {
			r.stop(line, `a picture begins inside another: end the first with \end{tikzpicture}`)
			return
		}
		r.open(line)
		r.scopeOptions(c)
	case name == "tikzpicture" && r.picture != nil:
		r.close(line)
	case begins && (name == "comment" || name == "verbatim" || name == "lstlisting" || name == "minted"):
		c.past(`\end{` + name + "}")
	case begins && (name == "forest" || name == "tikzcd" || name == "axis"):
		r.problem(line, `a %s drawing cannot be read: draw it with \node and \draw in a tikzpicture, %s`, name, orSkip)
		c.past(`\end{` + name + "}")
	case r.picture == nil:
	case !begins:
		r.leave()
	default:
		r.push(line)
		if name == "pgfonlayer" {
			r.group(c, '{')
		}
		r.group(c, '<')
		r.scopeOptions(c)
	}
}

// inlinePicture reads \tikz{...} and \tikz ...;.
func (r *tikzReader) inlinePicture(c *cursor, line int) {
	if r.picture != nil {
		r.stop(line, `a \tikz picture begins inside another: draw its nodes in the outer one`)
		return
	}
	r.open(line)
	r.scopeOptions(c)
	if r.block(r.body(c)); r.picture != nil {
		r.close(c.line() + 1)
	}
}

// body gives the group that comes next, or else the statement.
func (r *tikzReader) body(c *cursor) *cursor {
	c.space()
	line := c.line()
	text, ok := r.group(c, '{')
	if !ok {
		text = r.statement(c).s + ";"
	}
	return newCursor(text, line)
}

// statement gives the text up to the next semicolon outside braces.
func (r *tikzReader) statement(c *cursor) *cursor {
	start, line := c.i, c.line()
	end := -1
	for end < 0 && !c.done() {
		switch c.until(`;{}\`); {
		case c.peek() == ';':
			end = c.i
			c.i++
		case c.peek() == '{':
			if _, ok := r.group(c, '{'); !ok {
				c.i = len(c.s)
			}
		case c.peek() == '\\':
			name, next := controlSequence(c.s, c.i)
			if name != "end" {
				c.i = next
				continue
			}
			fallthrough
		default:
			end = c.i
			r.problem(line, `this command does not end: add the missing ";"`)
		}
	}
	if end < 0 {
		end = c.i
	}
	s := newCursor(c.s[start:end], line)
	s.statement = true
	return s
}

func (r *tikzReader) drawingCommand(c *cursor, line int, name string) {
	switch name {
	case "node", "coordinate", "draw", "path", "fill", "filldraw", "shade", "shadedraw":
		r.group(c, '<')
		p := r.newPath(r.statement(c), *r.look())
		p.look.drawn = strings.HasSuffix(name, "draw")
		if name == "node" || name == "coordinate" {
			p.node(name == "coordinate")
		}
		p.read()
	case "matrix":
		r.matrix(r.statement(c), line)
	case "clip", "useasboundingbox":
		r.statement(c)
	case "only", "onslide", "visible", "uncover", "alert", "pause", `\`:
		r.group(c, '<')
		r.group(c, '[')
	case "usetikzlibrary", "label", "pgfdeclarelayer", "pgfsetlayers", "color":
		c.i = skipArguments(c.s, c.i, 1)
	case "pgfmathsetmacro", "pgfmathtruncatemacro", "setlength":
		// What is computed stays unknown, and is reported if a name depends on it.
		if c.space(); c.peek() == '\\' {
			_, c.i = controlSequence(c.s, c.i)
		} else {
			r.group(c, '{')
		}
		r.group(c, '{')
	case "definecolor":
		c.i = skipArguments(c.s, c.i, 3)
	case "colorlet", "fontsize":
		c.i = skipArguments(c.s, c.i, 2)
	default:
		if shows, _, _ := texCommand(`\`+name, 0); strings.TrimSpace(shows) == "" { // a font or a space
			return
		}
		r.problem(line, `%s cannot be read: draw positions with \node and moves with \draw[->] (a) -- (b); %s`, excerpt(`\`+name), orSkip)
		if name == "graph" || name == "Tree" || name == "pic" {
			r.statement(c)
		} else {
			c.until("\n;")
		}
	}
}

// matrix reads one whose cells are \node commands.
func (r *tikzReader) matrix(s *cursor, line int) {
	l := *r.look()
	for s.until("[{"); s.peek() == '[' && !r.stopped; s.until("[{") {
		options, _ := r.group(s, '[')
		r.apply(options, &l, line)
	}
	if l.matrix {
		r.problem(line, `a matrix of nodes cannot be read: write each cell as \node (a) {1,2}; %s`, orSkip)
	} else if !s.done() {
		r.block(r.body(s))
	}
}
