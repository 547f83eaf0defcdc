package drawing

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A textReader reads the plain notation: (1,2) N -> (1,1) P; (2).
type textReader struct {
	*builder
	source *node // of the line above, for an indented "-> next"
	// The indent of the line above and where its first word ends, if it is a
	// position with no arrow. Otherwise wordEnd is 0.
	indent, wordEnd int
	sawTree         bool
}

func readText(f *file, text string) {
	r := textReader{builder: f.begin(0)}
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		if number++; f.stopped {
			return
		}
		r.readLine(number, line)
	}
	r.finish()
}

var (
	listMark = regexp.MustCompile(`^(?:[-*•]|\d{1,3}[.)])\s+`)
	// nearArrow matches what people write for an arrow and the reader does not take for one.
	nearArrow = regexp.MustCompile(`[>─-╿←-⇿⟰-⟿➔-➾⬅-⬍]|<-|--|^[\d,/ (){}]+: ?[\d({]|[)}] ?[-:~=]? ?[({]|^[^\pL]*[\d)}](?: [PN])? (?:goes |moves |leads )?to [\d({]`)
	prose     = regexp.MustCompile(`^\pL{3,}[:.,]? \S`)
)

func (r *textReader) readLine(number int, raw string) {
	line := strings.TrimSpace(raw)
	if isDecoration(line) || r.bareHeader(number, line) {
		return
	}
	indented := !strings.HasPrefix(raw, line)
	line = r.withoutCaptions(withoutListMark(withoutComment(line)))
	steps, arrows, depth := splitLine(line)
	switch {
	case r.tooDeep(number, depth):
	case len(arrows) == 0 && r.sentence(number, line):
		r.source, r.wordEnd = nil, 0
	case len(arrows) == 0:
		r.refuseTree(number, raw, line)
		r.readPositions(number, steps[0])
	default:
		r.wordEnd = 0
		steps[len(arrows)] = r.splitAll(steps[len(arrows)])
		r.readChain(number, steps, arrows, indented)
	}
}

// refuseTree reports the first position that is indented below another, where
// the indent seems to stand for an arrow. Numbers may be aligned on the right.
func (r *textReader) refuseTree(number int, raw, line string) {
	if !beginsLikePosition(line) && !labelFirst.MatchString(line) {
		r.wordEnd = 0
		return
	}
	first, _, _ := strings.Cut(line, " ")
	indent := len(raw) - len(strings.TrimLeftFunc(raw, unicode.IsSpace))
	if r.wordEnd > 0 && indent > r.indent && indent+len(first) != r.wordEnd && !r.sawTree {
		r.sawTree = true
		r.problem(number, "%s is indented like a branch of a tree, but an indent is not read as a move: write each move with an arrow, as in (1,2) N -> (1,1) P", excerpt(line))
	}
	r.indent, r.wordEnd = indent, indent+len(first)
}

// isDecoration recognises blank lines, comments, fences and ruled lines.
func isDecoration(line string) bool {
	return line == "" || hasAnyPrefix(line, "#", "//", "%") || strings.Trim(line, "-=_*~—") == "" && len(line) > 2 ||
		strings.HasPrefix(line, "```") && !containsArrow(line)
}

func withoutListMark(line string) string {
	if i := strings.IndexAny(line, " \t"); i > 0 && i <= 4 && !isDigit(line[i-1]) && line[0] != '(' {
		if mark := listMark.FindString(line); mark != "" {
			return line[len(mark):]
		}
	}
	return line
}

// readPositions reads a line with no arrow.
func (r *textReader) readPositions(number int, items []string) {
	r.source = nil
	if len(items) == 1 && beginsLikePosition(items[0]) {
		// Without a label each, "(1,2) (0,2)" may be an arrow that was lost.
		if pieces := splitTargets(items[0]); !slices.ContainsFunc(pieces, isUnlabelled) && strings.Count(items[0], ", ") >= len(pieces)-1 {
			items = r.splitAll(items)
		}
	}
	for _, item := range items {
		s := parseShown(item)
		if len(s.labels) == 0 && (s.role == roleBlank || s.role == roleMore) {
			continue
		}
		if !s.quoted && len(s.labels) == 0 && looksLikeLabel(s.text) && r.byText[s.text] == nil {
			r.problem(number, "the label %s has no position: write it after its position, as in (1,1) P; if it is a name, put it in double quotes", excerpt(s.text))
			continue
		}
		isNew := r.byText[s.text] == nil
		n := r.position(number, s, item)
		if isNew && len(r.links) == 0 {
			n.Aside = true
			if mayBeTitle(s) {
				n.title = tidy(item)
			}
		}
		if len(items) == 1 && !prose.MatchString(s.text) {
			r.source = n
		}
	}
}

func isUnlabelled(item string) bool { return len(parseShown(item).labels) == 0 }

func (r *textReader) readChain(number int, steps [][]string, arrows []heads, indented bool) {
	above := r.source
	r.source = nil
	var previous []*node
	for i, items := range steps {
		if len(items) > 1 && i < len(arrows) {
			r.problem(number, "several positions may only follow the last arrow of a line: start a new line for each position that arrows leave")
			return
		}
		var nodes []*node
		for _, item := range items {
			switch s := parseShown(item); {
			case s.role != roleBlank || i > 0 && len(items) == 1 || len(s.labels) > 0:
				nodes = append(nodes, r.position(number, s, item))
			case i > 0: // a spare semicolon
			case indented && above != nil:
				r.note("indented lines that begin with an arrow were read as more moves from the position above")
				nodes = append(nodes, above)
			case len(r.links) == 0 || r.hasMoves(steps[1][0]):
				nodes = append(nodes, r.add(number))
			default:
				r.problem(number, "this arrow does not say where it comes from: write the position before it, as in (1,2) -> (1,1)")
				return
			}
		}
		if len(nodes) == 0 {
			nodes = append(nodes, r.add(number))
		}
		if i > 0 {
			r.connectAll(number, previous, nodes, arrows[i-1])
		}
		if i == 0 && len(arrows) == 1 && nodes[0].role == rolePosition {
			r.source = nodes[0]
		}
		previous = nodes
	}
}

