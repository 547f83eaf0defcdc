package main

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// The licences of what go-graphviz compiled into its WebAssembly. Its module
// does not carry them.
//
//go:embed licenses
var inGraphviz embed.FS

const preface = `nimgraph contains the software and fonts below, each under its own licence.

Portions of this software are copyright The FreeType Project (www.freetype.org).
All rights reserved. Freetype-Go is used under the FreeType License.
`

type module struct{ path, version, folder string }

// linked returns the other modules that the program is built from.
func linked(p platform) ([]module, error) {
	out, err := p.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	var modules []module
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(out, "\n"))) {
		if fields := strings.SplitN(line, " ", 3); len(fields) == 3 {
			modules = append(modules, module{fields[0], fields[1], fields[2]})
		}
	}
	return modules, nil
}

// notices gathers the licences of everything in the program.
func notices(p platform) ([]byte, error) {
	modules, err := linked(p)
	if err != nil {
		return nil, err
	}
	toolchain, err := p.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	b := bytes.NewBufferString(preface)
	if err := quoteLicenses(b, "Graphviz and its libraries", inGraphviz); err != nil {
		return nil, err
	}
	for _, m := range append(modules, module{"Go", version, root}) {
		if err := quoteLicenses(b, m.path+" "+m.version, os.DirFS(m.folder)); err != nil {
			return nil, err
		}
	}
	return b.Bytes(), nil
}

func quoteLicenses(b *bytes.Buffer, owner string, source fs.FS) error {
	var names []string
	for _, pattern := range []string{
		"LICEN[SC]E*", "Licen[sc]e*", "COPYING*", "NOTICE*", "PATENTS",
		"licenses/*", "THIRD_PARTY_LICENSES/*", "font/gofont/ttfs/README",
	} {
		found, err := fs.Glob(source, pattern)
		if err != nil {
			return err
		}
		names = append(names, found...)
	}
	if len(names) == 0 {
		return fmt.Errorf("%s has no licence file, so it cannot be handed on", owner)
	}
	for _, name := range names {
		text, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		fmt.Fprintf(b, "\n%s\n%s: %s\n%[1]s\n\n%[4]s\n", strings.Repeat("=", 80), owner, name, bytes.TrimSpace(text))
	}
	return nil
}
