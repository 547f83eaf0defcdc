package games_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/label"
)

func startLabel(t *testing.T, spec, start string, play label.Play) label.Label {
	t.Helper()
	return label.Solve(explore(t, spec, start), play).Of(0)
}

func TestPublishedGrundyValues(t *testing.T) {
	for _, c := range []struct {
		spec, source string
		values       []int // of the piles 0, 1, 2 and so on
	}{
		{"kayles", "OEIS A002186", []int{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7, 4}},
		{"dawson", "OEIS A002187", []int{0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0, 1, 1, 3, 0}},
		{"grundy", "OEIS A002188", []int{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4}},
		{"subtraction:squares", "OEIS A014586", []int{0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2}},
	} {
		for n, want := range c.values {
			if got := startLabel(t, c.spec, strconv.Itoa(n), label.Normal); got.Grundy != want || got.Outcome == label.P != (want == 0) {
				t.Errorf("%s %d is %+v, and %s has %d", c.spec, n, got, c.source, want)
			}
		}
	}
}

func TestPublishedPositions(t *testing.T) {
	for _, c := range []struct {
		spec, source string
		values       map[string]int
	}{
		{"wythoff", "OEIS A004481; CGSuite", map[string]int{
			"0,0": 0, "0,1": 1, "0,2": 2, "1,1": 2, "0,3": 3, "1,2": 0, "0,4": 4, "1,3": 4,
			"2,2": 1, "0,5": 5, "1,4": 5, "2,3": 5, "1,5": 3, "2,4": 3, "3,3": 6, "2,5": 4,
			"3,4": 2, "3,5": 0, "4,4": 7, "4,5": 6, "5,5": 8,
		}},
		{"euclid", "Nivasch's formula", map[string]int{
			"1,7": 6, "2,7": 3, "3,7": 1, "4,7": 1, "5,7": 0, "6,7": 0, "7,7": 0,
		}},
		{"chomp", "OEIS A029900-2", map[string]int{
			"1": 0, "2,2,1": 0, "3,1,1": 0, "4,2,2": 0, "5,5,3": 0, "6,3,3": 0, "7,7,4": 0, "8,4,4": 0,
		}},
		{"hackenbush", "CGSuite", map[string]int{
			"0-1,1-2,2-3,3-4,3-5,1-6,6-7,7-8,8-9,6-10,10-11,1-12,12-13,13-14,12-15": 5,
		}},
	} {
		for start, want := range c.values {
			if got := startLabel(t, c.spec, start, label.Normal).Grundy; got != want {
				t.Errorf("%s %s is %d, and %s has %d", c.spec, start, got, c.source, want)
			}
		}
	}
}

func TestMisereKayles(t *testing.T) {
	for n, want := range "NPNNPNNNNPNNP" { // computed by CGSuite
		if got := startLabel(t, "kayles", strconv.Itoa(n), label.Misere).Outcome; got != label.Outcome(want) {
			t.Errorf("%d is %v, want %c", n, got, want)
		}
	}
}

func TestWorkedExamples(t *testing.T) {
	for _, c := range []struct {
		spec, start      string
		ordered          bool
		positions, moves int
		winning          string // the targets of the winning moves; none from a P-position
		lost             int    // how many P-positions there are, if not 0
		lostText         string
	}{
		{"nim", "1,2,3", false, 14, 38, "", 4, "0; 1,1; 1,2,3; 2,2"},
		{"nim", "1,2,3", true, 24, 72, "", 0, ""},
		{"nim", "3,5,6", false, 70, 468, "", 10, ""},
		{"nim", "8,1", false, 17, 79, "1,1", 2, "0; 1,1"},
		{"nim", "5,3,13,11", false, 1131, 19480, "", 83, ""},
		{"subtraction:1,3,4", "15", false, 16, 40, "14", 5, "0; 14; 2; 7; 9"},
		{"chomp", "2x3", false, 9, 21, "3,2", 0, ""},
		{"chomp", "8,5,1", false, 68, 478, "2,2,1", 0, ""},
		{"grundy", "6", false, 8, 8, "2,4", 0, ""},
		{"divisors", "30", false, 19, 61, "{2,3,5,6,10,15}", 0, ""},
		{"graphchomp", "a-b,b-c,a-c", false, 18, 54, "", 0, ""},
	} {
		game := newGame(t, c.spec, games.Settings{Ordered: c.ordered})
		g := build(t, game, c.start)
		labels := label.Solve(g, label.Normal)
		var winning, lost []string
		for id := range int64(g.Len()) {
			if labels.Of(id).Outcome == label.P {
				lost = append(lost, game.Format(g.Position(id)))
				if g.HasEdgeFromTo(0, id) {
					winning = append(winning, lost[len(lost)-1])
				}
			}
		}
		slices.Sort(lost)
		if g.Len() != c.positions || g.Moves() != c.moves || strings.Join(winning, "; ") != c.winning {
			t.Errorf("%+v: got %d positions, %d moves, winning moves to %q", c, g.Len(), g.Moves(), winning)
		}
		if c.lost != 0 && len(lost) != c.lost || c.lostText != "" && strings.Join(lost, "; ") != c.lostText {
			t.Errorf("%+v: the P-positions are %q", c, lost)
		}
	}
	if got := startLabel(t, "chomp", "2x3", label.Normal).Grundy; got != 4 {
		t.Errorf("chomp 2x3 has Grundy value %d, want 4", got)
	}
}

