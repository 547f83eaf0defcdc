package drawing

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

const (
	maxBytes    = 10 << 20
	maxNesting  = 100
	maxProblems = 1000
	// maxFanOut bounds the work that shorthand such as {a b} -> {c d} may ask
	// for, which would otherwise grow with the square of the file's size.
	maxFanOut = 1_000_000
)

const howToType = `type the drawing into a plain text file, one arrow a line, such as "(1,2) N -> (1,1) P"`

// Read decodes and reads one file. The extension of name picks the format; if
// it is unknown, or a .txt file plainly holds DOT, Mermaid or TikZ, the content
// does. Each tikzpicture, DOT graph and fenced Mermaid block is a Drawing of
// its own. With nil colors, colour is no label.
//
// Files may hold up to 10 MB, nested up to 100 deep. Any error is an [*Error].
func Read(name string, r io.Reader, colors Colors) ([]Drawing, error) {
	ext := strings.ToLower(filepath.Ext(name))
	text, refusal := load(ext, r)
	if refusal != "" {
		return nil, &Error{[]Problem{{Message: refusal}}}
	}
	f := &file{colors: colors.canonical()}
	text = f.withoutSkipped(text)
	f.read(formatOf(ext, text), text)
	if len(f.drawings) == 0 && len(f.problems) == 0 {
		f.problem(0, "the file holds no drawing: %s", howToType)
	}
	if len(f.problems) > 0 {
		return nil, f.failure()
	}
	return f.drawings, nil
}

// A file collects what one call of Read finds.
type file struct {
	colors   Colors
	drawings []Drawing
	problems []Problem
	unlisted int // problems beyond maxProblems
	fanOut   int
	stopped  bool // a limit was passed, so readers give up
}

func (f *file) read(format format, text string) {
	switch format {
	case formatDOT:
		readDOT(f, text, 1)
	case formatMermaid:
		readMermaid(f, text, 1)
	case formatMarkdown:
		readMarkdown(f, text)
	case formatTikZ:
		readTikZ(f, text)
	case formatCSV:
		readCSV(f, text)
	default:
		readText(f, text)
	}
}

func (f *file) problem(line int, format string, args ...any) {
	switch {
	case f.stopped:
	case len(f.problems) >= maxProblems:
		f.unlisted++
	default:
		p := Problem{line, fmt.Sprintf(format, args...)}
		if n := len(f.problems); n == 0 || f.problems[n-1] != p {
			f.problems = append(f.problems, p)
		}
	}
}

// stop reports a problem after which reading on is pointless.
func (f *file) stop(line int, format string, args ...any) {
	if !f.stopped {
		f.problems = append(f.problems, Problem{line, fmt.Sprintf(format, args...)})
		f.stopped = true
	}
}

// tooDeep refuses the file if depth is past the limit.
func (f *file) tooDeep(line, depth int) bool {
	if depth > maxNesting {
		f.stop(line, "brackets or groups are nested more than %d deep: close the ones left open, or use fewer", maxNesting)
	}
	return f.stopped
}

// affords charges n expanded items to the file, and refuses it past the limit.
func (f *file) affords(line, n int) bool {
	if f.fanOut += n; f.fanOut > maxFanOut {
		f.stop(line, "the groups, loops or styles here stand for more than a million items: draw a smaller part of the game")
	}
	return !f.stopped
}

func (f *file) failure() *Error {
	slices.SortStableFunc(f.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	problems := slices.Compact(f.problems)
	if f.unlisted > 0 {
		problems = append(problems, Problem{Message: fmt.Sprintf("%d more problems are not listed: is this the right file?", f.unlisted)})
	}
	return &Error{problems}
}

// excerpt quotes a user's text for a message: short, and with no control codes.
func excerpt(s string) string {
	var b strings.Builder
	n := 0
	for _, r := range strings.TrimSpace(s) {
		if n++; n > 50 {
			b.WriteString("...")
			break
		}
		if isControl(r) {
			r = ' '
		}
		b.WriteRune(r)
	}
	return `"` + b.String() + `"`
}
