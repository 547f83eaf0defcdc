package drawing

import (
	"fmt"
	"regexp"
	"strings"
)

const (
	writtenPart     = `(?:\([\d ,/+-]*\)|\{[\w ,-]*\}|\d+(?:(?:, ?|[/x-])\d+)*)`
	writtenPosition = writtenPart + `(?: ?\+ ?` + writtenPart + `)*`
)

var (
	word = regexp.MustCompile(`\pL{3,}`)
	// labelList matches "P-positions: (0), (1,1)" and "N = {1, 2}".
	labelList = regexp.MustCompile(`^(?i:(?:so |the |all )*(?:([PNLW]|winning|losing)[- ]?(positions?|states?)(?: ?[:=]| are:?| is)|(winning|losing) ?:)|(?-i:([PN]) ?[:=])) ?(.*?)\.?$`)
	// listThenLabel matches "(0), (1,1): P".
	listThenLabel = regexp.MustCompile(`^(\([\d ,]*\)(?:, ?\([\d ,]*\))+) ?[:=] ?([PN])(?:-positions)?\.?$`)
	// statement matches "(1,2) and (2) are N-positions", with whom a win is for.
	statement = regexp.MustCompile(`(?:^| )(` + writtenPosition + `(?:(?:,? and |, ?)` + writtenPosition + `)*)(?:,? which)? (is|are|must be) (?:(?:an?|both|all|also|indeed|therefore) )*` +
		`(?:((?i:[PN])[- ]?(?i:positions?)|[PND])|(winning|losing|win|loss|draw|W|L)(?: positions?)?(?: for (?:the )?(first|next|second|previous) player)?)\b`)
	connective = regexp.MustCompile(`(?i)(?:^|[.:;,]|\b(?:so|therefore|thus|hence|then|think|claim|that|because|since|as|and|but|position|start))$`)
	hedge      = regexp.MustCompile(`(?i)\b(?:if|suppose|assum\w+|whether|unless|not|cannot|never|neither|nor|false|wrong|would|mis[eè]re)\b|n't|\?`)
	qualifier  = regexp.MustCompile(`^(?:[-/']\w| (?:for|moves?|or)\b)`)
	labelWord  = regexp.MustCompile(`\b[PNWL]\b|\d[PN]\b|\bis D\b|(?i:\b[pn][- ]?pos|\b(?:win(?:s|ning)?|los(?:e|es|s|ing)|draw|grundy|nimber)\b|\b(?:s?g|r) ?[=(])|[^*]\*\d`)
	partLetter = regexp.MustCompile(`\([a-z]\)$`)
	capitalPN  = regexp.MustCompile(`\b[PN]\b`)
)

// A stated is a label that a sentence or a list gives to a position.
type stated struct{ position, outcome string }

// sentence reads the labels in a line of words, and reports whether it had any.
func (b *builder) sentence(line int, typed string) bool {
	claims, isList := statedIn(typed)
	if isList && len(claims) == 0 {
		b.problem(line, "%s names no position: list them on the same line, as in P-positions: (0), (1,1)", excerpt(typed))
	}
	var said []string
	for _, c := range claims {
		s := parseShown(c.position)
		s.labels = append(s.labels, Label{Outcome: c.outcome})
		b.position(line, s, c.position)
		said = append(said, s.text+" is "+c.outcome)
	}
	switch {
	case len(claims) == 0:
	case isList:
		b.noteFew(fmt.Sprintf("line %d was read as a list of %s-positions", line, claims[0].outcome))
	default:
		b.noteFew(fmt.Sprintf("line %d was read as claiming that %s; its other words were not judged", line, strings.Join(said[:min(len(said), 8)], " and ")))
	}
	return isList || len(claims) > 0
}

