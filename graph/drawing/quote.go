package drawing

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Quote gives text in a form that [Read] takes for a node with exactly this
// Text, alone or followed by labels, in every format. That is text itself where
// it is safe, and otherwise text in double quotes, with \" and \\ for quotes and
// backslashes, and \u000a and the like for control characters. The caller still
// applies the escapes of the format that it writes.
func Quote(text string) string {
	if readsBack(text) {
		return text
	}
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case isControl(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}

func readsBack(text string) bool {
	risky := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" ,()[]{}+-/._'=!∅⊕×", r)
	}
	if text == "" || strings.ContainsFunc(text, risky) || strings.Contains(text, "//") || text[0] == '\'' || isOneOf(text[len(text)-1], "=.") {
		return false
	}
	if isDecoration(text) || withoutListMark(text+" P") != text+" P" || looksLikeLabel(text) || mightHoldArrow(text) {
		return false
	}
	// As the first of two targets, it must be neither split nor run into the second.
	if steps, _, depth := splitLine("->" + text + ";"); depth > maxNesting || len(steps) != 2 || len(steps[1]) != 2 || steps[1][0] != text {
		return false
	}
	// The labels that follow could complete a label that the text begins.
	for _, labels := range []string{"", " P", " [ ]", " ?", " *1"} {
		if s := parseShown(text + labels); s.text != text || s.role != rolePosition {
			return false
		}
		if claims, isList := statedIn(text + labels); isList || len(claims) > 0 || !slices.Equal(splitTargets(text+labels), []string{text + labels}) {
			return false
		}
	}
	// On the first line, it must not pass for the opening of another format.
	for _, labels := range []string{"", " P", " N"} {
		if strings.ContainsFunc(text, unicode.IsLetter) && sniff(text+labels) != formatText {
			return false
		}
	}
	return refusalByContent(text) == ""
}
