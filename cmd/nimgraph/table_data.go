package main

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"nimgraph/graph"
)

// A table may have millions of rows, so its JSON and CSV are written a row at a
// time rather than built as one document.

func (r tableReport) writeJSON(emit func(string) error) error {
	name, err := json.Marshal(r.game.Name())
	if err != nil {
		return err
	}
	period := "null"
	if p := r.Period; p != nil {
		period = fmt.Sprintf(`{"length": %d, "from": %d}`, p.Length, p.From)
	}
	head := fmt.Sprintf("{\n  \"version\": 1,\n  \"game\": %s,\n  \"play\": %q,\n  \"period\": %s,\n  \"rows\": [", name, r.play, period)
	comma := ""
	return r.writeRows(emit, head, "\n  ]\n}\n", func(b *strings.Builder, x, y int, position string) {
		if r.grid {
			fmt.Fprintf(b, "%s\n    {\"position\": %q, \"x\": %d, \"y\": %d", comma, position, x, y)
		} else {
			fmt.Fprintf(b, "%s\n    {\"n\": %d", comma, x)
		}
		l := r.At(x, y)
		fmt.Fprintf(b, `, "outcome": "%c", "grundy": %s}`, l.Outcome, grundyText(l, "null"))
		comma = ","
	})
}

func (r tableReport) writeCSV(emit func(string) error) error {
	head := "n,outcome,grundy\n"
	if r.grid {
		head = "position,x,y,outcome,grundy\n"
	}
	return r.writeRows(emit, head, "", func(b *strings.Builder, x, y int, position string) {
		if strings.Contains(position, ",") {
			position = strconv.Quote(position)
		}
		l := r.At(x, y)
		if r.grid {
			fmt.Fprintf(b, "%s,%d,%d,%c,%s\n", position, x, y, l.Outcome, grundyText(l, ""))
		} else {
			fmt.Fprintf(b, "%d,%c,%s\n", x, l.Outcome, grundyText(l, ""))
		}
	})
}

// writeRows writes each position once. Its canonical text is given in a grid.
func (r tableReport) writeRows(emit func(string) error, head, foot string, row func(b *strings.Builder, x, y int, position string)) error {
	const chunk = 1 << 16
	var b strings.Builder
	b.WriteString(head)
	for x := range r.To + 1 {
		if !r.grid {
			row(&b, x, 0, "")
		}
		for y := 0; r.grid && y <= r.To; y++ {
			if p, ok := r.Position(x, y); ok && (x <= y || graph.TraitsOf(r.game).Ordered) {
				row(&b, x, y, r.game.Format(p))
			}
		}
		if b.Len() > chunk {
			if err := emit(b.String()); err != nil {
				return err
			}
			b.Reset()
		}
	}
	return emit(b.String() + foot)
}
