package theory_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label"
	"nimgraph/label/theory"
)

// A huge pile has the value of a small one of the same residue, and the same
// winning moves but for the size of the larger piece.
func TestHugePilesAgainstSmallOnes(t *testing.T) {
	const long = 900
	r := rand.New(rand.NewPCG(9, 9))
	specs := []string{"kayles", "dawson", "subtraction:1,3,4", "octal:4.3"}
	for range 40 {
		specs = append(specs, randomOctal(r))
	}
	few, many := 0, 0
	for _, spec := range specs {
		period := table(t, spec, label.Normal, 200).Period
		if period == nil {
			continue
		}
		values := bruteForce(t, spec, label.Normal, long)
		rule := newGame(t, spec, false).(*piles.Game).Rule()
		lift, _ := new(big.Int).SetString(fmt.Sprint(period.Length)+strings.Repeat("0", 30), 10)
		for range 8 {
			n, beside := long-r.IntN(100), r.IntN(9)
			huge := new(big.Int).Add(lift, big.NewInt(int64(n)))
			got := solve(t, spec+" + nim", fmt.Sprintf("%v + %d", huge, beside), label.Normal)
			if got.Grundy.Int64() != int64(values[n]^beside) {
				t.Fatalf("%s at %v: value %v", spec, huge, got.Grundy)
			}
			var want []string
			endless := false
			check(t, rule.Options(n, func(a, b int) bool {
				if values[a]^values[b] == beside {
					endless = endless || a > period.From
					want = append(want, piles.Describe(huge, big.NewInt(int64(a)), new(big.Int).Add(lift, big.NewInt(int64(b)))).Words)
				}
				return true
			}))
			term := got.Terms[0]
			var words []string
			for _, move := range term.Moves {
				words = append(words, move.Words)
				checkHugeMove(t, rule, values, lift, n, move.To, beside)
			}
			if endless {
				many++
				if !term.Truncated || !got.Truncated || len(got.Winning) != 100 {
					t.Errorf("%s at %v: %d moves, where there is no end of them", spec, huge, len(got.Winning))
				}
			} else if few++; !slices.Equal(words, want) || got.Truncated {
				t.Errorf("%s at %v: got %q, want %q", spec, huge, words, want)
			}
		}
	}
	if few < 10 || many < 10 {
		t.Errorf("%d cases with few moves and %d with many", few, many)
	}
}

// checkHugeMove checks that a move from lift + n is legal and has the value.
func checkHugeMove(t *testing.T, rule piles.Rule, values []int, lift *big.Int, n int, to string, value int) {
	text, _, _ := strings.Cut(to, " + ")
	sizes, err := piles.Parse(text)
	check(t, err)
	a, b := 0, int(new(big.Int).Sub(sizes[len(sizes)-1], lift).Int64())
	if len(sizes) == 2 {
		a = int(sizes[0].Int64())
	}
	if a <= b && (rule.Objection(n, a, b) != "" || values[a]^values[b] != value) {
		t.Errorf("%s: the move to %s is illegal or does not win", rule.Name, to)
	}
}

func TestAnswersBeyondAnyGraph(t *testing.T) {
	e30 := "1" + strings.Repeat("0", 30)
	for _, c := range []struct {
		spec, start string
		play        label.Play
		want        string // outcome, value, method, mirror
		winning     []string
	}{
		{"nim", "10^30,0b101", label.Normal, "N " + e30[:30] + "5 nim-sum false", []string{"5,5"}},
		{"nim", "1,10^30,1", label.Misere, "N <nil> misere-nim false", []string{"1,1,1"}},
		{"nim", "10^30,10^30", label.Misere, "P <nil> misere-nim false", nil},
		{"nim + chomp", "(Nim(10^30) + 2x2)", label.Normal, "N " + e30[:30] + "2 sum false", []string{"2 + 2,2"}},
		// 10^30 is 1 more than a multiple of 7, and a multiple of 4.
		{"subtraction:1,3,4", "10^30", label.Normal, "N 1 period false", []string{strings.Repeat("9", 30)}},
		{"subtraction:1..3", "10^30", label.Misere, "N <nil> period false", []string{strings.Repeat("9", 29) + "7"}},
		{"subtraction:1000000000", "5000000001", label.Normal, "N 1 table false", []string{"4000000001"}},
		{"grundy", "10^30,7,10^30,7", label.Normal, "P 0 mirror true", nil},
		{"chomp + chomp", "900x900 + 900x900", label.Normal, "P 0 mirror true", nil},
		{"chomp", "900x900", label.Normal, "N <nil> mirror true", []string{"900" + strings.Repeat(",1", 899)}},
	} {
		s := solve(t, c.spec, c.start, c.play)
		if got := fmt.Sprintln(s.Outcome, s.Grundy, s.Method, s.Mirror); got != c.want+"\n" || !slices.Equal(s.Winning, c.winning) {
			t.Errorf("%s from %s: got %s%q", c.spec, c.start, got, s.Winning)
		}
	}
}

