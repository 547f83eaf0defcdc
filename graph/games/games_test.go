package games_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/graph/piles"
)

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "%!") {
		t.Errorf("%.60q: got the error %v, want %q in it", input, err, want)
	}
}

func TestCanonicalNames(t *testing.T) {
	for spec, want := range map[string]string{
		" Nim ": "nim", "Chomp+NIM": "chomp + nim", "subtraction: {4, 1,3,3}": "subtraction:1,3,4",
		"subtraction:5..6, 1 .. 4,9": "subtraction:1..6,9", "Subtraction:Primes": "subtraction:primes",
		"octal:.1370": "octal:0.137", "octal:4": "octal:4.0", "poset:c > b>a, a<c, z": "poset:a<b,b<c,z",
		"rule:[n+1-2]+nim": "rule:[n+1-2] + nim", "rule:n+1 + rule:n + floor(n/2)": "rule:n+1 + rule:n + floor(n/2)",
	} {
		if got := newGame(t, spec, games.Settings{}).Name(); got != want {
			t.Errorf("%q is named %q, want %q", spec, got, want)
		}
	}
}

func TestBadSpecs(t *testing.T) {
	for spec, want := range map[string]string{
		"": "the games are nim, subtraction:SET", "chess": "the games are", "kales": "did you mean kayles?",
		"whytoff": "wythoff", "subtract:1,2": "subtraction:SET", "nim + chmop": "did you mean chomp?", "nim +": "missing beside a +",
		"nim:3": "takes nothing after a colon", "subtraction": "write subtraction:SET",
		"subtraction:0,1": "it has a 0", "subtraction:0..3": "it has a 0", "subtraction:-1": "negative", "subtraction:{}": "it is empty",
		"subtraction:1.5": `"1.5" is not a whole number`, "subtraction:cubes": "squares, powers2", "subtraction:5..2": "backwards",
		"subtraction:99999999999999999999": "past 10^18",
		"octal:0.79":                       "has a '9'", "octal:77": "did you mean 0.77?", "octal:1.7": "begins with 1", "octal:0.0": "no move",
		"rule:[n-1": "does not compile", "rule:[m-1]": "unknown name m",
		"poset:a<b<c,c<a": "c<a closes a cycle", "poset:a<a": "cycle", "poset:a<": "not a relation", "poset:a<=b": "not a relation", "poset:{}": "no elements",
		"file:testdata/none.txt": `"testdata/none.txt" cannot be used`, "file:testdata": `"testdata" cannot be used`,
	} {
		_, err := games.New(spec, games.Settings{})
		wantError(t, spec, err, want)
	}
}

func TestParse(t *testing.T) {
	for _, c := range [][]string{ // a game, a canonical text, and other ways to write it
		{"nim", "1,2,3", "(1, 2, 3)", "{3,2,1}", "[1 2 3]", "3/1/2", "Nim(1,2,3)", "1，2，3", "0,1,2,3"},
		{"nim", "0", "()", "∅", "0,0"},
		{"kayles", "5", "Kayles(5)"},
		{"wythoff", "0,3", "(3,0)", "Wythoff(3, 0)", "3/0"},
		{"wythoff", "0,0", "0", "()"},
		{"chomp", "3,3", "2x3", "2 × 3", "2X3", "(2x3)", "Chomp(2,3)", "chomp(2x3)", "(3,3,0)", "3/3", "{3,3}"},
		{"poset:a<v2<v10", "{a,v2,v10}", "v10 v2 a", "(a, v2, v10)", "Poset{a,v2,v10}"},
		{"poset:a<b", "{}", "∅", "{ }"},
		{"divisors", "{2,3,4,6,12}", "12", "Divisors(12)", "12,6,4,3,2", "(2, 3, 4, 6, 12)"},
		{"divisors", "{12}", "(12)", "Divisors{12}"},
		{"divisors", "{}", "1", "∅"},
		{"divisors", "{1000000000039}", "1000000000039"},
		{"graphchomp", "a,b-c,b-v10,d,v2-v10", "d, c – b, v10-b, v10-v2, a, b", "{c-b-v10-v2,a,d}"},
		{"graphchomp", "{}", "∅"},
		{"hackenbush", "0-1,1-1,1-2,1-2,2-10", "(10-2, 0-1-1-2-1)"},
		{"hackenbush", "0", "{}", "(0)"},
		{"chomp + nim", "2,2 + 3,4", "2x2+4,3", "2,2 + (3,4)", "Chomp(2,2) + Nim(3,4)", "(2,2 + 3,4)", "2x2 ＋ {3,4}"},
	} {
		game := newGame(t, c[0], games.Settings{})
		for _, text := range c[1:] {
			if got := game.Format(parse(t, game, text)); got != c[1] {
				t.Errorf("%s reads %q as %s, want %s", c[0], text, got, c[1])
			}
		}
	}
}

