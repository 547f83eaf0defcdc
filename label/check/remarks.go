package check

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"nimgraph/graph/drawing"
	"nimgraph/graph/games"
)

const opening = `(?:(?:so|therefore|thus|hence|claim|conclusion|i think|i claim|that)[:,]? )`

var (
	openingWords = regexp.MustCompile(`(?i)^` + opening + `+`)
	// answer matches a claim about the start, and takes its outcome.
	answer = regexp.MustCompile(`^(?i:` + opening + `*(?:(?:the|my|final) )*(?:answer|q(?:uestion)? ?\d+[a-z]?|result|conclusion|outcome|game|(?:start|starting|initial)(?: position)?)(?: ?[:=-] ?| is | )(?:it is )?(?:an? )?)([PNDWL]|(?i:winning|losing|win|loss|lose))(?i:[- ]position)?(?:$|[.,!;]| \(| because| since)`)
	// key matches a line that says what a letter means.
	key          = regexp.MustCompile(`(?i)^(?:(?:key|legend|note|notation):? )?\(?[PNDWL]\)?(?:[- ]positions?)? ?(?:[=:-]|means|stands for|is for) ?\pL`)
	namesOutcome = regexp.MustCompile(`\b[PN]\b|(?i:\b[pn][- ]pos|\b(?:win(?:s|ning)?|los(?:e|es|s|ing))\b)`)
	bracketed    = regexp.MustCompile(`[({]\s*\d{1,4}\s*(?:[,/ ]\s*\d+\s*)*[)}]`)
	// labelBeside matches a label next to a number, or stated of something.
	labelBeside = regexp.MustCompile(`\b\d{1,4}\W{0,3}[PN](?:$|[^\pL.]|\.$)|\b[PN]\W{0,3}\d{1,4}\b|\b(?:is|are|be|not|as) (?:an? )?[PN](?:$|[^\pL])|` +
		`(?i:\b[pn][- ]positions? ?[:=]|\b(?:s?g ?(?:\(.*\))? ?=|(?:grundy|nimber|nim-value)\b.*\b(?:is|=)) ?\*?\d|\d is (?:an? )?(?:winning|losing)(?:$|[^ ]| [^m]))`)
	labelAnywhere = regexp.MustCompile(`\b[PN]\b|(?i:\b[pn][- ]pos|\b(?:is|are) (?:not )?(?:an? )?(?:winning|losing|win|loss)(?:$|[^ ]| [^m])|[)}]\W{0,3}(?:wins|loses|winning|losing|[WL])\b)`)
	// markBeside matches a position and a scribble, such as a letter of another alphabet.
	markBeside = regexp.MustCompile(`^` + bracketed.String() + `\s*\S{1,4}$`)
	// serial matches a student number or a date.
	serial = regexp.MustCompile(`^(?:\d{5,}|\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}[-/.]\d\d?[-/.]\d\d?)$`)
)

// standsAlone settles a node that has no arrow and is no position.
func (e *rereader) standsAlone(i int) []drawing.Node {
	n := e.drawing.Nodes[i]
	whole := cmp.Or(n.Whole, n.Text)
	rest := openingWords.ReplaceAllString(n.Text, "")
	starts := e.trueStarts()
	switch m := answer.FindStringSubmatch(whole); {
	case m != nil && len(starts) == 1:
		outcome := strings.NewReplacer("W", "N", "L", "P").Replace(strings.ToUpper(m[1][:1]))
		n.Text, n.Aside, n.Labels = e.textOf(starts[0]), false, []drawing.Label{{Outcome: outcome, Line: n.Line}}
		e.note("%s on line %d was read as claiming that the start is %s", excerpt(whole), n.Line, outcome)
	case m != nil:
		e.refuse(n.Line, "%s does not say which position it is about: write the position and then its label, as in (1,2) N, or add --start", excerpt(whole))
	case len(n.Labels) > 0 && rest != n.Text && e.parses(rest):
		n.Text = rest
		e.note("%s on line %d was read as a claim about %s", excerpt(whole), n.Line, excerpt(rest))
	case e.isMeantAsPosition(i):
		return e.unparsed(i)
	case mightHoldLabel(whole):
		e.refuse(n.Line, `%s may hold a label that cannot be read: write the position and then its label, as in (1,2) N, or put "#" before a remark`, excerpt(whole))
	case !e.Nodes[i].Title:
		e.note("%s on line %d was read as a remark, and not judged", excerpt(whole), n.Line)
		e.remarks = append(e.remarks, whole)
		return nil
	}
	return []drawing.Node{n}
}

