package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestDocsListTheLinkedModules(t *testing.T) {
	page := string(must(os.ReadFile("../../../docs/notices.md"))(t))
	var listed, all []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([^`]+)`").FindAllStringSubmatch(page, -1) {
		listed = append(listed, row[1])
	}
	for _, p := range platforms() {
		for _, m := range must(linked(p))(t) {
			all = append(all, m.path)
			if !slices.Contains(listed, m.path) {
				t.Errorf("docs/notices.md lacks %s, which is linked on %v", m.path, p)
			}
			// A new go-graphviz may embed another Graphviz: see the licenses folder.
			if m.path == "github.com/goccy/go-graphviz" {
				want := "Graphviz " + strings.TrimSpace(string(must(os.ReadFile(m.folder+"/graphviz.version"))(t)))
				if notice := must(inGraphviz.ReadFile("licenses/graphviz.txt"))(t); !strings.Contains(page, want) || !bytes.Contains(notice, []byte(want)) {
					t.Errorf("the notices do not name %s", want)
				}
			}
		}
	}
	for _, path := range listed {
		if !slices.Contains(all, path) {
			t.Errorf("docs/notices.md lists %s, which is not linked", path)
		}
	}
}

func TestNoticesQuoteEveryLicense(t *testing.T) {
	p := platform{"windows", "arm64"}
	text := string(must(notices(p))(t))
	wants := []string{
		"Eclipse Public License - v 1.0", "gitlab.com/graphviz/graphviz", "Expat maintainers", "Rich Felker",
		"SIL OPEN FONT LICENSE", "Bitstream", "The FreeType Project LICENSE", "\nGo go1.",
	}
	for _, m := range must(linked(p))(t) {
		wants = append(wants, "\n"+m.path+" "+m.version+": ")
	}
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if err := quoteLicenses(new(bytes.Buffer), "bare", fstest.MapFS{"main.go": {}}); err == nil {
		t.Error("a module with no licence was accepted")
	}
}

func TestArchivesKeepContentsAndModes(t *testing.T) {
	entries := []entry{{"nimgraph", 0o755, []byte("program")}, {"docs/games.md", 0o644, []byte("# Games")}}
	check := func(want entry, name string, mode fs.FileMode, r io.Reader) {
		t.Helper()
		if data := must(io.ReadAll(r))(t); name != "top/"+want.name || mode != want.mode || !bytes.Equal(data, want.data) {
			t.Errorf("got %s %v %q, want %v", name, mode, data, want)
		}
	}
	zipData := must(zipped("top", entries))(t)
	zipFiles := must(zip.NewReader(bytes.NewReader(zipData), int64(len(zipData))))(t).File
	tarFiles := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(tarball("top", entries))(t))))(t))
	for i, want := range entries {
		check(want, zipFiles[i].Name, zipFiles[i].Mode(), must(zipFiles[i].Open())(t))
		header := must(tarFiles.Next())(t)
		check(want, header.Name, header.FileInfo().Mode(), tarFiles)
	}
	if _, err := tarFiles.Next(); !errors.Is(err, io.EOF) || len(zipFiles) != len(entries) {
		t.Error("an archive has more files than it was given")
	}
}
