package drawing

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// A caption touches its shaft or begins with a verb: 3 -- 2 --> 1 is a chain.
	arrowCaption = regexp.MustCompile(`([\s)}\]])(?:--+([\pL\d][^<>;"]*?)--?|--+ ((?i:take|remove|eat|split|cut|move)\b[^<>;"]*?)--?|--?([(\[][^<>;"()\[\]]+[)\]])--?)-*>`)
	joiner       = regexp.MustCompile(`^(?:,? +(?:or|and) +|, *| +|)`)
	labelFirst   = regexp.MustCompile(`^[PN] ?[({]`)
	tightLists   = regexp.MustCompile(`^\d+(?:,\d+)+(?:, +\d+(?:,\d+)+)+\b[^,]*$`)
)

// withoutCaptions turns --take 1--> into a plain arrow.
func (b *builder) withoutCaptions(line string) string {
	if !strings.Contains(line, "->") || strings.Count(line, "-") == strings.Count(line, "->") || strings.ContainsAny(line, `"“`) {
		return line
	}
	return arrowCaption.ReplaceAllStringFunc(line, func(arrow string) string {
		m := arrowCaption.FindStringSubmatch(arrow)
		if looksLikeLabel(tidy(m[2] + m[3] + m[4])) {
			return arrow
		}
		b.note("what is written on an arrow was not judged")
		return m[1] + "->"
	})
}

// splitAll cuts each item of a list into the positions that it holds.
func (b *builder) splitAll(items []string) (all []string) {
	for _, item := range items {
		pieces := splitTargets(item)
		if len(pieces) > 1 {
			b.noteFew(excerpt(item) + " was read as a list of positions")
		}
		all = append(all, pieces...)
	}
	return all
}

// splitTargets cuts a list where brackets, labels or "or" show, in any game,
// that a position ends. Only the game can tell whether 3,2,1 is a list.
func splitTargets(item string) []string {
	s := strings.TrimSpace(item)
	if strings.ContainsAny(s, `"“`) {
		return []string{item}
	}
	if inner, ok := strings.CutPrefix(s, "{"); ok && strings.HasSuffix(s, "}") && strings.IndexByte(inner, '}') == len(inner)-1 {
		if inner = strings.TrimSpace(inner[:len(inner)-1]); strings.HasPrefix(inner, "(") || labelFirst.MatchString(inner) {
			s = inner
		}
	}
	if strings.Contains(s, ", ") && tightLists.MatchString(s) {
		return strings.Split(s, ", ")
	}
	var pieces []string
	start, depth := 0, 0
	for i := 0; i < len(s); i++ {
		c := s[i]
		if depth == 0 && i > start && s[i-1] != ' ' && (c == ' ' || c == ',' || c == '(' && s[i-1] == ')') {
			if gap := joiner.FindString(s[i:]); endsPosition(s[start:i], gap, s[i+len(gap):]) {
				pieces, start = append(pieces, s[start:i]), i+len(gap)
				i = start - 1
				continue
			}
		}
		if isOneOf(c, "([{") {
			depth++
		} else if isOneOf(c, ")]}") {
			depth = max(0, depth-1)
		}
	}
	return slices.Clip(append(pieces, s[start:]))
}

// endsPosition reports whether one position ends and another begins at a gap.
func endsPosition(left, gap, right string) bool {
	const longest = 300 // keeps a long line from taking quadratic time
	if right == "" || len(left) > longest {
		return false
	}
	closed := isOneOf(left[len(left)-1], ")}")
	if labelFirst.MatchString(right) {
		return closed && labelFirst.MatchString(left)
	}
	if !beginsLikePosition(right) {
		return false
	}
	if !isDigit(right[0]) { // a bracket may hold a label or a remark instead
		inner := right[1:min(len(right), longest)]
		inner = inner[:max(0, strings.IndexAny(inner, ")}"))]
		if _, labels := onlyLabels(inner); labels && inner != "" || word.MatchString(inner) {
			return false
		}
	}
	if strings.Contains(gap, "or") || closed && beginsLikePosition(left) && !isDigit(right[0]) {
		return true
	}
	_, labels := peel(tidy(withoutMarkup(left)))
	return len(labels) > 0
}
