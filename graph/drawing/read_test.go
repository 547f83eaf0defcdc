package drawing

import (
	"fmt"
	"strings"
	"testing"
)

func TestEncodings(t *testing.T) {
	wide := func(format string) string {
		var b strings.Builder
		for _, c := range "1 N -> 0\r\n" {
			fmt.Fprintf(&b, format, c)
		}
		return b.String()
	}
	const want = "1 @N | 0 | 0>1"
	testReadings(t, "a.txt", []reading{
		{"UTF-8 with a mark", "\ufeff1 N -> 0\r\n", want},
		{"terminal colours", "1 \x1b[1;31mN\x1b[0m -> 0", want},
		{"old Mac lines", "1 N\r1 -> 0\r", want},
		{"Windows-1252", "1\xa0N \x96> 0\x1a", want},
		{"UTF-16LE", "\xff\xfe" + wide("%c\x00"), want},
		{"UTF-16BE", "\xfe\xff" + wide("\x00%c"), want},
		{"UTF-16 without a mark", wide("%c\x00"), want},
	})
}

func TestOtherKindsOfFile(t *testing.T) {
	testRefusals(t, "a.JPG", []refusal{{"extension", "", "0", "one arrow a line"}})
	testRefusals(t, "-", []refusal{
		{"PNG", "\x89PNG\r\n", "0", "picture"},
		{"PDF", "%PDF-1.7", "0", "PDF"},
		{"Word", "PK\x03\x04", "0", "office"},
		{"binary", "abc\x00\x00\x01def", "0", "not a text file"},
	})
}

func TestLimits(t *testing.T) {
	var names strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&names, "n%d ", i)
	}
	testRefusals(t, "-", []refusal{
		{"size", strings.Repeat("a", maxBytes+1), "0", "10 MB"},
		{"text", strings.Repeat("(", 101), "1", "100 deep"},
		{"DOT", "digraph " + strings.Repeat("{", 101), "1", "100 deep"},
		{"Mermaid", "graph TD\na" + strings.Repeat("(", 101), "2", "100 deep"},
		{"TikZ", inPicture(strings.Repeat("{", 101)), "1", "100 deep"},
		{"groups", "digraph { {" + names.String() + "} -> {" + names.String() + "} }", "1", "million"},
		{"loops", inPicture(`\foreach \x in {1,...,999999999} \node {\x};`), "1", "too much"},
	})
	mustRead(t, "-", "digraph "+strings.Repeat("{", 100)+"a"+strings.Repeat("}", 100), nil)
}

func TestColors(t *testing.T) {
	colors, err := ParseColors("Red=N, black=lose")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		`digraph { 1 [color="#FF0000"]; 1 -> 0 }`,
		`digraph { node [style=filled, fillcolor=gray]; 1 [fontcolor=red]; 1 -> 0 }`,
		"graph TD\n1 --> 0\nclassDef hot fill:#f00\nclass 1 hot",
		inPicture(`[hot/.style={fill=red!20}] \node[hot] (a) {1}; \node (b) {0}; \draw[->] (a) -- (b);`),
	} {
		if d := mustRead(t, "-", text, nil)[0]; !d.Colored || summary(d) != "1 | 0 | 0>1" {
			t.Errorf("%s without colours: got %+v", text, d)
		}
		if got := summary(mustRead(t, "-", text, colors)[0]); got != "1 @N | 0 @P | 0>1" {
			t.Errorf("%s: got %s", text, got)
		}
	}
	for _, text := range []string{"1 -> 0", "digraph { 1 [color=pink]; 0 [color=blue]; 1 -> 0 }"} {
		if got := summary(mustRead(t, "-", text, colors)[0]); got != "1 | 0 | 0>1" {
			t.Errorf("%s: got %s", text, got)
		}
	}
	for _, bad := range []string{"red", "red=X", "=P", "#12=P", "red=P,#f00=N", ","} {
		if _, err := ParseColors(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	var text strings.Builder
	for i := range 40 {
		fmt.Fprintf(&text, "(1,2,%d) N -> (1,%d) P\n", i+1, i)
	}
	for b.Loop() {
		if _, err := Read("a.txt", strings.NewReader(text.String()), nil); err != nil {
			b.Fatal(err)
		}
	}
}
