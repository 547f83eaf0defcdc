package drawing

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// summary writes a drawing on one line: headers, nodes, then arrows by index.
func summary(d Drawing) string {
	var parts []string
	for _, h := range [][2]string{{"game", d.Game}, {"start", d.Start}, {"play", d.Play}, {"ordered", d.Ordered}} {
		if h[1] != "" {
			parts = append(parts, h[0]+": "+h[1])
		}
	}
	for _, n := range d.Nodes {
		s := n.Text
		for _, l := range n.Labels {
			s += " @" + []string{l.Outcome, fmt.Sprint("g", l.Value), fmt.Sprint("r", l.Value)}[l.Kind]
		}
		for i, set := range []bool{n.GoesOn, n.Start, n.Aside} {
			if set {
				s += []string{" @on", " @start", " @aside"}[i]
			}
		}
		parts = append(parts, s)
	}
	var arrows []string
	for _, a := range d.Arrows {
		arrows = append(arrows, fmt.Sprintf("%d>%d", a.From, a.To))
	}
	if arrows != nil {
		parts = append(parts, strings.Join(arrows, " "))
	}
	return strings.Join(parts, " | ")
}

func mustRead(t *testing.T, name, text string, colors Colors) []Drawing {
	t.Helper()
	drawings, err := Read(name, strings.NewReader(text), colors)
	if err != nil {
		t.Fatalf("reading %q: %v", text, err)
	}
	return drawings
}

type reading struct{ name, text, want string }

func testReadings(t *testing.T, file string, cases []reading) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for _, d := range mustRead(t, file, c.text, nil) {
				got = append(got, summary(d))
			}
			if got := strings.Join(got, " || "); got != c.want {
				t.Errorf("%s\n got %s\nwant %s", c.text, got, c.want)
			}
		})
	}
}

// A refusal gives the lines of all problems, and a part of the first message.
type refusal struct{ name, text, lines, says string }

func testRefusals(t *testing.T, file string, cases []refusal) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			drawings, err := Read(file, strings.NewReader(c.text), nil)
			var e *Error
			if !errors.As(err, &e) {
				t.Fatalf("got %v, %v; want an *Error", drawings, err)
			}
			var lines []string
			for _, p := range e.Problems {
				lines = append(lines, fmt.Sprint(p.Line))
			}
			if strings.Join(lines, " ") != c.lines || !strings.Contains(e.Problems[0].Message, c.says) {
				t.Errorf("got\n%v\nwant lines %s, saying %q", err, c.lines, c.says)
			}
		})
	}
}

// fuzzReader checks what callers rely on, whatever the input.
func fuzzReader(f *testing.F, file string, readings []reading, refusals []refusal) {
	for _, c := range readings {
		f.Add(c.text)
	}
	for _, c := range refusals {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		drawings, err := Read(file, strings.NewReader(text), Colors{"red": "N"})
		var e *Error
		if err != nil && (!errors.As(err, &e) || len(e.Problems) == 0) || (err == nil) == (len(drawings) == 0) {
			t.Fatalf("got %d drawings and the error %v", len(drawings), err)
		}
		for _, d := range drawings {
			if len(d.Nodes) == 0 {
				t.Fatal("an empty drawing was accepted")
			}
			for _, n := range d.Nodes {
				if n.Text == "" || !utf8.ValidString(n.Text) || n.Line < 1 || n.Line > len(text) || n.Aside && len(n.Labels) > 0 {
					t.Fatalf("bad node %+v", n)
				}
			}
			seen := map[[2]int]bool{}
			for _, a := range d.Arrows {
				ends := [2]int{a.From, a.To}
				if seen[ends] || a.Line < 1 || d.Nodes[a.From].Aside || d.Nodes[a.To].Aside {
					t.Fatalf("bad arrow %+v", a)
				}
				seen[ends] = true
			}
		}
	})
}