func TestBoutonsTheorem(t *testing.T) {
	for _, ordered := range []bool{false, true} {
		g := build(t, newGame(t, "nim", games.Settings{Ordered: ordered}), "7,2,9,4,1")
		normal, misere := label.Solve(g, label.Normal), label.Solve(g, label.Misere)
		for id, p := range positions(g) {
			nimSum, largest := 0, 0
			for _, n := range p {
				nimSum, largest = nimSum^n, max(largest, n)
			}
			if got := normal.Of(int64(id)); got.Grundy != nimSum || got.Outcome == label.P != (nimSum == 0) {
				t.Fatalf("%v is %+v", p, got)
			}
			if got := misere.Of(int64(id)); got.Outcome == label.P != (nimSum == 0 == (largest > 1)) || got.Grundy != label.Undefined {
				t.Fatalf("in misère play %v is %+v", p, got)
			}
		}
	}
}

func TestLaskersNim(t *testing.T) {
	// Its values are those of Nim, with 4k+3 and 4k+4 exchanged.
	for n, want := range []int{0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11} {
		if got := startLabel(t, "lasker", strconv.Itoa(n), label.Normal).Grundy; got != want {
			t.Errorf("%d has the value %d, want %d", n, got, want)
		}
	}
}

func TestEqualGames(t *testing.T) {
	for _, c := range [][4]string{
		{"kayles", "9", "octal:.77", "9"},
		{"subtraction:1,3,4", "8,9", "octal:0.3033", "8,9"},
		{"subtraction:1..3", "8,9", "rule:n-3..n-1", "8,9"},
		{"nim", "4,5", "subtraction:1..1000000000", "4,5"},
		{"chomp", "3x4", "divisors", "108"},
		{"chomp", "2x2", "poset:a<c,b<c", "a,b,c"},
		{"graphchomp", "a-b-c", "poset:a<ab>b<bc>c", "a,b,c,ab,bc"},
		{"hackenbush", "0-1-2-3,0-4-5", "nim + nim", "3 + 2"},
	} {
		a, b := explore(t, c[0], c[1]), explore(t, c[2], c[3])
		if a.Len() != b.Len() || a.Moves() != b.Moves() || label.Solve(a, label.Normal).Of(0) != label.Solve(b, label.Normal).Of(0) {
			t.Errorf("%q differ", c)
		}
	}
}

// By the fusion principle, a cycle may be pinched into one loop for each edge.
func TestHackenbushCycles(t *testing.T) {
	for start, want := range map[string]int{
		"0-0": 1, "0-1,0-1": 0, "0-1-2-0": 1, "0-1-2-3-0": 0, "0-1,1-1": 2, "0-1,1-2-3-1": 2, "0-1-2-0,2-3-4": 3,
	} {
		if got := startLabel(t, "hackenbush", start, label.Normal).Grundy; got != want {
			t.Errorf("%s has the value %d, want %d", start, got, want)
		}
	}
}

func TestSumsAddAsNimSums(t *testing.T) {
	parts := [][2]string{
		{"nim", "2,3"}, {"kayles", "5"}, {"chomp", "2x3"}, {"wythoff", "2,3"}, {"euclid", "3,11"}, {"divisors", "12"},
		{"hackenbush", "0-1,1-2,1-3,0-3"}, {"graphchomp", "a-b-c"}, {"rule:[n-1, floor(n/2)]", "7"}, {"poset:a<b>c", "a,b,c"},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var specs, starts []string
		var graphs []*graph.Graph
		var labels []*label.Labels
		size := 1
		for i := range 2 + random.IntN(2) {
			part := parts[random.IntN(len(parts))]
			specs, starts, graphs = append(specs, part[0]), append(starts, part[1]), append(graphs, explore(t, part[0], part[1]))
			labels, size = append(labels, label.Solve(graphs[i], label.Normal)), size*graphs[i].Len()
		}
		g := explore(t, strings.Join(specs, " + "), strings.Join(starts, " + "))
		if g.Len() != size {
			t.Fatalf("%q has %d positions, want %d", specs, g.Len(), size)
		}
		sum, whole := g.Game().(graph.Sum), label.Solve(g, label.Normal)
		for id, p := range positions(g) {
			want := 0
			for i, part := range sum.Split(p) {
				partID, _ := graphs[i].ID(part)
				want ^= labels[i].Of(partID).Grundy
			}
			if got := whole.Of(int64(id)).Grundy; got != want || !slices.Equal(sum.Join(sum.Split(p)), p) {
				t.Fatalf("%s at %s has the value %d, want %d", sum.Name(), sum.Format(p), got, want)
			}
		}
	}
}

func TestInfiniteSubtractionSets(t *testing.T) {
	taken := func(set string, n int) []int {
		var all []int
		for _, p := range options(t, newGame(t, "subtraction:"+set, games.Settings{Ordered: true}), graph.Position{n}) {
			all = append(all, n-p[0])
		}
		return all
	}
	for set, want := range map[string]string{
		"squares": "[1 4 9 16 25]", "powers2": "[1 2 4 8 16]", "fibonacci": "[1 2 3 5 8 13 21]", "primes": "[2 3 5 7 11 13 17 19 23]",
	} {
		if got := fmt.Sprint(taken(set, 25)); got != want {
			t.Errorf("%s: got %s, want %s", set, got, want)
		}
	}
	primes := taken("primes", 1_000_000)
	if len(primes) != 78498 {
		t.Errorf("there are 78498 primes below a million, not %d", len(primes))
	}
	for i := 0; i < len(primes); i += 97 {
		if !big.NewInt(int64(primes[i])).ProbablyPrime(0) {
			t.Errorf("%d is not a prime", primes[i])
		}
	}
	if got := len(taken("powers2", 1e18)); got != 60 {
		t.Errorf("there are 60 powers of 2 up to 10^18, not %d", got)
	}
}
