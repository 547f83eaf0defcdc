package drawing

import (
	"regexp"
	"slices"
	"strings"
)

var outcomeStyle = regexp.MustCompile(`(?i)^([pn])[- _]?(?:pos|position|node|state)?$`)

// styleOutcome returns the outcome that a style such as P or npos is named
// after, or else the one found earlier.
func styleOutcome(name, earlier string) string {
	if m := outcomeStyle.FindStringSubmatch(name); m != nil {
		return strings.ToUpper(m[1])
	}
	return earlier
}

// labelByStyle labels the nodes that have no written label by their styles'
// names. It takes both names to show that N does not just stand for node.
func (b *builder) labelByStyle(nodes []*node) {
	used := func(outcome string) bool {
		return slices.ContainsFunc(nodes, func(n *node) bool { return n.styled == outcome })
	}
	both := used("P") && used("N")
	for _, n := range nodes {
		switch {
		case n.styled == "" || len(n.Labels) > 0:
		case both:
			b.note("styles named P and N were read as labels")
			b.label(n, n.Line, Label{Outcome: n.styled})
		default:
			b.note("a style named " + n.styled + " was not read as a label, since no node has the other: write the labels in the nodes")
		}
	}
}
