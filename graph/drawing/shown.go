package drawing

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A role is what a node stands for.
type role int

const (
	rolePosition role = iota
	roleBlank         // it shows nothing: a loose end
	roleMore          // "..."
	roleStart         // the word start
)

// shown is the meaning of the text in a node.
type shown struct {
	text   string
	labels []Label
	role   role
	quoted bool
	typed  string // all of it, tidied, unless it is quoted
	remark string // what follows the labels, and is not judged
}

var (
	grundyCall   = regexp.MustCompile(`(?i)^(.*?)[ :,]*\b(?:s?g|grundy) ?([({].*[)}]) ?= ?\*?(\d{1,9})$`)
	leadingLabel = regexp.MustCompile(`^(?:([PN])(?:-[Pp]osition)?(?: ?: ?| ?)|[(\[]([PNWL])[)\]] ?)([\d({].*)$`)
	afterthought = regexp.MustCompile(`^(.+?)(?: ?(\([^()]*\pL{3}[^()]*\))[.,]?|([?!]+)|[,.])$`)
)

// parseShown reads the text of a node, in any format.
func parseShown(raw string) shown {
	if text, rest, ok := cutQuoted(strings.TrimSpace(raw)); ok {
		if labels, ok := onlyLabels(strings.TrimLeft(tidy(withoutMarkup(rest)), separators)); ok {
			if text == "" {
				return shown{labels: labels, role: roleBlank}
			}
			return shown{text: text, labels: labels, quoted: true}
		}
	}
	typed := tidy(withoutMarkup(raw))
	text, labels := peel(typed)
	remark := ""
	if len(labels) == 0 {
		text, labels, remark = withoutAfterthought(text)
	}
	if strings.Contains(text, "=") {
		text, labels = withGrundyCall(text, labels)
	}
	if len(text) > 2 && (isOneOf(text[0], "PN") || isOneOf(text[1], "PNWL")) {
		if m := leadingLabel.FindStringSubmatch(text); m != nil && (!isDigit(text[1]) && text[1] != '{' || text[1] == '{' && isDigit(text[2])) {
			text, labels = m[3], append([]Label{{Outcome: outcomeOf(m[1] + m[2])}}, labels...)
		}
	}
	if n := len(text); n > 2 && isOneOf(text[0], "'`") && strings.IndexByte(text[1:], text[0]) == n-2 {
		text = strings.TrimSpace(text[1 : n-1])
	}
	s := shown{text: text, labels: labels, typed: typed, remark: remark}
	switch {
	case text == "":
		s.role = roleBlank
	case text != "." && strings.Trim(text, ".…⋮⋯⋱· ") == "", text == "etc", text == "etc.", text == "(...)":
		s.role = roleMore
	case strings.EqualFold(text, "start"):
		s.role = roleStart
	}
	return s
}

// withoutAfterthought reads "(0,0) P (terminal)", "(1,2) N?" and "(1,2),".
func withoutAfterthought(text string) (position string, labels []Label, remark string) {
	if text == "" || !isOneOf(text[len(text)-1], ")?!,.") || !strings.ContainsFunc(text, unicode.IsLetter) && text[len(text)-1] == ')' {
		return text, nil, ""
	}
	m := afterthought.FindStringSubmatch(text)
	if m == nil {
		return text, nil, ""
	}
	remark = m[2] + m[3]
	if position, labels = peel(m[1]); len(labels) > 0 {
		return position, labels, remark
	}
	if remark == "" && beginsLikePosition(m[1]) && (isDigit(m[1][len(m[1])-1]) || isOneOf(m[1][len(m[1])-1], ")}")) {
		return m[1], nil, ""
	}
	return text, nil, ""
}

