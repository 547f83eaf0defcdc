// Package notation holds the pieces of syntax that several games share.
package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// List writes numbers with commas between them, and 0 if there is none.
func List(numbers []int) string {
	if len(numbers) == 0 {
		return "0"
	}
	var b []byte
	for _, n := range numbers {
		b = append(strconv.AppendInt(b, int64(n), 10), ',')
	}
	return string(b[:len(b)-1])
}

var named = regexp.MustCompile(`^\s*(\pL{2,})\s*([(\[{].*[)\]}])\s*$`)

// Name returns the game's name in a position such as Nim(1,2), in lower case.
func Name(text string) string {
	if m := named.FindStringSubmatch(width.Fold.String(text)); m != nil {
		return strings.ToLower(m[1])
	}
	return ""
}

// CutName turns Nim(1,2) into (1,2), and reports whether there was a name. The
// name of another game is an error.
func CutName(text, game string) (rest string, found bool, err error) {
	m := named.FindStringSubmatch(width.Fold.String(text))
	if m == nil {
		return text, false, nil
	}
	if family, _, _ := strings.Cut(game, ":"); !strings.EqualFold(m[1], family) {
		return "", false, fmt.Errorf("it is written as a position of %s, but the game is %s; make the two agree", m[1], game)
	}
	return m[2], true, nil
}

var dash = regexp.MustCompile(`\s*[-‐‑‒–—−]+\s*`)

// Items splits a set such as {a, b} or a-b, b-c into its members. ∅ has none.
func Items(text string) []string {
	text = strings.TrimSpace(width.Fold.String(text))
	if n := len(text); n >= 2 && strings.Contains("() [] {}", text[:1]+text[n-1:]) {
		text = strings.TrimSpace(text[1 : n-1])
	}
	if text == "∅" || text == "Ø" || text == "ø" {
		return nil
	}
	return strings.FieldsFunc(dash.ReplaceAllString(text, "-"), func(r rune) bool {
		return r == ',' || r == ';' || r == '、' || unicode.IsSpace(r)
	})
}

// Compare orders names as people do: v2 before v10.
func Compare(a, b string) int {
	stemA, stemB := strings.TrimRight(a, "0123456789"), strings.TrimRight(b, "0123456789")
	return cmp.Or(cmp.Compare(stemA, stemB), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}
