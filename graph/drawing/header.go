package drawing

import (
	"cmp"
	"regexp"
	"strings"
)

// headers holds the game, start, play and ordered lines of a drawing.
type headers struct {
	game, start, play, ordered string
}

// cutHeader splits a line such as "game: nim". The key is "" if it is no header.
func cutHeader(line string) (key, value string) {
	colon := strings.IndexByte(line[:min(len(line), 40)], ':')
	if colon < 0 {
		return "", ""
	}
	switch key = strings.ToLower(strings.TrimSpace(line[:colon])); key {
	case "game", "start", "play", "ordered":
		return key, strings.TrimSpace(line[colon+1:])
	}
	return "", ""
}

// headerValue gives the value as it is stored, or "" if it is not a valid one.
func headerValue(key, value string) string {
	switch key {
	case "game":
		return value
	case "start":
		if text, rest, ok := cutQuoted(value); ok && strings.TrimSpace(rest) == "" {
			return text
		}
		return value
	}
	switch key + " " + strings.TrimSuffix(strings.ToLower(tidy(value)), " play") {
	case "play normal":
		return "normal"
	case "play misere", "play misère", "play mise\u0300re", "play misére":
		return "misere"
	case "ordered yes", "ordered true", "ordered y":
		return "yes"
	case "ordered no", "ordered false", "ordered n":
		return "no"
	}
	return ""
}

func (h *headers) field(key string) *string {
	switch key {
	case "game":
		return &h.game
	case "start":
		return &h.start
	case "play":
		return &h.play
	}
	return &h.ordered
}

// comment takes a header from a comment. Anything else there is prose, and a
// later header replaces an earlier one, as it must between two pictures.
func (h *headers) comment(text string) {
	if key, value := cutHeader(strings.Trim(text, "%#/* \t")); key != "" {
		if key == "game" || key == "start" { // these may end in one of the trimmed signs
			_, value = cutHeader(strings.TrimLeft(text, "%#/* \t"))
		}
		if value = headerValue(key, value); value != "" {
			*h.field(key) = value
		}
	}
}

// bareHeader takes a header that stands on a line of its own, and reports
// whether the line was one.
func (b *builder) bareHeader(line int, text string) bool {
	key, typed := cutHeader(text)
	if key == "" {
		return false
	}
	if key != "game" || !strings.Contains(typed, "rule:") { // in a rule, # is the element
		typed = strings.TrimSpace(withoutComment(typed))
	}
	value, field := headerValue(key, typed), b.field(key)
	switch {
	case key == "start" && containsArrow(typed):
		b.problem(line, `"start:" names one position: put the arrow on a line of its own`)
	case typed == "":
	case value == "" && key == "play":
		b.problem(line, `%s is no kind of play: write "play: normal" or "play: misere"`, excerpt(typed))
	case value == "" && key == "ordered":
		b.problem(line, `%s is neither yes nor no: write "ordered: yes" or "ordered: no"`, excerpt(typed))
	case *field != "" && *field != value:
		b.problem(line, `"%s:" was already given as %s: keep one of the two, or use one file for each drawing`, key, excerpt(*field))
	default:
		*field = value
	}
	return true
}

var skipComment = regexp.MustCompile(`(?i)(?:^|\s)"?(?:#+|%+|//+|/\*+)\s*nimgraph:\s*(skip|resume)\s*(?:\*/)?[\s,;]*$`)

// withoutSkipped empties the lines between the skip and resume comments, and
// so keeps the numbers of the others.
func (f *file) withoutSkipped(text string) string {
	if !strings.Contains(strings.ToLower(text), "nimgraph:") {
		return text
	}
	var b strings.Builder
	number, since := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		var m []int
		if strings.Contains(strings.ToLower(line), "nimgraph:") {
			m = skipComment.FindStringSubmatchIndex(line)
		}
		switch {
		case m != nil && strings.EqualFold(line[m[2]:m[3]], "skip") && since == 0:
			since = number
			b.WriteString(line[:m[0]])
		case m != nil && strings.EqualFold(line[m[2]:m[3]], "resume") && since > 0:
			since = 0
		case since == 0:
			b.WriteString(line)
		}
		b.WriteByte('\n')
	}
	if since > 0 {
		f.stop(since, `"nimgraph: skip" hides the rest of the file: add a comment "nimgraph: resume" where reading should go on`)
	}
	return b.String()
}

// fill gives a drawing the headers that it lacks.
func (h headers) fill(d *Drawing) {
	d.Game, d.Start = cmp.Or(d.Game, h.game), cmp.Or(d.Start, h.start)
	d.Play, d.Ordered = cmp.Or(d.Play, h.play), cmp.Or(d.Ordered, h.ordered)
}
