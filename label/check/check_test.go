package check

import (
	"errors"
	"strings"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/piles"
)

// The truths here are Bouton's: a Nim position is P when its nim-sum is 0, and
// in misère play likewise, unless no pile is above 1.

const proofOf22 = `(2,2) P -> (1,2) N; (2) N
(1,2) -> (1,1) P -> (1) N -> (0) P
(2) -> (0)
`

func TestArrows(t *testing.T) {
	testRows(t, []row{
		{"two piles", "2,3 -> 1", Options{}, "illegal-move 2,3>1", "it changes two piles"},
		{"the game's words", "game: subtraction:1,3,4\n5 -> 3", Options{}, "illegal-move 5>3", "2 is not in {1,3,4}"},
		{"backwards", "3 -> 2; 1\n1 -> 2", Options{}, "illegal-move 1>2", "this arrow points backwards"},
		{"to itself", "1,2 -> 2,1", Options{}, "illegal-move 1,2>1,2", "changes nothing"},
		{"no position", "3 -> 2.5 -> 1", Options{}, "bad-position 2.5", "not a whole number"},
		{"a closing remark", "1 -> 0\nQED", Options{}, "", "not judged"},
		{"an absurd end is not solved", "game: wythoff\n1,1 N -> 0,0 P; 900000,800000", Options{}, "illegal-move 1,1>800000,900000 | proved", ""},
		{"unreachable", "start: 2\n2 -> 1\n4 -> 3", Options{}, ".unreachable 4 | .unreachable 3", "to 4 or 3"},
		{"an illegal arrow is a path", "start: 2,2\n2,2 -> 1 -> 0", Options{}, "illegal-move 2,2>1", ""},
		{"another game", "5,5 -> 3,3 -> 1,1", Options{}, "illegal-move 5,5>3,3 | illegal-move 3,3>1,1", "nim was assumed"},
	})
}

func TestLabels(t *testing.T) {
	for _, r := range []row{
		{"a missed move and what follows", "3,4 P -> 3,3 N\n3,3 -> 2,3 P\n2,3 -> 1,3 N", Options{},
			"wrong-label 2,3 | ~wrong-label 3,3 | ~wrong-label 3,4", "its move to (2,2) was missed"},
		{"a drawn witness", "1,2 P -> 1,1 P", Options{}, "wrong-label 1,2", "(1,2) is N, not P: it can move to (1,1), which is P"},
		{"terminal", "0 N", Options{}, "wrong-label 0", "it has no move"},
		{"a right start above wrong labels", "3 N -> 2 P; 1 P; 0 P", Options{}, "wrong-label 2 | wrong-label 1", "proved to be N"},
		{"disagreeing with its arrows does not follow", "1,2 P -> 1,1 N; 2 P", Options{}, "wrong-label 1,2 | wrong-label 1,1 | wrong-label 2", ""},
		{"resting on an illegal arrow does not follow", "1,1 N -> 2 P", Options{}, "illegal-move 1,1>2 | wrong-label 1,1 | wrong-label 2", ""},
		{"judged twice", "1,2 P\n2,1 P\n(1,2) N", Options{}, "wrong-label 1,2 | wrong-label 1,2", "not proved"},
		{"each branch of a tree has its own premise", `digraph { a [label="1,2 P"]; b [label="1,1 P"]; c [label="1,3 P"]; d [label="1,1 N"]; a -> b; c -> d }`,
			Options{}, "wrong-label 1,2 | wrong-label 1,1 | ~wrong-label 1,3", ""},
		{"the mex", "3 g=2 -> 1 g=1; 0 g=0", Options{}, "wrong-grundy 3", "mex{0,1,2} = 3; its move to 2, of value 2, was missed"},
		{"a long mex", "20 *3", Options{}, "wrong-grundy 20", "mex{0,...,19} = 20"},
		{"a Grundy value follows", "2 g=1 -> 1 g=0; 0 g=0\n1 -> 0", Options{}, "wrong-grundy 1 | ~wrong-grundy 2", "follows from the wrong label at 1"},
		{"an outcome follows from a Grundy value", "1,1 N -> 1 g=0", Options{}, "wrong-grundy 1 | ~wrong-label 1,1", ""},
		{"a missed value is a first mistake", "4 g=1 -> 3 g=2; 0 g=0", Options{}, "wrong-grundy 4 | wrong-grundy 3", ""},
		{"Grundy values in misère play", "play: misere\n1 g=1", Options{}, "wrong-grundy 1", "belong to normal play"},
		{"remoteness", "1,1 r=4 -> 1 r=3 -> 0 r=0", Options{}, "wrong-label 1 | ~wrong-label 1,1", "has remoteness 1, not 3"},
		{"a false draw", "2 D", Options{}, "wrong-label 2", "2 is N, not D"},
		{"huge piles", "4000000000,1 P -> 7,1\n4000000000 g=3", Options{}, "wrong-label 1,4000000000 | wrong-grundy 4000000000", "its move to (1,1)"},
	} {
		t.Run(r.name, func(t *testing.T) {
			result := judged(t, r.drawing, r.options)
			var errs []string
			for _, f := range result.Findings[:result.Errors] {
				errs = append(errs, brief(f))
			}
			if got := strings.Join(errs, " | "); got != r.want || !strings.Contains(words(result), r.says) {
				t.Errorf("got  %s\nwant %s, with %q in\n%s", got, r.want, r.says, words(result))
			}
		})
	}
}