func TestBadPositions(t *testing.T) {
	for _, c := range [][3]string{
		{"nim", "1,-2", `"-2" is negative`}, {"nim", "1.5", "not a whole number"}, {"nim", "one", "not a number"},
		{"nim", "Chomp(2,2)", "but the game is nim"}, {"nim", "1,2 + 3", "a + joins the parts of a sum"},
		{"chomp", "2x2 + 3", "a + joins"}, {"hackenbush", "0-1 + 0-1", "a + joins"},
		{"wythoff", "1,2,3", "two numbers, not 3"}, {"euclid", "0,3", "stay positive"},
		{"chomp", "0x3", "a side of the board is 0"}, {"chomp", "2,3", "did you mean the board 2x3"}, {"chomp", "3,0,1", "grow from 0 to 1"},
		{"chomp", "0", "ends at 1"}, {"chomp", "2x3x4", "two sides"}, {"chomp", "Chomp(3,2,1)", "two sides"}, {"chomp", "big", "rows x columns"},
		{"chomp", "2x-3", "negative"}, {"chomp", "1000000000x1000000000", "the limit is 1000"},
		{"poset:a<b", "{a,z}", `"z" is not an element`},
		{"divisors", "0", "not positive"}, {"divisors", "{2,x}", "not a number"}, {"divisors", "1000036000099", "too hard"},
		{"divisors", "897612484786617600", "the limit is 1000"},
		{"graphchomp", "a-a", "loop"}, {"graphchomp", "a-b,b-a", "twice"}, {"graphchomp", "a-", "not an edge"}, {"graphchomp", "a->b", "not an edge"},
		{"hackenbush", "0-1,2-3", "2-3 is not joined to the ground"}, {"hackenbush", "1-1", "not joined"},
		{"hackenbush", "0-a", "not an edge"}, {"hackenbush", "0-1,2", "not an edge"}, {"hackenbush", strings.Repeat("0-1,", 1001), "the limit is 1000"},
		{"chomp + nim", "2x2", "has 2 parts, but this position has 1"}, {"chomp + nim", "1 + 1 + 1", "this position has 3"},
		{"chomp + nim", "Nim(3) + Chomp(2,2)", "in part 1 (chomp), it is written as a position of Nim"},
	} {
		_, err := newGame(t, c[0], games.Settings{}).Parse(c[1])
		wantError(t, c[1], err, c[2])
	}
	for _, sample := range samples {
		for _, text := range []string{"", " ", "(", "+", "-", "\xff", `"`, "(()"} {
			if p, err := newGame(t, sample.spec, games.Settings{}).Parse(text); err == nil {
				t.Errorf("%s reads %q as %v", sample.spec, text, p)
			}
		}
	}
	if _, err := newGame(t, "nim + wythoff", games.Settings{}).Parse("1 + 1,10^30"); !errors.Is(err, piles.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

func TestWords(t *testing.T) {
	for _, c := range [][4]string{
		{"nim", "2,5", "2,2", "take 3 from the pile of 5"},
		{"nim", "2,5", "1,1", "it changes two piles"},
		{"subtraction:1,3,4", "4000000000", "3999999998", "2 is not in {1,3,4}"},
		{"subtraction:primes", "10^18", "0", "is not a prime"},
		{"subtraction:squares", "10^18", "0", "take 1000000000000000000 from"},
		{"kayles", "7", "2,3", "take 2 from the pile of 7 and split the rest into 2 and 3"},
		{"dawson", "7", "6", "leaves one pile, but taking 1 must leave nothing"},
		{"grundy", "6", "3,3", "into equal piles"},
		{"lasker", "6", "1,3", "both takes and splits"},
		{"rule:[n+1]", "6", "7", "add 1 to the pile of 6"},
		{"wythoff", "3,5", "1,3", "take 2 from both piles"},
		{"wythoff", "3,5", "1,2", "it takes 2 from one pile and 3 from the other"},
		{"euclid", "7,25", "4,7", "take 21, which is 3 × 7, from 25"},
		{"euclid", "7,25", "5,7", "20 is not a multiple of 7"},
		{"chomp", "2x3", "3,1", "bite at row 2, column 2"},
		{"chomp", "2x3", "2,1", "biting at row 1, column 3 leaves 2 in row 2, not 1"},
		{"divisors", "12", "{3}", "remove 2 and its multiples"},
		{"divisors", "12", "{3,4}", "it removes 2 but leaves 4, which is a multiple of it"},
		{"poset:a<b,c", "a,b,c", "a", "it removes both b and c"},
		{"graphchomp", "a-b-c", "a,c", "remove vertex b with its edges"},
		{"graphchomp", "a-b-c", "a,b-c", "remove edge a-b"},
		{"hackenbush", "0-1-2-3", "0-1", "cut the edge 1-2"},
		{"hackenbush", "0-1,0-2", "0", "it removes 0-1, 0-2, and no single cut does that"},
		{"chomp + nim", "2x2 + 3", "2x2 + 1", "take 2 from the pile of 3 (part 2, nim)"},
		{"chomp + nim", "2x2 + 3", "2,1 + 1", "it changes parts 1 and 2"},
	} {
		game := newGame(t, c[0], games.Settings{})
		if move, err := graph.Narrate(game, parse(t, game, c[1]), parse(t, game, c[2])); err != nil || !strings.Contains(move.Words, c[3]) {
			t.Errorf("%q: got %+v, %v", c, move, err)
		}
	}
}

func TestTraits(t *testing.T) {
	for spec, want := range map[string]graph.Traits{
		"nim":                    {Piles: true, Ordered: true, Finite: true},
		"euclid":                 {Piles: true, Ordered: true, Finite: true},
		"rule:n-1":               {Piles: true, Ordered: true},
		"hackenbush":             {Finite: true, Pictorial: true},
		"divisors":               {Finite: true},
		"file:testdata/loop.txt": {},
		"chomp + rule:n-1":       {Ordered: true, Pictorial: true},
	} {
		if got := graph.TraitsOf(newGame(t, spec, games.Settings{Ordered: true})); got != want {
			t.Errorf("%s: got %+v, want %+v", spec, got, want)
		}
	}
}

func TestInfer(t *testing.T) {
	for start, want := range map[string]string{
		"1,2,3": "nim", "": "nim", "+3": "nim", "Kayles(5)": "kayles", "Chomp(2,2) + Nim(3,4)": "chomp + nim", "3+Wythoff(1,2)": "nim + wythoff",
	} {
		if got := games.Infer(start); got != want {
			t.Errorf("%q implies %q, want %q", start, got, want)
		}
	}
}

func TestUsesFile(t *testing.T) {
	for spec, want := range map[string]bool{
		"file:a": true, " FILE :a": true, "nim+file:a": true, "rule:n-1+File:a": true, "nim + file:a(+ nim": true,
		"nim": false, "poset:file<b": false, "": false,
	} {
		if got := games.UsesFile(spec); got != want {
			t.Errorf("%q: got %v", spec, got)
		}
	}
}

func TestHugeGamesMeetTheLimits(t *testing.T) {
	for _, c := range [][2]string{
		{"nim", "4000000000"}, {"nim", "1000,1000,1000,1000"}, {"subtraction:1", "4000000000"}, {"subtraction:primes", "4000000000"},
		{"subtraction:squares", "10^18"}, {"kayles", "10^18"}, {"grundy", "10^18"}, {"lasker", "10^18"}, {"rule:[n+1]", "1"},
		{"wythoff", "10^18,10^18"}, {"euclid", "1,10^18"}, {"chomp", "900x900"}, {"chomp", "2x10^18"}, {"divisors", "720720"},
		{"nim + nim", "4000000000 + 4000000000"},
	} {
		game := newGame(t, c[0], games.Settings{})
		_, err := graph.Build(game, parse(t, game, c[1]), graph.Limits{Positions: 10000})
		if _, ok := errors.AsType[*graph.LimitError](err); !ok {
			t.Errorf("%q: got %v, want a limit", c, err)
		}
	}
}

func TestRuleErrorsStopTheSearch(t *testing.T) {
	for spec, want := range map[string]string{"rule:[n/2]": "at n = 3: 1.5 is a fraction", "rule:[2*n]": "past 10^18"} {
		_, err := graph.Build(newGame(t, spec, games.Settings{}), graph.Position{6}, graph.Limits{})
		wantError(t, spec, err, want)
	}
}

func TestOptionsAllocateOnceAPosition(t *testing.T) {
	for spec, most := range map[string]float64{"nim": 3, "chomp": 1} {
		game := newGame(t, spec, games.Settings{})
		p, yield := parse(t, game, "90,80,70"), func(graph.Position) bool { return true }
		if got := testing.AllocsPerRun(10, func() { _ = game.Options(p, yield) }); got > most {
			t.Errorf("%s allocates %v times", spec, got)
		}
	}
}

func TestGraphChompParsesConcurrently(t *testing.T) {
	game := newGame(t, "graphchomp", games.Settings{})
	var wg sync.WaitGroup
	for _, name := range strings.Fields("b c d e f g h i") {
		wg.Go(func() {
			want := "a-" + name + "," + name + "-z" + name
			if p, err := game.Parse(want); err != nil || game.Format(p) != want || !slices.IsSorted(p) {
				t.Errorf("%s: got %v, %v", want, p, err)
			}
		})
	}
	wg.Wait()
}

func BenchmarkBuild(b *testing.B) {
	for _, c := range [][2]string{{"nim", "20,25,30,35"}, {"chomp", "10x10"}, {"divisors", "720"}, {"kayles", "40"}} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				explore(b, c[0], c[1])
			}
		})
	}
}
