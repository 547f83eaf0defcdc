package drawing

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"
)

// Colors maps a lower-case colour name or #hex code to "P", "N" or "D".
type Colors map[string]string

var colorName = regexp.MustCompile(`^(#[0-9a-f]{3}|#[0-9a-f]{6}|#[0-9a-f]{8}|[a-z][a-z0-9!._ -]*)$`)

// ParseColors reads a list such as "red=N,black=P". An empty text gives nil.
func ParseColors(text string) (Colors, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	colors, seen := Colors{}, Colors{}
	for _, item := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if strings.TrimSpace(item) == "" {
			continue
		}
		name, word, _ := strings.Cut(item, "=")
		name = strings.ToLower(strings.TrimSpace(name))
		outcome := outcomeOf(strings.TrimSpace(word))
		if outcome == "" || !colorName.MatchString(name) {
			return nil, fmt.Errorf("%s is not a colour with its label: write a name or #hex code, then =P, =N or =D, as in red=N,black=P", excerpt(item))
		}
		if was := seen[canonicalColor(name)]; was != "" && was != outcome {
			return nil, fmt.Errorf("the colour %s is given both %s and %s: keep one", name, was, outcome)
		}
		colors[name], seen[canonicalColor(name)] = outcome, outcome
	}
	if len(colors) == 0 {
		return nil, errors.New("no colour is named: write, for example, red=N,black=P")
	}
	return colors, nil
}

// canonicalColor makes red, #f00 and #FF0000 equal.
func canonicalColor(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if c, ok := colornames.Map[name]; ok {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	switch {
	case len(name) == 4 && name[0] == '#':
		return string([]byte{'#', name[1], name[1], name[2], name[2], name[3], name[3]})
	case len(name) == 9 && name[0] == '#':
		return name[:7]
	}
	return name
}

func (c Colors) canonical() Colors {
	out := Colors{}
	for _, name := range slices.Sorted(maps.Keys(c)) {
		if outcome := outcomeOf(c[name]); outcome != "" {
			out[canonicalColor(name)] = outcome
		}
	}
	return out
}

// outcome looks a colour up in canonical Colors. TikZ's red!20 is a red.
func (c Colors) outcome(name string) string {
	if outcome := c[canonicalColor(name)]; outcome != "" {
		return outcome
	}
	base, _, _ := strings.Cut(name, "!")
	return c[canonicalColor(base)]
}

// A paint holds a node's colours, the most telling first; "" is the default.
type paint [3]string

const (
	paintFill = iota
	paintOutline
	paintText
)

func (p *paint) set(part int, color string) {
	if color = strings.ToLower(strings.TrimSpace(color)); color == "none" || color == "transparent" {
		color = ""
	}
	p[part] = strings.Clone(color[:min(len(color), 60)])
}

// labelByColor turns the colours of the drawn positions into labels, and
// reports whether they differ.
func (b *builder) labelByColor(nodes []*node) bool {
	var varies [len(paint{})]bool
	for _, n := range nodes {
		for part, color := range n.paint {
			varies[part] = varies[part] || color != nodes[0].paint[part]
		}
	}
	if len(b.colors) > 0 && b.painted {
		for _, n := range nodes {
			b.labelOneByColor(n, varies)
		}
	}
	return slices.Contains(varies[:], true)
}

func (b *builder) labelOneByColor(n *node, varies [len(paint{})]bool) {
	// A colour that sets nodes apart says more than one they all share.
	outcome, unknown := "", ""
	for _, telling := range []bool{true, false} {
		for part, color := range n.paint {
			if color == "" || varies[part] != telling || outcome != "" || unknown != "" && !telling {
				continue
			}
			if outcome = b.colors.outcome(color); outcome == "" && telling && canonicalColor(color) != "#ffffff" {
				unknown = color
			}
		}
	}
	written := slices.ContainsFunc(n.Labels, func(l Label) bool { return l.Kind == Outcome })
	switch {
	case outcome != "" || written:
	case unknown != "":
		b.note("some nodes have a colour that was given no meaning, so it was not read as a label")
	case n.paint[paintFill] == "" && varies[paintFill] && b.colors.outcome("white") != "":
		outcome = b.colors.outcome("white")
	case n.paint[paintOutline] == "" || n.paint[paintText] == "":
		outcome = b.colors.outcome("black") // what is not coloured is drawn in black
	}
	if outcome != "" {
		b.label(n, n.Line, Label{Outcome: outcome})
	}
}