func TestProofs(t *testing.T) {
	proof, complete := Options{Expect: Proof}, Options{Expect: Complete}
	without := func(old, replacement string) string { return strings.Replace(proofOf22, old, replacement, 1) }
	testRows(t, []row{
		{"a proof", proofOf22, proof, "proved", "The start (2,2) is proved to be P."},
		{"a proof is not complete", proofOf22, complete, "missing-move 1,2>2 | missing-move 1,2>1 | missing-move 2>1 | proved", "Nothing false, but 3 gaps"},
		{"one line", "6 N", Options{}, ".unjustified 6", "1 position, 0 arrows and 1 label drawn.\nThe start 6 is not proved."},
		{"one line is no proof", "6 N", proof, "missing-move 6>0 | unjustified 6", ""},
		{"no single move is missing", "3,5,7 N", proof, "unjustified 3,5,7", "needs an arrow to a position labelled P"},
		{"the deepest gap", without(" -> (1) N -> (0) P", "\n0 P"), Options{}, ".missing-move 1,1>1 | .unjustified 1,1", ""},
		{"goes on", without("(1) N -> (0) P", "...\n0 P"), Options{}, ".unjustified 1,1", ""},
		{"goes on is no proof", without("(1) N -> (0) P", "...\n0 P"), proof, "missing-move 1,1>1 | unjustified 1,1", ""},
		{"an unlabelled follower", without("(1) N", "(1)"), Options{}, ".unjustified 1,1", "(1), which has no label"},
		{"an unlabelled follower in a proof", without("(1) N", "(1)"), proof, "missing-label 1", ""},
		{"the end needs its label", without("(0) P", "(0)"), proof, "missing-label 0", ""},
		{"a wrong label is the only fault", without("(1) N", "(1) P"), proof, "wrong-label 1", ""},
		{"what the proof does not need", "2 N -> 1; 0 P", proof, "proved", ""},
		{"the most promising arrow", "3,5,7 N -> 3,5,6 P; 3,4,7 P; 2,5,7", Options{Expect: Proof, Known: condition(t, "z == 6")}, "proved", ""},
		{"the arrow nearest to a proof", "game: wythoff\n2,2 N -> 1,2; 0,0", proof, "missing-label 0,0", ""},
		{"Grundy values prove", "1,1 *0 -> 1 *1 -> 0 *0", proof, "proved", ""},
		{"a false value proves nothing", "1 *2 -> 0 *0", proof, "wrong-grundy 1", "not proved"},
		{"known", "1,1,2 N -> 1,1 P", Options{Expect: Proof, Known: condition(t, "count <= 2")}, "proved", "taking count <= 2 as known"},
		{"known is still judged", "1,1,2 N -> 1,2 P", Options{Known: condition(t, "count <= 2")}, "wrong-label 1,2", ""},
		{"known ends a complete drawing", "1,1,1 N -> 1,1 P", Options{Expect: Complete, Known: condition(t, "x == 0")}, "proved", ""},
		{"undrawn positions have moves", "2 N -> 0 P", complete, "missing-move 2>1 | missing-move 1>0 | proved", "nor is 1 itself"},
		{"complete needs labels", "1 -> 0 P", complete, "missing-label 1", ""},
		{"the start is not drawn", "start: 2\n0 P", proof, "missing-label 2 | .unreachable 0", "the start 2 is not in the drawing"},
		{"misère", "play: misere\n1 P -> 0 N", proof, "proved", "misère play"},
	})
}

func TestCycles(t *testing.T) {
	// a wins by moving to the end, so b, which can only move to a, loses. The rest draw.
	game := Flags{Game: gameFile(t, "a -> b; z\nb -> a\nc -> e; a\ne -> c\nf -> g -> f")}
	partial, proof := Options{Flags: game}, Options{Flags: game, Expect: Proof}
	testRows(t, []row{
		{"a circle proves no win", "b P -> a N -> b", partial, ".unjustified a", "round in a circle"},
		{"a circle is no proof", "a N -> b P -> a", proof, "unjustified a", ""},
		{"a way out", "a N -> b P -> a\na -> z P", proof, "proved", ""},
		{"a circle proves a draw", "c D -> e D -> c\nc -> a N -> z P", proof, "proved", "proved to be D"},
		{"a draw with a gap", "c D -> e D -> c\nc -> a N", partial, ".unjustified a", ""},
		{"a draw with a move missing", "e D -> c D -> e", proof, "missing-move c>a | unjustified c", "a D needs every move"},
		{"one of a circle is first", "f N -> g P -> f", partial, "wrong-label f | ~wrong-label g", "by moving to g"},
		{"no Grundy value", "f g=0", partial, "wrong-grundy f", "round a cycle"},
		{"no remoteness", "f r=2", partial, "wrong-label f", "has no remoteness"},
	})
}

