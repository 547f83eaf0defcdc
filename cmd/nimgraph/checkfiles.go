package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nimgraph/graph/drawing"
	"nimgraph/label/check"
)

// A submission is one drawing with its judgement, or a file or drawing with
// the reason why it has none.
type submission struct {
	file    string
	line    int  // where the drawing begins
	several bool // the file holds other drawings too
	result  *check.Result
	err     error
}

// at writes a place in the file as editors and compilers do.
func (s submission) at(line int) string {
	name := check.Printable(s.file)
	if s.file == "-" {
		name = "stdin"
	}
	if line == 0 {
		return name
	}
	return fmt.Sprintf("%s:%d", name, line)
}

func (s submission) name() string {
	if s.several {
		return s.at(s.line)
	}
	return s.at(0)
}

// problems lists why the submission could not be judged.
func (s submission) problems() []drawing.Problem {
	if unread, ok := errors.AsType[*drawing.Error](s.err); ok {
		return unread.Problems
	}
	problem := drawing.Problem{Message: strings.Join(strings.Fields(advise(s.err)), " ")}
	if s.several {
		problem.Line = s.line
	}
	return []drawing.Problem{problem}
}

func (s submission) status() int {
	switch {
	case s.err != nil:
		return 2
	case !s.result.OK():
		return 1
	}
	return 0
}

// A grader judges files, and keeps what it finds in the order given.
type grader struct {
	stdin       io.Reader
	checker     *check.Checker
	colors      drawing.Colors
	submissions []submission
	sawFolder   bool
}

func (g *grader) refuse(path string, err error) {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("it cannot be opened: %w", pathError.Err)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such file or folder: name a drawing, or - for standard input")
	}
	g.submissions = append(g.submissions, submission{file: path, err: err})
}

func (g *grader) add(path string) {
	if path == "-" {
		g.read(path, g.stdin)
	} else if info, err := os.Stat(path); err == nil && info.IsDir() {
		g.addFolder(path)
	} else {
		g.addFile(path)
	}
}

func (g *grader) addFolder(folder string) {
	g.sawFolder = true
	before := len(g.submissions)
	g.walk(folder)
	if len(g.submissions) == before {
		g.refuse(folder, errors.New("the folder holds no files: put the drawings in it, one a file"))
	}
}

func (g *grader) walk(folder string) {
	entries, err := os.ReadDir(folder) // sorted by name
	if err != nil {
		g.refuse(folder, err)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case isHidden(entry.Name()):
		case entry.IsDir():
			g.walk(path)
		case err == nil && !info.Mode().IsRegular(): // a pipe would block, and a link may loop
			g.refuse(path, errors.New("it is not a plain file: name it on the command line to have it read"))
		default:
			g.addFile(path)
		}
	}
}

// isHidden recognises what systems and editors leave in a folder unasked.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

func (g *grader) addFile(path string) {
	file, err := os.Open(path)
	if err != nil {
		g.refuse(path, err)
		return
	}
	defer file.Close()
	g.read(path, file)
}

func (g *grader) read(path string, r io.Reader) {
	drawings, err := drawing.Read(path, r, g.colors)
	if err != nil {
		g.refuse(path, err)
	}
	for _, d := range drawings {
		s := submission{file: path, line: d.Line, several: len(drawings) > 1}
		s.result, s.err = g.checker.Check(d)
		g.submissions = append(g.submissions, s)
	}
}
