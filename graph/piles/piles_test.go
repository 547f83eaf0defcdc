package piles_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/piles"
)

// halving may split an even pile in half, or take 1.
func halving() piles.Rule {
	return piles.Rule{Name: "halving", Splits: true, Shrinks: true, Options: func(n int, yield func(a, b int) bool) error {
		if yield(0, n-1) && n%2 == 0 {
			yield(n/2, n/2)
		}
		return nil
	}}
}

func Example() {
	game := piles.New(halving(), false)
	start, err := game.Parse("(6, 1)")
	if err == nil {
		err = game.Options(start, func(p graph.Position) bool {
			fmt.Println(game.Format(p))
			return true
		})
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 6
	// 1,5
	// 1,3,3
}

func TestParse(t *testing.T) {
	for want, texts := range map[string][]string{
		"[3 0 2]":                           {"3,0,2", " (3, 0, 2) ", "{3,0,2}", "[3 0 2]", "3/0/2", "3|0|2", "3;0;2", "（３，０，２）", "⟨3,0,2⟩", "3,0,2,", "0b11,0,2^1"},
		"[]":                                {"()", "{ }", "∅"},
		"[1000000000000000000000000000000]": {"10^30", "10**30", "1000000000000000000000000000000"},
	} {
		for _, text := range texts {
			if sizes, err := piles.Parse(text); err != nil || fmt.Sprint(sizes) != want {
				t.Errorf("%q: got %v, %v; want %s", text, sizes, err, want)
			}
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"": "no piles", "-1": "negative", "2,−1": "negative", "1.5": "not a whole number", "1/2,3": "not a whole number",
		"1,,2": "missing", "1,000": "thousands", "x": "not a number", "-": "not a number", "(1,2": "brackets", "1e3": "not a number",
		"0b12": "not a number", "2^": "not a number", "9^99999999": "binary digits",
	} {
		if _, err := piles.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q in it", text, err, want)
		}
	}
}

func TestPilesTooLargeForAGraph(t *testing.T) {
	game := piles.New(halving(), false)
	const text = "Halving(10^19, 0, 2)"
	if _, err := game.Parse(text); !errors.Is(err, piles.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if sizes, err := game.Sizes(text); err != nil || game.FormatSizes(sizes) != "2,10000000000000000000" {
		t.Errorf("got %v, %v", sizes, err)
	}
}

func TestNarrate(t *testing.T) {
	for _, c := range []struct {
		ordered  bool
		from, to string
		want     string
	}{
		{false, "1,6", "1,3,3", "split the pile of 6 into 3 and 3"},
		{false, "1,6", "1,2,4", "it turns a pile of 6 into 2 and 4"},
		{false, "1,6", "1,4", "it turns a pile of 6 into 4"},
		{false, "1,6", "1,7", "it adds to the pile of 6"},
		{false, "1,6", "6,1", "it changes nothing"},
		{false, "1,6", "1,2,6", "it adds a pile"},
		{false, "6", "2,2,2", "it splits a pile in 3"},
		{true, "1,6", "0,6", "take 1 from the pile of 1"},
		{true, "1,6", "6", "it drops a pile"},
		{true, "1,6", "5,1", "it changes two piles"},
		{true, "1,6", "1,5,0", "it splits off an empty pile"},
	} {
		game := piles.New(halving(), c.ordered)
		from, _ := game.Parse(c.from)
		to, _ := game.Parse(c.to)
		if move, err := game.Narrate(from, to); err != nil || !strings.HasPrefix(move.Words, c.want) || move.Legal == strings.HasPrefix(c.want, "it ") {
			t.Errorf("%+v: got %+v, %v", c, move, err)
		}
	}
}
