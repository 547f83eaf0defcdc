// Release builds the archives that are handed to people who do not have Go: one
// for each of Linux, macOS and Windows on amd64 and arm64. From the top of the
// repository:
//
//	go run ./cmd/internal/release [-version 1.0.0] [-only linux/amd64]
package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const program = "nimgraph/cmd/nimgraph"

type platform struct{ os, arch string }

func (p platform) String() string { return p.os + "/" + p.arch }

func platforms() []platform {
	return []platform{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
	}
}

func main() {
	version := flag.String("version", "", "the `version` that the program reports (default: git describe)")
	only := flag.String("only", "", "build for one `os/arch` alone")
	folder := flag.String("o", ".dist", "the `folder` for the archives")
	flag.Parse()
	if err := release(cmp.Or(*version, describe()), *only, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func describe() string {
	out, _ := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	return cmp.Or(strings.TrimSpace(string(out)), "development")
}

func release(version, only, folder string) error {
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(version) {
		return fmt.Errorf("the version %q cannot be part of a file's name; use one like 1.0.0", version)
	}
	wanted := slices.DeleteFunc(platforms(), func(p platform) bool { return only != "" && only != p.String() })
	if len(wanted) == 0 {
		return fmt.Errorf("-only %s: choose one of %v", only, platforms())
	}
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("%w; run this from the top of the repository", err)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range wanted {
		name, archive, err := p.pack(version, manual)
		if err != nil {
			return fmt.Errorf("%v: %w", p, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Printf("%s (%.1f MB)\n", filepath.Join(folder, name), float64(len(archive))/1e6)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// readManual returns the README, and the pages and examples that it refers to.
func readManual(root fs.FS) ([]entry, error) {
	var entries []entry
	for _, top := range []string{"README.md", "docs", "examples"} {
		err := fs.WalkDir(root, top, func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() || strings.HasSuffix(name, "_test.go") {
				return err
			}
			data, err := fs.ReadFile(root, name)
			entries = append(entries, entry{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (p platform) pack(version string, manual []entry) (name string, archive []byte, err error) {
	binary, err := p.build(version)
	if err != nil {
		return "", nil, err
	}
	text, err := notices(p)
	if err != nil {
		return "", nil, err
	}
	command, extension, write := "nimgraph", ".tar.gz", tarball
	if p.os == "windows" {
		command, extension, write = "nimgraph.exe", ".zip", zipped
	}
	top := fmt.Sprintf("nimgraph-%s-%s-%s", version, p.os, p.arch)
	archive, err = write(top, append([]entry{{command, 0o755, binary}, {"NOTICES.txt", 0o644, text}}, manual...))
	return top + extension, archive, err
}

func (p platform) build(version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "nimgraph-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	binary := filepath.Join(folder, "nimgraph")
	if _, err := p.goTool("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", binary, program); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, exit.Stderr)
	}
	return strings.TrimSpace(string(out)), err
}