func TestHints(t *testing.T) {
	for _, r := range []row{
		{"misère", "2 N -> 1 P -> 0 N", Options{}, "misere", "--misere"},
		{"the end forgotten", "game: divisors\n{3,7,21} N -> {3,7} N -> {3} P; {7} P", Options{}, "misere", "its move to {} was missed"},
		{"normal play", "play: misere\n2 N -> 1 N -> 0 P", Options{}, "misere", "fit normal play"},
		{"swapped", "2,2 N -> 2 P", Options{}, "swapped", "swapped throughout"},
		{"one label is not a swap", "2,2 N", Options{}, "", ""},
		{"a slip", "2,2 N -> 2 N", Options{}, "", ""},
		{"ordered", "2,2 -> 1,2; 2,1", Options{}, "ordered", "(1,2) and (2,1)"},
		{"any order", "2,3 -> 2,1\n2,2 -> 2,1\n1,3 -> 3,0\n3,1 -> 1,1", Options{}, "", ""},
		{"splits in any order", "game: grundy\n5/2 -> 4/1/2\n6/1 -> 4/2/1", Options{}, "", ""},
		{"splits in both orders", "game: grundy\n3 -> 1/2; 2/1", Options{}, "ordered", ""},
		{"a failed search", "game: kayles\n70 P", Options{Limits: graph.Limits{Positions: 1000}}, "", ""},
	} {
		result := judged(t, r.drawing, r.options)
		var kinds []string
		for _, h := range result.Hints {
			kinds = append(kinds, string(h.Kind))
		}
		if got := strings.Join(kinds, " "); got != r.want || !strings.Contains(words(result), r.says) {
			t.Errorf("%s: got the hints %q, want %q, with %q in\n%s", r.name, got, r.want, r.says, words(result))
		}
	}
}

func TestMissingMovesStop(t *testing.T) {
	for _, expect := range []Expect{Partial, Proof, Complete} {
		result := judged(t, "4000000000,4000000000 P", Options{Expect: expect})
		if len(result.Findings) != mostMissing+1 || !result.Truncated || len(result.Grouped()) != 2 {
			t.Errorf("%s: got %d findings in %d groups, truncated %v", expect, len(result.Findings), len(result.Grouped()), result.Truncated)
		}
	}
	if result := judged(t, "100,100 P", Options{}); result.Truncated {
		t.Error("exactly 100 missing moves were called truncated")
	}
}

func TestNoSpoilers(t *testing.T) {
	const homework = "3,5,7 N -> 3,5,6; 3,5,5 P; 1,1\n3,5,5 -> 3,4,5 g=7"
	for _, expect := range []Expect{Partial, Proof, Complete} {
		result := judged(t, homework, Options{Expect: expect, NoSpoilers: true})
		said := words(result)
		for _, answer := range []string{"(5,5)", "is N", "value 2", "mex", "two piles", "should"} {
			if strings.Contains(said, answer) {
				t.Errorf("%s: %q is given away in\n%s", expect, answer, said)
			}
		}
		for _, f := range result.Findings {
			if f.To != "" && f.Kind != IllegalMove || expect != Complete && f.Position == "3,5,6" {
				t.Errorf("%s: %s gives a move away", expect, brief(f))
			}
		}
		if result.OK() || !strings.Contains(said, "the label P of (3,5,5) is wrong") {
			t.Errorf("%s: the mistake is not pointed out in\n%s", expect, said)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, r := range []row{
		{drawing: "Homework 3", says: "nothing to check"},
		{drawing: "6", says: "nothing to check"},
		{drawing: "game: file:rules.txt\na -> b", says: "may not open another file"},
		{drawing: "game: nim + file:rules.txt\na -> b", says: "may not open another file"},
		{drawing: "game: nym\n1 -> 0", says: "did you mean nim"},
		{drawing: "start: x\n1 -> 0", says: `the start "x"`},
		{drawing: "1 -> 0", options: Options{Expect: "all"}, says: "partial, proof or complete"},
		{drawing: "game: chomp\n2 -> 1", options: Options{Known: condition(t, "x == 0")}, says: "not piles"},
	} {
		if _, err := try(t, r.drawing, r.options); err == nil || !strings.Contains(err.Error(), r.says) {
			t.Errorf("%q: got %v, want an error with %q", r.drawing, err, r.says)
		}
	}
	if _, err := try(t, "10^30 -> 0", Options{}); !errors.Is(err, piles.ErrTooLarge) {
		t.Errorf("a huge pile gave %v", err)
	}
	_, err := try(t, "game: chomp\n5x6 N", Options{Limits: graph.Limits{Positions: 20}})
	if _, ok := errors.AsType[*graph.LimitError](err); !ok {
		t.Errorf("a game past the limit gave %v", err)
	}
}

func TestMessagesArePrintable(t *testing.T) {
	said := words(judged(t, `"\u001b[2Jtitle"`+"\n"+`1 -> "\u001b]0;x\u0007\u202e"`, Options{}))
	if strings.ContainsAny(said, "\x1b\a\u202e") {
		t.Errorf("control characters in %q", said)
	}
}
