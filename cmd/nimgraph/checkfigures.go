package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// markedFigures returns the figure flags of each submission. Of several
// drawings, each gets files of its own: marked.pdf becomes marked-NAME.pdf.
func markedFigures(f figureFlags, submissions []submission) ([]figureFlags, error) {
	figures := slices.Repeat([]figureFlags{f}, len(submissions))
	if len(submissions) > 1 && f.toStdout() {
		return nil, fmt.Errorf("-o - takes one drawing, but there are %d: name a file, as in -o marked.pdf, to get one for each", len(submissions))
	}
	var inputs []os.FileInfo
	for _, s := range submissions {
		if info, err := os.Stat(s.file); err == nil {
			inputs = append(inputs, info)
		}
	}
	taken := map[string]bool{}
	for i, s := range submissions {
		if s.err != nil {
			continue
		}
		name := s.figureName(taken)
		figures[i].targets = slices.Clone(f.targets)
		for k, t := range f.targets {
			if extension := filepath.Ext(t.path); len(submissions) > 1 {
				t.path = strings.TrimSuffix(t.path, extension) + "-" + name + extension
			}
			if old, err := os.Stat(t.path); err == nil && slices.ContainsFunc(inputs, func(input os.FileInfo) bool { return os.SameFile(input, old) }) {
				return nil, fmt.Errorf("-o would replace %s, which is being read; choose another name, or write outside the folder of answers", t.path)
			}
			figures[i].targets[k] = t
		}
	}
	return figures, nil
}

// figureName is the file's own name, made unlike those taken even where
// letter case counts for nothing.
func (s submission) figureName(taken map[string]bool) string {
	base := strings.TrimSuffix(filepath.Base(s.file), filepath.Ext(s.file))
	if s.file == "-" {
		base = "stdin"
	}
	base = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '_'
		}
		return r
	}, base)
	name := base
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}
