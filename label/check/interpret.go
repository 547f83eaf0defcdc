package check

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"nimgraph/graph"
	"nimgraph/graph/drawing"
	"nimgraph/graph/piles"
	"nimgraph/label/internal/terminal"
)

const unit = `(?:stones?|coins?|chips?|match(?:es|sticks?)?|sticks?|tokens?|counters?|beans?|pebbles?|marbles?|pins?|` +
	`cards?|objects?|items?|pieces?|pennies|penny|toothpicks?|cand(?:y|ies)|cookies?|sweets?|rocks?|balls?)`

var (
	unitAfter   = regexp.MustCompile(`(?i)(\d|^no |^zero )\s*(?:` + unit + `(?: (?:left|remain(?:s|ing)?))?|left|remaining)\b`)
	wordsBefore = regexp.MustCompile(`(?i)^(?:(?:an? |one )?(?:pile|heap|stack|row)s? of(?: size)? |(?:[a-z]|state|position|size|piles?|heaps?|` + unit + `) ?[=:] ?)`)
	pointZero   = regexp.MustCompile(`^(\d+)\.0$`) // as a data frame writes a whole number
	digitList   = regexp.MustCompile(`^\d(,\d)+$`)
	joinedPiles = regexp.MustCompile(`^\(?\d+(?:(?:-\d+)+|(?: ?\+ ?\d+)+)\)?$`)
	longWord    = regexp.MustCompile(`\pL{3,}`)
)

// An interpreter reads the texts of one drawing as positions.
type interpreter struct {
	game     graph.Game
	piles    bool
	nodes    []drawing.Node
	hasStart bool
	digits   string         // a text that shows each digit to be a pile, if any does
	words    map[string]int // how many of the joined nodes hold each long word
	anyDrawn bool
	anyWord  bool   // nearly any word parses, as the name of a vertex
	dropped  string // a lone number that was given its zero
	joined   string // the first text whose piles are joined by - or +
	whole    string // the start's digits, if they are one pile though the others are not
}

func newInterpreter(game graph.Game, nodes []drawing.Node, start string) *interpreter {
	in := &interpreter{game: game, piles: graph.TraitsOf(game).Piles, nodes: nodes, hasStart: start != "", words: map[string]int{}}
	for _, n := range nodes {
		if in.anyDrawn = in.anyDrawn || !n.Aside; !n.Aside && n.Whole == "" && !in.piles && !saysEnd(n.Text) {
			for _, word := range longWord.FindAllString(n.Text, -1) {
				in.words[word]++
			}
		}
	}
	if !in.piles {
		_, err := game.Parse("Homework")
		in.anyWord = err == nil
	}
	in.digits = in.digitSign(start)
	return in
}

// digitsOf returns the digits of a text such as 012 or (012), or "".
func digitsOf(text string) string {
	text = strings.Trim(text, "(){}[]<> ")
	if len(text) < 2 || strings.Trim(text, "0123456789") != "" {
		return ""
	}
	return text
}

func spread(digits string) string { return strings.Join(strings.Split(digits, ""), ",") }

// digitSign finds a text that cannot be meant as one number.
func (in *interpreter) digitSign(startText string) string {
	start, err := in.game.Parse(startText)
	smallPiles := err == nil && digitList.MatchString(in.game.Format(start))
	first, lists := "", false
	for _, n := range in.nodes {
		digits := digitsOf(n.Text)
		switch {
		case n.Aside && in.anyDrawn:
		case digits == "":
			lists = lists || in.pileCount(n.Text) > 1
		case digits[0] == '0' && in.piles:
			return digits
		case smallPiles:
			if p, err := in.game.Parse(spread(digits)); err == nil && slices.Equal(p, start) {
				return digits
			}
			if first == "" {
				first = digits
			}
		}
	}
	if digits := digitsOf(startText); in.piles && strings.HasPrefix(digits, "0") {
		return digits
	}
	// No pile of ten or more can come of such a start.
	if in.piles && !lists && graph.TraitsOf(in.game).Finite {
		return first
	}
	return ""
}

// position reads one text. Its error is the game's own, on the text as written.
func (in *interpreter) position(text string) (graph.Position, error) {
	if digits := digitsOf(text); digits != "" && in.digits != "" && digits != in.whole {
		return in.game.Parse(spread(digits))
	}
	// In graph Chomp, "empty" would parse as a vertex.
	if !in.piles && saysEnd(text) && in.words[text] == 0 {
		if p, err := in.game.Parse("{}"); err == nil && terminal.Is(in.game, p) {
			return p, nil
		}
	}
	p, err := in.game.Parse(text)
	if err == nil || !in.piles || errors.Is(err, piles.ErrTooLarge) {
		return p, err
	}
	plain := withoutWords(text)
	if in.isJoined(text) {
		if plain = withCommas(text); in.joined == "" && !serial.MatchString(text) {
			in.joined = text
		}
	}
	if saysEmpty(text) || saysEnd(text) && in.endsEmpty() {
		plain = "0"
	}
	p, again := in.game.Parse(plain)
	if again == nil || errors.Is(again, piles.ErrTooLarge) {
		return p, again
	}
	if p, ok := in.withZero(plain); ok {
		return p, nil
	}
	return nil, err
}

// isJoined recognises piles written as 2-3 or 6+1.
func (in *interpreter) isJoined(text string) bool {
	_, sum := in.game.(graph.Sum)
	return in.piles && !sum && joinedPiles.MatchString(text)
}

func withCommas(joined string) string {
	return strings.NewReplacer("-", ",", "+", ",", " ", "", "(", "", ")", "").Replace(joined)
}

