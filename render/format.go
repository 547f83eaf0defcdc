package render

import (
	"fmt"
	"slices"
	"strings"
)

// Format is a kind of file, named as its extension is.
type Format string

// The formats.
const (
	SVG  Format = "svg"
	PNG  Format = "png"
	PDF  Format = "pdf"
	TeX  Format = "tex"
	HTML Format = "html"
	DOT  Format = "dot"
	JSON Format = "json"
	Text Format = "txt"
)

// Formats returns all the formats.
func Formats() []Format { return []Format{SVG, PNG, PDF, TeX, HTML, DOT, JSON, Text} }

// ParseFormat reads a format's name or a file's extension, in either case.
func ParseFormat(name string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(name, ".")))
	if other, ok := map[Format]Format{"text": Text, "gv": DOT, "tikz": TeX, "htm": HTML}[format]; ok {
		return other, nil
	}
	if !slices.Contains(Formats(), format) {
		return "", fmt.Errorf("there is no format %q; the formats are svg, png, pdf, tex, html, dot, json and txt", name)
	}
	return format, nil
}

// Picture reports whether the format shows a layout, rather than listing a graph.
func (f Format) Picture() bool { return f != DOT && f != JSON && f != Text }

// Binary reports whether the format is unfit for a terminal.
func (f Format) Binary() bool { return f == PNG || f == PDF }