// trueStarts leaves out of several starts those with no arrow, which are labels
// or remarks that stand alone.
func (e *rereader) trueStarts() []*place {
	if e.tops == nil {
		e.tops = slices.DeleteFunc(slices.Clone(e.starts), func(p *place) bool {
			return len(e.starts) > 1 && !slices.ContainsFunc(p.nodes, func(n int) bool { return len(e.out[n]) > 0 })
		})
	}
	return e.tops
}

// textOf writes a place as the drawing does.
func (e *rereader) textOf(p *place) string {
	if p.drawn() {
		return e.drawing.Nodes[p.nodes[0]].Text
	}
	return e.Game.Format(p.position)
}

// isLabelledProse recognises "Aaron L" and "So a is P" in a game that would take
// their words for vertices.
func (e *rereader) isLabelledProse(n drawing.Node) bool {
	if !e.in.anyWord || n.Whole == "" || len(e.drawing.Arrows) == 0 {
		return false
	}
	plainLabel := strings.HasSuffix(n.Whole, " P") || strings.HasSuffix(n.Whole, " N")
	return answer.MatchString(n.Whole) || openingWords.MatchString(n.Text) || key.MatchString(n.Whole) && e.in.isProse(n.Text) ||
		!plainLabel && e.in.isProse(n.Text) && unicode.IsUpper([]rune(n.Text)[0])
}

func (e *rereader) isMeantAsPosition(i int) bool {
	n := e.drawing.Nodes[i]
	if m := asideAfter.FindStringSubmatch(n.Text); m != nil && e.parses(m[1]) && !e.Nodes[i].Title {
		return true
	}
	if !strings.ContainsFunc(n.Text, unicode.IsLetter) {
		return len(n.Labels) > 0 || !e.Nodes[i].Title && strings.ContainsFunc(n.Text, unicode.IsDigit)
	}
	if len(n.Labels) == 0 || key.MatchString(n.Whole) {
		return false
	}
	// "Aaron L" is a name, and "zz P" a position that does not exist.
	first := []rune(n.Text)[0]
	isName := unicode.IsUpper(first) && longWord.MatchString(n.Text) && !strings.ContainsFunc(n.Text, unicode.IsDigit)
	if games.UsesFile(e.spec.name) && isName && !strings.Contains(n.Text, " ") {
		return slices.Contains([]string{" P", " N"}, n.Whole[max(0, len(n.Whole)-2):])
	}
	return n.Whole == "" || !isName && (!strings.Contains(n.Text, " ") || !unicode.IsLetter(first))
}

func mightHoldLabel(text string) bool {
	if key.MatchString(text) && !strings.ContainsAny(text, "({") && !strings.ContainsFunc(strings.NewReplacer("player 1", "", "player 2", "", "1st", "", "2nd", "").Replace(strings.ToLower(text)), unicode.IsDigit) {
		return false
	}
	return labelBeside.MatchString(text) || markBeside.MatchString(text) || bracketed.MatchString(text) && labelAnywhere.MatchString(text)
}

var (
	gameWord = regexp.MustCompile(`\pL+`)
	// filler is what may be said of a game without changing its rules.
	filler = regexp.MustCompile(`(?i)['’]s\b|\b(?:(?:\d+|one|two|three|four|five)[- ](?:pile|heap|row)s?|the|game|of|with|on|standard|ordinary|normal|play)\b|[(),.]`)
)

// plainGame reads "Nim with two piles" as nim.
func plainGame(header string) string {
	return strings.TrimSpace(filler.ReplaceAllString(header, ""))
}

// gameInTitles returns a game, other than the one assumed, that a title names.
func (r *Resolved) gameInTitles() (entry games.Entry, ok bool) {
	words := gameWord.FindAllString(strings.ToLower(strings.Join(r.titles, " ")), -1)
	for _, entry := range games.List() {
		if entry.Name != r.Game.Name() && slices.Contains(words, entry.Name) && !slices.Contains([]string{"rule", "file", "sum"}, entry.Name) {
			return entry, true
		}
	}
	return entry, false
}