// trySplitDigits reads 7 -> 61 as a split, if that makes most of the arrows to
// such numbers legal and the plain reading makes none of them so.
func (in *interpreter) trySplitDigits(arrows []drawing.Arrow, startText string) {
	if game, ok := in.game.(*piles.Game); !ok || !game.Rule().Splits || in.digits != "" {
		return
	}
	arrows = slices.DeleteFunc(slices.Clone(arrows), func(a drawing.Arrow) bool { return digitsOf(in.nodes[a.To].Text) == "" })
	legal := func() (count int) {
		for _, a := range arrows {
			from, err := in.position(in.nodes[a.From].Text)
			if to, other := in.position(in.nodes[a.To].Text); err == nil && other == nil {
				move, err := graph.Narrate(in.game, from, to)
				count += oneIf(err == nil && move.Legal)
			}
		}
		return count
	}
	if len(arrows) == 0 || legal() > 0 {
		return
	}
	in.digits = digitsOf(in.nodes[arrows[0].To].Text)
	spread := legal()
	if in.whole = digitsOf(cmp.Or(startText, in.nodes[arrows[0].From].Text)); legal() < spread {
		in.whole = ""
	}
	if 2*legal() <= len(arrows) {
		in.digits, in.whole = "", ""
	}
}

func saysNoMove(text string) bool {
	return isAmong(text, "no move", "no moves", "no moves left", "no more moves", "no legal move", "no legal moves", "no options", "cannot move", "can't move", "stuck")
}

func withoutWords(text string) string {
	text = unitAfter.ReplaceAllString(wordsBefore.ReplaceAllString(text, ""), "$1")
	if strings.EqualFold(text, "no ") || strings.EqualFold(text, "zero ") {
		return "0"
	}
	return strings.ReplaceAll(pointZero.ReplaceAllString(text, "$1"), " and ", ",")
}

// withZero reads a lone number in a game of two as having lost its zero.
func (in *interpreter) withZero(text string) (graph.Position, bool) {
	sizes, err := piles.Parse(text)
	if err != nil || len(sizes) > 1 {
		return nil, false
	}
	other := "0"
	if len(sizes) == 1 {
		other = sizes[0].String()
	}
	if other != "0" && graph.TraitsOf(in.game).Ordered {
		return nil, false // either place could be the empty one
	}
	p, err := in.game.Parse("0," + other)
	if err == nil && in.dropped == "" {
		in.dropped = other
	}
	return p, err == nil
}

func saysEmpty(text string) bool {
	return isAmong(text, "empty", "none", "nothing", "nothing left", "empty pile", "empty set", "zero")
}

func saysEnd(text string) bool {
	return saysEmpty(text) || isAmong(text, "end", "the end", "terminal", "game over", "done", "finish", "stop")
}

func isAmong(text string, words ...string) bool {
	text = strings.Trim(text, "(){}[]! ")
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, text) })
}

// endsEmpty reports whether play can only end with nothing left. In a game
// where some pile cannot move, "end" might be that pile.
func (in *interpreter) endsEmpty() bool {
	if _, ok := in.game.(*piles.Game); !ok {
		return true
	}
	for n := 1; n <= 20; n++ {
		if terminal.Is(in.game, graph.Position{n}) {
			return false
		}
	}
	return true
}

// isProse reports whether a lone text has a word that no other node has, in a
// game where nearly any words parse as names.
func (in *interpreter) isProse(text string) bool {
	unseen := func(word string) bool { return in.words[word] == 0 }
	return in.anyWord && in.anyDrawn && slices.ContainsFunc(longWord.FindAllString(text, -1), unseen)
}

// pileCount counts the piles that a text lists, empty ones too.
func (in *interpreter) pileCount(text string) int {
	if digits := digitsOf(text); digits != "" && in.digits != "" && digits != in.whole {
		return len(digits)
	}
	if in.isJoined(text) {
		text = withCommas(text)
	}
	sizes, _ := piles.Parse(strings.TrimLeftFunc(withoutWords(text), unicode.IsLetter))
	return len(sizes)
}

func (in *interpreter) readings() (readings []string) {
	if in.digits != "" {
		what := "pile"
		if !in.piles {
			what = "number of its own"
		}
		readings = append(readings, fmt.Sprintf("each digit was read as a %s, so that %s is (%s)", what, in.digits, spread(in.digits)))
	} else if digits := in.doubtfulDigits(); digits != "" {
		what := "pile"
		if !in.piles {
			what = "row"
		}
		readings = append(readings, fmt.Sprintf("%s was read as one %s; if each digit is a %[2]s, add --start %s", digits, what, spread(digits)))
	}
	if in.joined != "" {
		readings = append(readings, fmt.Sprintf("joined numbers were read as piles, so that %s is (%s)", in.joined, withCommas(in.joined)))
	}
	if in.dropped != "" {
		readings = append(readings, fmt.Sprintf("a lone number was read with a zero, so that %s is (0,%[1]s)", in.dropped))
	}
	return readings
}

// doubtfulDigits returns the first of the nodes if all are short digit strings,
// and the game makes several piles as likely as one.
func (in *interpreter) doubtfulDigits() string {
	game, ok := in.game.(*piles.Game)
	if !ok && in.game.Name() != "chomp" || in.hasStart {
		return ""
	}
	first := ""
	for _, n := range in.nodes {
		if n.Aside {
			continue
		}
		if strings.Trim(n.Text, "0123456789()") != "" {
			return ""
		}
		if first == "" {
			first = digitsOf(n.Text)
		}
	}
	if len(first) > 6 || len(first) < 3 && ok && !game.Rule().Nim {
		return ""
	}
	return first
}