// withGrundyCall reads G(2)=2, alone or after the position that it repeats.
func withGrundyCall(text string, labels []Label) (string, []Label) {
	if len(text) > 1000 || !strings.ContainsAny(text, "gG") {
		return text, labels
	}
	m := grundyCall.FindStringSubmatch(text)
	if m == nil {
		return text, labels
	}
	position := m[2]
	if position[0] == '(' {
		position = strings.TrimSpace(position[1 : len(position)-1])
	}
	first, own := peel(m[1])
	core := func(s string) string { return strings.Trim(strings.ReplaceAll(s, " ", ""), "(){}") }
	if position == "" || first != "" && core(first) != core(position) {
		return text, labels
	}
	if first != "" {
		position = first
	}
	value, _ := strconv.Atoi(m[3]) // at most nine digits
	return position, append(append(own, Label{Kind: Grundy, Value: value}), labels...)
}

// cutQuoted reads the quoted name that begins s.
func cutQuoted(s string) (text, rest string, ok bool) {
	if hasAnyPrefix(s, "“", "„", "”") {
		s = s[len("“"):]
		if end := strings.IndexAny(s, "“”„"); end >= 0 && !strings.HasPrefix(s[end:], "„") {
			return tidy(s[:end]), s[end+len("”"):], true
		}
		return "", "", false
	}
	if !strings.HasPrefix(s, `"`) {
		return "", "", false
	}
	var b strings.Builder
	for i := 1; i < len(s); i++ {
		c := s[i]
		switch {
		case c == '"':
			return b.String(), s[i+1:], true
		case c == '\\' && i+1 < len(s) && isOneOf(s[i+1], `"\`):
			i++
			c = s[i]
		case c == '\\' && i+5 < len(s) && s[i+1] == 'u':
			if r, err := strconv.ParseUint(s[i+2:i+6], 16, 16); err == nil {
				b.WriteRune(rune(r))
				i += 5
				continue
			}
		}
		b.WriteByte(c)
	}
	return "", "", false
}

// withoutMarkup removes the TeX, Markdown and entities that turn up in every format.
func withoutMarkup(s string) string {
	if !strings.ContainsAny(s, `$\*&`) {
		return s
	}
	if strings.ContainsAny(s, `$\`) {
		s = plainTeX(s, true)
	}
	return plainEntities(strings.ReplaceAll(s, "**", ""))
}

var (
	htmlBreak  = regexp.MustCompile(`(?i)</?(br|hr|p|div|td|tr|sub|sup)\b[^<>]*>`)
	htmlTag    = regexp.MustCompile(`</?[A-Za-z][A-Za-z0-9]*(\s[^<>]*)?/?>|<!--.*?-->`)
	htmlEntity = regexp.MustCompile(`&#?\w{1,30};`)
)

// plainHTML gives the text that a piece of HTML shows.
func plainHTML(s string) string {
	if strings.Contains(s, "<") {
		s = htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(s, "\n"), "")
	}
	return plainEntities(s)
}

// tidy undoes what word processors do, and leaves single spaces between words.
func tidy(s string) string {
	s = strings.TrimSpace(s)
	plain := true
	for i := 0; i < len(s) && plain; i++ {
		plain = ' ' < s[i] && s[i] < 0x7f || s[i] == ' ' && s[i+1] != ' '
	}
	if plain {
		return s
	}
	return strings.Join(strings.Fields(norm.NFC.String(strings.Map(plainRune, s))), " ")
}

func plainRune(r rune) rune {
	switch {
	case isControl(r) || unicode.IsSpace(r):
		return ' '
	case r < 0x80:
		return r
	case isDash(r):
		return '-'
	case unicode.Is(unicode.Cf, r), r == '\ufe0f':
		return -1
	case r == '∗' || r == '⋆':
		return '*'
	case r == '‘' || r == '’':
		return '\''
	case r == '℘':
		return 'P'
	case r == 'ℒ', 0x1d400 <= r && r <= 0x1d7ff, 0xff01 <= r && r <= 0xff5e: // script and full-width letters
		return []rune(norm.NFKC.String(string(r)))[0]
	}
	return r
}

func isDash(r rune) bool { return r == '-' || '‐' <= r && r <= '―' || r == '−' }

// plainEntities decodes &amp; and its like, but not the "&copy" of "a&copy".
func plainEntities(s string) string {
	if !strings.Contains(s, "&") {
		return s
	}
	return htmlEntity.ReplaceAllStringFunc(s, html.UnescapeString)
}
