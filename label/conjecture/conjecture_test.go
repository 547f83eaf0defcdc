package conjecture_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"nimgraph/graph"
	"nimgraph/graph/expr"
	"nimgraph/graph/games"
	"nimgraph/label"
	"nimgraph/label/conjecture"
	"nimgraph/label/view"
)

func Example() {
	game, _ := games.New("nim", games.Settings{})
	even, _ := expr.NewCondition("total % 2 == 0")
	result, err := conjecture.Test(game, graph.Position{3, 4}, label.Normal, conjecture.Claim{P: even, Piles: 2}, graph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range result.Conditions {
		if c.Smallest != nil {
			fmt.Println(c.Name, "fails from", game.Format(c.Smallest.Position), "to", game.Format(c.Smallest.To))
		}
	}
	// Output: no-move-within fails from 2 to 0
}

func try(t *testing.T, spec, start string, play label.Play, claim, where string) (graph.Game, *conjecture.Result, error) {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	game, err := games.New(spec, games.Settings{})
	must(err)
	p, err := game.Parse(start)
	must(err)
	c := conjecture.Claim{Piles: len(p)}
	c.P, err = expr.NewCondition(claim)
	must(err)
	if where != "" {
		c.Where, err = expr.NewCondition(where)
		must(err)
	}
	result, err := conjecture.Test(game, p, play, c, graph.Limits{})
	return game, result, err
}

func TestSmallestCounterexamples(t *testing.T) {
	const misereNim = "max(piles) > 1 ? nimsum(piles) == 0 : count % 2 == 1"
	for _, c := range []struct {
		game, start  string
		play         label.Play
		claim, where string
		want         []string // by condition; empty where it holds
	}{
		{"nim", "8,8", label.Normal, "x == y", "", []string{"", "", ""}},
		{"nim", "5,3,13,11", label.Normal, "nimsum(piles) == 0", "", []string{"", "", ""}},
		{"nim", "3,4,5", label.Misere, misereNim, "", []string{"", "", ""}},
		{"subtraction:1,3,4", "40", label.Normal, "x % 7 in [0, 2]", "", []string{"", "", ""}},
		{"subtraction:1..3", "40", label.Misere, "x % 4 = 1", "", []string{"", "", ""}},
		{"nim", "3,3", label.Misere, "x == y", "", []string{"0", "", ""}},
		{"nim", "3,4", label.Normal, "false", "", []string{"0", "1", ""}},
		{"nim", "3,4", label.Normal, "total == 0", "", []string{"", "1,1", ""}},
		{"nim", "3,4", label.Normal, "total != 1", "", []string{"", "", "2 to 0"}},
		{"wythoff", "5,5", label.Normal, "x == y", "", []string{"", "", "1,1 to 0,0"}},
		{"nim", "3,4", label.Normal, "false", "count == 1", []string{"", ""}},
		{"nim", "3,4", label.Misere, "false", "count == 1", []string{"", "1"}},
		// Of equal totals, 0,4 comes before 1,3.
		{"nim", "3,4", label.Normal, "true", "total == 4", []string{"4", ""}},
	} {
		game, result, err := try(t, c.game, c.start, c.play, c.claim, c.where)
		if err != nil {
			t.Fatal(err)
		}
		got := make([]string, len(result.Conditions))
		for i, condition := range result.Conditions {
			if x := condition.Smallest; x != nil {
				if got[i] = game.Format(x.Position); condition.Name == conjecture.NoMoveWithin {
					got[i] += " to " + game.Format(x.To)
				}
			}
		}
		if !cmp.Equal(got, c.want) || result.Holds != (strings.Join(c.want, "") == "") {
			t.Errorf("%+v: got %q, holds %v", c, got, result.Holds)
		}
	}
}

// The three conditions hold together exactly when the set is the true one.
func TestConditionsAgreeWithLabels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	held := 0
	for range 400 {
		spec := fmt.Sprintf("subtraction:1..%d", 1+random.IntN(3))
		claim := fmt.Sprintf("x %% %d == %d", 2+random.IntN(3), random.IntN(2))
		start, play := fmt.Sprint(1+random.IntN(12)), label.Play(random.IntN(2))
		_, proof, err := try(t, spec, start, play, claim, "")
		_, truth, errTruth := try(t, spec, start, play, claim, "true")
		if err != nil || errTruth != nil {
			t.Fatal(err, errTruth)
		}
		if proof.Holds != truth.Holds {
			t.Errorf("%s from %s, %v, %s: conditions say %v, labels %v", spec, start, play, claim, proof.Holds, truth.Holds)
		}
		if proof.Holds {
			held++
		}
	}
	if held < 20 || held > 380 {
		t.Errorf("%d of 400 claims held, which tests only one side", held)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][5]string{
		{"chomp", "2x2", "true", "", "not piles"},
		{"rule:[n == 1 ? 2 : n-1]", "5", "true", "", "leave 2 and come back"},
		{"nim", "3,4", "true", "count == 3", "nothing to test"},
		{"nim", "3,4", "x + y", "", "not true or false"},
		{"nim", "3,4", "true", "total", "not true or false"},
		{"nim", "3,4", "y % x == 0", "", "divides by zero"},
	} {
		if _, _, err := try(t, c[0], c[1], label.Normal, c[2], c[3]); err == nil || !strings.Contains(err.Error(), c[4]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestViewMarksEveryFailure(t *testing.T) {
	_, result, err := try(t, "nim", "1,2", label.Normal, "y == 2", "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := result.View(view.Style{}, graph.Limits{Positions: 4}); !errors.Is(err, view.ErrTooLarge) {
		t.Errorf("five positions within a limit of four: %v", err)
	}
	v, err := result.View(view.Style{}, graph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]view.Mark{}
	for _, n := range v.Nodes {
		got[n.Position] = n.Mark
	}
	for _, a := range v.Arrows {
		if a.Mark != view.Unmarked {
			got[v.Nodes[a.From].Position+" to "+v.Nodes[a.To].Position] = a.Mark
		}
	}
	want := map[string]view.Mark{
		"1,2": view.Played, "2": view.Played, "1,2 to 2": view.Flagged,
		"1,1": view.Wrong, "1": view.Wrong, "0": view.Wrong,
	}
	if diff := cmp.Diff(want, got); diff != "" || len(v.Key) != 3 {
		t.Error(diff, v.Key)
	}
}
