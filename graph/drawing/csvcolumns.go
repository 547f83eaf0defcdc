package drawing

import (
	"slices"
	"strings"
	"unicode"
)

type columnUse int

const (
	useUnknown columnUse = iota
	useNothing           // says which move it is, or counts the rows
	useFrom
	useTo
	useOutcome
	useGrundy
	useRemoteness
)

type side int

const (
	sideUnsaid side = iota
	sideFrom
	sideTo
)

type column struct {
	name string
	use  columnUse
	side side // whose label it holds
	weak bool // the heading has this use only if no other has
}

func (c column) holdsLabels() bool { return c.use >= useOutcome }

// columnOf reads a heading such as "From", "moves_to" or "Target label".
func columnOf(heading string) column {
	c := column{name: heading}
	if len(heading) > 60 || strings.Contains(heading, "=") { // g=2 is a label
		return c
	}
	var spaced []rune // fromLabel is two words
	previous := ' '
	for _, r := range tidy(heading) {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			spaced = append(spaced, ' ')
		}
		spaced, previous = append(spaced, unicode.ToLower(r)), r
	}
	words := strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) })
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(wanted, w) })
	}
	switch {
	case len(words) > 4:
		return c
	case has("from", "source", "src", "parent", "before", "tail", "origin", "current"):
		c.side = sideFrom
	case has("to", "target", "targets", "dst", "dest", "destination", "child", "children", "after", "head", "next",
		"option", "options", "successor", "successors", "follower", "followers", "reachable"):
		c.side = sideTo
	}
	switch joined := strings.Join(words, ""); {
	case has("grundy", "sg", "nimber", "mex", "g"), has("nim") && has("value"):
		c.use = useGrundy
	case has("remoteness"), joined == "r":
		c.use = useRemoteness
	case has("label", "labels", "outcome", "type", "class", "status", "pn", "np", "wl"), has("p") && has("n"), has("w", "win") && has("l", "lose", "loss"):
		c.use = useOutcome
	case has("value"):
		c.use = useGrundy
	case c.side == sideFrom:
		c.use = useFrom
	case c.side == sideTo:
		c.use = useTo
	case joined == "result":
		c.use = useOutcome
	case has("move", "take", "taken", "remove", "removed", "action", "weight", "note", "notes", "comment", "comments", "reason", "why", "row", "no"), heading == "#":
		c.use = useNothing
	case has("moves", "end", "new", "resulting"):
		c.use, c.weak = useTo, true
	case has("position", "positions", "pos", "state", "node", "vertex", "heap", "heaps", "pile", "piles", "start"), joined == "n" && heading != "N", joined == "x":
		c.use, c.weak = useFrom, true
	}
	return c
}

func countUse(columns []column, use columnUse) (n int) {
	for _, c := range columns {
		if c.use == use {
			n++
		}
	}
	return n
}

// headingColumns reads a row as headings, or gives nil if it is not one.
func headingColumns(cells []string) []column {
	if len(cells) < 2 || len(cells) > 1000 {
		return nil
	}
	columns := make([]column, len(cells))
	for i, cell := range cells {
		columns[i] = columnOf(cell)
	}
	for i, c := range columns {
		if c.weak && slices.ContainsFunc(columns, func(o column) bool { return o.use == c.use && !o.weak }) {
			columns[i].use = useUnknown
		}
	}
	if countUse(columns, useFrom) == 0 || countUse(columns, useTo) == 0 && !slices.ContainsFunc(columns, column.holdsLabels) {
		return nil
	}
	return columns
}

// headingRow gives the index of the row of headings, or -1.
func headingRow(rows []csvRow) int {
	return slices.IndexFunc(rows[:min(len(rows), 30)], func(row csvRow) bool { return headingColumns(row.cells) != nil })
}

// guessColumns finds the use of columns that have no headings, by their cells.
func guessColumns(rows []csvRow) []column {
	const widest = 5
	var filled, labels, arrows [widest]int
	for _, row := range rows {
		for i, cell := range row.cells[:min(len(row.cells), widest)] {
			if cell = tidy(cell); cell == "" {
				continue
			}
			filled[i]++
			if _, ok := onlyLabels(cell); ok {
				labels[i]++
			} else if size, h := arrowAt(cell); h == forwards && size == len(cell) {
				arrows[i]++
			}
		}
	}
	var columns []column
	for i := range widest {
		use := useOutcome
		switch {
		case filled[i] == arrows[i] && (i > 0 || filled[i] == 0):
			use = useNothing
		case countUse(columns, useFrom) == 0:
			use = useFrom
		case labels[i] < filled[i] && countUse(columns, useTo) == 0:
			use = useTo
		}
		columns = append(columns, column{use: use})
	}
	return columns
}

// assignSides gives each label column its owner: the first of a kind belongs to
// the position that the arrow leaves, and one after the targets to those.
func assignSides(columns []column) {
	taken := map[columnUse]bool{}
	for _, c := range columns {
		taken[c.use] = taken[c.use] || c.side == sideFrom
	}
	afterTargets := false
	for i, c := range columns {
		afterTargets = afterTargets || c.use == useTo
		if !c.holdsLabels() || c.side != sideUnsaid {
			continue
		}
		columns[i].side = sideFrom
		if taken[c.use] && afterTargets {
			columns[i].side = sideTo
		}
		taken[c.use] = true
	}
}
