package theory_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label"
	"nimgraph/label/theory"
)

func TestPublishedValues(t *testing.T) {
	for spec, want := range map[string][]int{
		"kayles":              {0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7, 4}, // OEIS A002186
		"dawson":              {0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0, 1, 1, 3, 0}, // OEIS A002187
		"grundy":              {0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4}, // OEIS A002188
		"subtraction:squares": {0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2}, // OEIS A014586
	} {
		got := table(t, spec, label.Normal, len(want)-1)
		for n, value := range want {
			if got.At(n, 0).Grundy != value {
				t.Errorf("%s at %d: got %v, want %d", spec, n, got.At(n, 0), value)
			}
		}
		// The squares seem to have period 5, until 25 may be taken.
		if got.Period != nil {
			t.Errorf("%s: %+v is claimed", spec, got.Period)
		}
	}
}

func TestPeriodIsClaimedOnceProved(t *testing.T) {
	for _, c := range []struct {
		spec string
		play label.Play
		want theory.Period
	}{
		// Guy-Smith needs the piles below 2·from + 2·length + the largest move.
		{"kayles", label.Normal, theory.Period{Length: 12, From: 71, Checked: 167, GuySmith: true}},
		{"dawson", label.Normal, theory.Period{Length: 34, From: 52, Checked: 174, GuySmith: true}},
		// A window needs those below from + length + the largest move.
		{"subtraction:1,3,4", label.Normal, theory.Period{Length: 7, Checked: 10}},
		{"subtraction:1..3", label.Misere, theory.Period{Length: 4, Checked: 6}},
		// Only a whole pile of 1 may be taken: 0, 1, 0, 0, 0.
		{"octal:0.1", label.Normal, theory.Period{Length: 1, From: 2, Checked: 3}},
	} {
		if got := table(t, c.spec, c.play, c.want.Checked-1).Period; got != nil {
			t.Errorf("%s: %+v is claimed too soon", c.spec, got)
		}
		for _, to := range []int{c.want.Checked, 5000} {
			if got := table(t, c.spec, c.play, to).Period; got == nil || *got != c.want {
				t.Errorf("%s to %d: got %+v, want %+v", c.spec, to, got, c.want)
			}
		}
	}
	if got := table(t, "kayles", label.Misere, 20).Period; got != nil {
		t.Errorf("%+v is claimed for misère Kayles", got)
	}
}

// A period claimed from however few values holds far beyond them, and no
// shorter or earlier one does.
func TestPeriodsAgainstLongTables(t *testing.T) {
	const long = 600
	r := rand.New(rand.NewPCG(3, 4))
	claims := 0
	for i := range 300 {
		spec, play := randomOctal(r), label.Normal
		if i%3 == 0 {
			spec = randomSubtraction(r)
		}
		if !newGame(t, spec, false).(*piles.Game).Rule().Splits {
			play = label.Play(r.IntN(2))
		}
		values := bruteForce(t, spec, play, long)
		holds := func(length, from int) bool {
			for n := from; n+length <= long; n++ {
				if values[n] != values[n+length] {
					return false
				}
			}
			return true
		}
		for to := 0; to < 150; to += 1 + to/20 {
			p := table(t, spec, play, to).Period
			if p == nil {
				continue
			}
			claims++
			if !holds(p.Length, p.From) || p.From > 0 && holds(p.Length, p.From-1) || p.Checked > to {
				t.Errorf("%s, %v, to %d: %+v is false or starts late", spec, play, to, p)
			}
			for shorter := 1; shorter < p.Length; shorter++ {
				if holds(shorter, long/2) {
					t.Errorf("%s, %v: %+v is not the smallest", spec, play, p)
				}
			}
			break
		}
		got := table(t, spec, play, long)
		for n, value := range values {
			if l := got.At(n, 0); (l.Outcome == label.P) != (value == 0) || play == label.Normal && l.Grundy != value {
				t.Fatalf("%s, %v, at %d: got %v, want %d", spec, play, n, l, value)
			}
		}
	}
	if claims < 100 {
		t.Errorf("only %d periods were claimed", claims)
	}
}

func TestTablesKeepToLimits(t *testing.T) {
	for _, c := range []struct {
		spec string
		to   int
		of   string
	}{
		{"nim", 1000, "positions"}, {"nim", 1<<63 - 1, "positions"}, {"grundy", 900, "moves"}, {"rule:[n+1]", 3, "positions"},
	} {
		_, err := theory.NewTable(newGame(t, c.spec, false).(*piles.Game), label.Normal, c.to, graph.Limits{Positions: 1000, Moves: 10_000})
		if limit, ok := errors.AsType[*graph.LimitError](err); !ok || limit.Of != c.of {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	if _, err := theory.NewGrid(newGame(t, "wythoff", false), label.Normal, 1<<63-1, graph.Limits{}); err == nil {
		t.Error("an enormous grid was made")
	}
}

func TestLongTableReportsProgress(t *testing.T) {
	reports := 0
	_, err := theory.NewTable(newGame(t, "grundy", false).(*piles.Game), label.Normal, 4000, graph.Limits{Progress: func(_, _ int) { reports++ }})
	if err != nil || reports == 0 {
		t.Errorf("%d reports, %v", reports, err)
	}
}

func BenchmarkKaylesTo10000(b *testing.B) {
	for b.Loop() {
		table(b, "kayles", label.Normal, 10_000)
	}
}

func BenchmarkSubtractionTo1000000(b *testing.B) {
	for b.Loop() {
		table(b, "subtraction:1,3,4", label.Normal, 1_000_000)
	}
}