func TestLabelAndMovesBeyondAnyGraph(t *testing.T) {
	for _, c := range [][3]string{
		{"nim", "4000000000", "0"},
		{"subtraction:1,3,4", "7000000004", "7000000000"},
		{"chomp", "30x30", "30" + strings.Repeat(",1", 29)},
	} {
		game := newGame(t, c[0], false)
		moves, truncated, err := theory.NewSolver(game, label.Normal, graph.Limits{}).WinningMoves(parse(t, game, c[1]), 10)
		if err != nil || truncated || len(moves) != 1 || game.Format(moves[0]) != c[2] {
			t.Errorf("%q: got %v, %v, %v", c, moves, truncated, err)
		}
	}
}

func TestWordsNameEachEqualPile(t *testing.T) {
	s := solve(t, "nim", "5,0,5,5", label.Normal)
	var got []string
	for _, term := range s.Terms {
		for _, move := range term.Moves {
			got = append(got, move.To)
		}
	}
	if !slices.Equal(got, []string{"0,0,5,5", "5,0,0,5", "5,0,5,0"}) || !slices.Equal(s.Winning, []string{"5,5"}) {
		t.Errorf("got %q and %q", got, s.Winning)
	}
}

func TestMirrored(t *testing.T) {
	for _, c := range []struct {
		spec, start string
		want        bool
	}{
		{"nim", "4,4", true}, {"nim", "4,0,4", true}, {"kayles", "9,9", true},
		{"chomp", "3,1,1", true}, {"chomp + chomp", "2x3 + 2x3", true}, {"nim + nim", "1,2 + 2,1", true},
		{"nim + chomp", "3,3 + 1", true},
		{"nim", "0", false}, {"nim", "4,4,4", false}, {"nim", "1,2,3", false}, {"wythoff", "4,4", false},
		{"chomp", "1", false}, {"chomp", "3,1", false}, {"chomp", "3x3", false}, {"nim + kayles", "4 + 4", false},
	} {
		game := newGame(t, c.spec, true)
		if c.spec == "nim + nim" {
			game = newGame(t, c.spec, false)
		}
		if theory.Mirrored(game, parse(t, game, c.start)) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestSolveKeepsToLimits(t *testing.T) {
	for _, c := range [][2]string{{"grundy", "10^30"}, {"grundy", "900"}, {"octal:0.6", "10^30"}, {"rule:[n+1]", "1,2"}, {"chomp", "9x8"}} {
		_, err := theory.NewSolver(newGame(t, c[0], false), label.Normal, graph.Limits{Positions: 1000, Moves: 10_000}).Solve(c[1])
		if _, ok := errors.AsType[*graph.LimitError](err); !ok {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestSearchIsRemembered(t *testing.T) {
	game, searches := newGame(t, "nim", false), 0
	s := theory.NewSolver(game, label.Normal, graph.Limits{Progress: func(_, _ int) { searches++ }})
	_, err := s.Search(graph.Position{3, 4, 5})
	check(t, err)
	before := searches
	// From two equal piles the loser can make the game last one move a chip.
	if l, err := s.Label(graph.Position{3, 3}); err != nil || l.Remoteness != 6 || searches != before {
		t.Errorf("got %v, %v, after %d more searches", l, err, searches-before)
	}
}