// hasMoves reports whether arrows leave the position and none leads to it.
func (r *textReader) hasMoves(item string) bool {
	n := r.byText[parseShown(item).text]
	return n != nil && n.out > 0 && n.in == 0
}

// position gives the node for s, and complains if an arrow may hide in it.
func (b *builder) position(number int, s shown, typed string) *node {
	switch {
	case s.quoted:
	case mightHoldArrow(s.text):
		b.problem(number, `%s may hold an arrow that cannot be read: write arrows as "->", and put ";" between several targets; if it is one name, put it in double quotes`, excerpt(typed))
	case hasAnyPrefix(s.text, `"`, "“"):
		b.problem(number, "%s cannot be read: close the quotation marks, and let only labels such as P or g=2 follow them", excerpt(typed))
	}
	return b.named(number, s)
}

func mightHoldArrow(text string) bool {
	// Most positions are too plain to be worth the search.
	plain := !strings.Contains(text, "to ")
	for i := 0; i < len(text) && plain; i++ {
		c := text[i]
		plain = c < 0x80 && c != '>' && c != '<' && c != ':' && (i == len(text)-1 || c != ')' && c != '}' && (c != '-' || text[i+1] != '-'))
	}
	return !plain && nearArrow.MatchString(text)
}

// quoteEnd gives the index after the quoted name that begins at s[i], or i.
func quoteEnd(s string, i int) int {
	if s[i] != '"' && s[i] != "“"[0] || i > 0 && (isLetter(s[i-1]) || isDigit(s[i-1]) || s[i-1] == '\\') {
		return i
	}
	if _, rest, ok := cutQuoted(s[i:]); ok {
		return len(s) - len(rest)
	}
	return i
}

func withoutComment(line string) string {
	if !strings.Contains(line, "#") && !strings.Contains(line, "//") {
		return line
	}
	spaced := false
	for i := 0; i < len(line); {
		if spaced && hasAnyPrefix(line[i:], "#", "//") {
			return line[:i]
		}
		r, size := utf8.DecodeRuneInString(line[i:])
		spaced = unicode.IsSpace(r)
		i = max(i+size, quoteEnd(line, i))
	}
	return line
}

// arrowAt gives the length of the arrow that begins s. Where there is none, it
// gives the length of a stretch in which none begins.
func arrowAt(s string) (size int, h heads) {
	r, size := utf8.DecodeRuneInString(s)
	switch r {
	case '→', '⟶', '⇒', '⟹', '↦', '⟼', '➔', '➜', '➝', '➞', '➡', '⇨', '⇾', '⭢', '\uf0e0', '\uf0e8': // the last two are Word's
		return size, forwards
	case '←', '⟵', '⇐':
		return size, heads{back: true}
	case '↔', '⟷':
		return size, heads{true, true}
	case '\\':
		name, end := controlSequence(s, 0)
		return end, heads{forth: texSymbol(name) == "→"}
	}
	shaft := strings.TrimPrefix(s, "<")
	rest := strings.TrimLeftFunc(shaft, func(r rune) bool { return isDash(r) || r == '=' })
	if len(rest) == len(shaft) {
		return size, heads{}
	}
	h.back = r == '<' && shaft[0] != '='
	if hasAnyPrefix(rest, ">", " >", "&gt;") {
		h = heads{r == '<', true}
		rest = rest[strings.IndexAny(rest, ">;")+1:]
	}
	return len(s) - len(rest), h
}

func containsArrow(line string) bool {
	_, arrows, _ := splitLine(line)
	return len(arrows) > 0
}

// splitLine cuts a line at its arrows into steps, and each step into its
// positions. It also gives the greatest depth of brackets.
func splitLine(line string) (steps [][]string, arrows []heads, deepest int) {
	var items []string
	start, depth := 0, 0
	bracketed := false // the item so far has a closed bracket, so ", (" begins the next
	for i := 0; i < len(line); {
		c, size := line[i], 1
		switch {
		case isDigit(c) || isLetter(c) || c == ' ':
		case isOneOf(c, "([{"):
			depth++
			deepest = max(deepest, depth)
		case isOneOf(c, ")]}"):
			depth = max(0, depth-1)
			bracketed = true
		case depth == 0 && (c == ';' || c == ',' && bracketed && len(arrows) > 0 && beginsPosition(line[i+1:])):
			items = append(items, line[start:i])
			start, bracketed = i+1, false
		case quoteEnd(line, i) > i:
			size = quoteEnd(line, i) - i
		case c == '&':
			size = entityLength(line[i:])
		default:
			var h heads
			if size, h = arrowAt(line[i:]); h != (heads{}) {
				steps, arrows = append(steps, append(items, line[start:i])), append(arrows, h)
				items, start, depth, bracketed = nil, i+size, 0, false
			}
		}
		i += size
	}
	return append(steps, append(items, line[start:])), arrows, deepest
}

// entityLength measures &nbsp; and its like, whose semicolon separates nothing.
func entityLength(s string) int {
	if hasAnyPrefix(s, "&nbsp;", "&amp;", "&lt;", "&gt;", "&quot;") {
		return strings.IndexByte(s, ';') + 1
	}
	return 1
}

func beginsPosition(s string) bool {
	return hasAnyPrefix(strings.TrimLeftFunc(s, unicode.IsSpace), "(", "{", "...", "…")
}