// statedIn finds the labels that a text lists, or states as plain facts.
func statedIn(typed string) (claims []stated, isList bool) {
	if !strings.ContainsAny(typed, ":=") && !strings.Contains(typed, " is ") && !strings.Contains(typed, " are") && !strings.Contains(typed, " be ") {
		return nil, false
	}
	text := tidy(withoutMarkup(typed))
	if m := listThenLabel.FindStringSubmatch(text); m != nil {
		text = m[2] + ": " + m[1]
	}
	if m := labelList.FindStringSubmatch(text); m != nil {
		outcome, plural := outcomeOf(m[1]+m[3]+m[4]), strings.HasSuffix(strings.ToLower(m[2]), "s")
		switch list := m[5]; {
		case list == "":
			return nil, m[2] != ""
		case beginsLikePosition(list) && !word.MatchString(strings.ReplaceAll(list, " and ", " ")) || plural && !word.MatchString(list):
			for _, position := range listed(list, plural) {
				claims = append(claims, stated{position, outcome})
			}
			return claims, true
		}
	}
	// "(1,2) is P" is an ordinary label.
	if s := parseShown(typed); s.quoted || len(s.labels) > 0 && !strings.ContainsFunc(s.text, func(r rune) bool { return r < 0x80 && isLetter(byte(r)) }) {
		return nil, false
	}
	for _, m := range statement.FindAllStringSubmatchIndex(text, -1) {
		group := func(i int) string { return text[max(0, m[2*i]):max(0, m[2*i+1])] }
		before, after := text[max(0, m[0]-200):m[0]], text[m[1]:]
		// "Taking 1 is winning" speaks of a move.
		sure := connective.MatchString(before) || group(3) != "" && !isDigit(group(1)[0]) && !strings.HasSuffix(before, "+")
		if !sure || hedge.MatchString(before) || qualifier.MatchString(after) || strings.HasPrefix(after, "?") {
			return nil, false
		}
		outcome := outcomeOf(group(4))
		if group(3) != "" {
			outcome = outcomeOf(group(3)[:1])
		}
		if group(5) == "second" || group(5) == "previous" {
			outcome = map[string]string{"P": "N", "N": "P", "D": "D"}[outcome]
		}
		positions := listed(group(1), group(2) == "are")
		if group(2) != "are" { // in "it moves to (1), and (0) is P", only the last is meant
			positions = positions[len(positions)-1:]
		}
		for _, position := range positions {
			claims = append(claims, stated{position, outcome})
		}
	}
	return claims, false
}

// listed cuts a list of positions. In a plural one, "0, 4, 8" is three.
func listed(list string, plural bool) (positions []string) {
	for item := range strings.SplitSeq(strings.NewReplacer(", and ", ";", " and ", ";").Replace(list), ";") {
		for _, piece := range splitTargets(item) {
			pieces := []string{piece}
			if plural && !strings.ContainsAny(piece, "({") {
				pieces = strings.Split(piece, ", ")
			}
			for _, position := range pieces {
				if position = strings.Trim(position, " ,"); position != "" {
					positions = append(positions, position)
				}
			}
		}
	}
	return positions
}

// readCaptions takes the labels from the nodes of a diagram that stand alone
// and hold sentences.
func (b *builder) readCaptions() {
	var captions []*node
	for _, n := range b.nodes {
		if n.role != rolePosition {
			continue
		}
		if claims, _ := statedIn(n.caption()); len(claims) > 0 {
			captions = append(captions, n)
		} else if b.byText[n.Text] == nil {
			b.byText[n.Text] = n
		}
	}
	for _, n := range captions {
		delete(b.byText, n.Text)
		n.role, n.Labels = roleMore, nil
		b.sentence(n.Line, n.typed)
	}
}

func (n *node) caption() string {
	if n.in+n.out > 0 || n.Start || n.GoesOn {
		return ""
	}
	return n.typed
}

// mayBeTitle reports whether a text only happens to end like a label, as
// "Problem 2 (d)" and "Find out who wins" do.
func mayBeTitle(s shown) bool {
	return !s.quoted && len(s.labels) > 0 && prose.MatchString(s.text) &&
		(partLetter.MatchString(s.typed) || !strings.ContainsAny(s.typed, "0123456789({") && !capitalPN.MatchString(s.typed))
}
