package drawing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

type csvReader struct {
	*builder
	separator byte
	columns   []column
	source    *node // of the row above, for merged cells
}

const quoteCommas = `put a position with commas in double quotes or round brackets, as in "1,2"`

func readCSV(f *file, text string) {
	separator, text := csvSeparator(text)
	rows, unclosed := csvRows(text, separator)
	r := csvReader{builder: f.begin(0), separator: separator}
	if unclosed > 0 {
		f.problem(unclosed, unclosedQuote)
	}
	rows = slices.DeleteFunc(rows, r.commentOrHeader)
	var headings []string
	if at := headingRow(rows); at >= 0 {
		for _, row := range rows[:at] {
			r.title(row)
		}
		headings, r.columns = rows[at].cells, headingColumns(rows[at].cells)
		if countUse(r.columns, useFrom) > 1 {
			f.stop(rows[at].line, `several columns could hold the position: write each position in one cell, under the headings From, To and Label`)
		}
		rows = rows[at+1:]
	} else {
		rows = r.withoutHeadings(rows)
	}
	assignSides(r.columns)
	if n := len(rows) - 1; n > 0 && strings.EqualFold(rows[n].cells[0], "total") && beginsLikePosition(rows[0].cells[0]) {
		r.note(fmt.Sprintf("line %d was read as a row of totals, not as a position", rows[n].line))
		rows = rows[:n]
	}
	for _, row := range rows {
		if !f.stopped && !slices.Equal(row.cells, headings) {
			r.readRow(row)
		}
	}
	r.finish()
}

func (r *csvReader) commentOrHeader(row csvRow) bool {
	first := row.cells[0]
	if first != "#" && hasAnyPrefix(first, "#", "//", "```") && !strings.HasSuffix(first, "!") && first != "#N/A" {
		return true
	}
	if key, _ := cutHeader(first); key == "" {
		return false
	}
	// A spreadsheet pads the line, and may have put the value in the next cell.
	key, value := cutHeader(strings.Join(row.cells, string(r.separator)))
	return r.bareHeader(row.line, key+":"+strings.Trim(value, " "+string(r.separator)))
}

// title takes a row above the headings.
func (r *csvReader) title(row csvRow) {
	if key, _ := cutHeader(row.cells[0] + ":"); key != "" && len(row.cells) > 1 {
		r.bareHeader(row.line, key+":"+strings.Join(row.cells[1:], string(r.separator)))
	} else if containsArrow(row.raw) || len(row.cells) > 1 && beginsLikePosition(row.cells[0]) {
		r.problem(row.line, "this row stands above the headings: move it below them")
	} else if !r.sentence(row.line, strings.Join(row.cells, " ")) {
		r.note(fmt.Sprintf("line %d was read as a title", row.line))
	}
}

func beginsLikePosition(cell string) bool {
	return cell != "" && (isDigit(cell[0]) || isOneOf(cell[0], "({"))
}

// withoutHeadings sets the columns of a table that does not name them in words
// we know, and gives its rows of data.
func (r *csvReader) withoutHeadings(rows []csvRow) []csvRow {
	for len(rows) > 1 && len(rows[0].cells) == 1 && !containsArrow(rows[0].cells[0]) {
		r.position(rows[0].line, parseShown(rows[0].cells[0]), rows[0].cells[0]).Aside = true
		rows = rows[1:]
	}
	if len(rows) > 1 && beginsLikePosition(rows[1].cells[0]) && !strings.ContainsFunc(rows[0].raw, unicode.IsDigit) && prose.MatchString(rows[0].cells[0]+" .") {
		r.problem(rows[0].line, "the headings %s are not known: name the columns From, To and Label, or Position and Label", excerpt(rows[0].raw))
		rows = rows[1:]
	}
	r.columns = guessColumns(rows)
	if countUse(r.columns, useTo) > 0 {
		r.note(fmt.Sprintf("the table has no headings, so each row was cut at %q and read as an arrow from its first position to its second", string(r.separator)))
	}
	return rows
}

func (r *csvReader) readRow(row csvRow) {
	var from string
	var to []string
	var labels [sideTo + 1][]Label
	for i, cell := range row.cells {
		c := r.columns[min(i, len(r.columns)-1)]
		switch {
		case cell == "":
		case i >= len(r.columns) && (c.use != useTo || r.separator == ','):
			r.problem(row.line, "this row has more cells than the table has columns: %s", quoteCommas)
			return
		case c.use == useFrom:
			from = cell
		case c.use == useTo:
			to = append(to, cell)
		case c.holdsLabels():
			found, ok := cellLabels(c.use, cell)
			if !ok {
				r.problem(row.line, "%s stands where a label should: write P, N or D, or a number under the heading Grundy; and %s", excerpt(cell), quoteCommas)
				return
			}
			labels[c.side] = append(labels[c.side], found...)
		default:
			r.unread(row, i, c)
		}
	}
	source := r.from(row.line, from, len(to) > 0)
	r.label(source, row.line, labels[sideFrom]...)
	targets := r.targets(row.line, to)
	if len(labels[sideTo]) > 0 && len(targets) != 1 {
		r.problem(row.line, "the label of the target needs exactly one target in its row: give each arrow a row of its own")
	}
	for _, target := range targets {
		r.arrow(row.line, source, target)
	}
	if len(targets) == 1 {
		r.label(targets[0], row.line, labels[sideTo]...)
	}
}

// unread makes sure that a cell in a column of no known use is not missed.
func (r *csvReader) unread(row csvRow, i int, c column) {
	cell := row.cells[i]
	_, err := strconv.Atoi(cell)
	afterPosition := i > 0 && (r.columns[i-1].use == useFrom || r.columns[i-1].use == useTo) && beginsLikePosition(row.cells[i-1])
	switch counts := c.use == useNothing && !hasAnyPrefix(strings.ToLower(c.name), "note", "comment", "reason", "why"); {
	case looksLikeLabel(tidy(cell)):
		r.problem(row.line, "%s looks like a label, but its column is headed %s: head it Label", excerpt(cell), excerpt(c.name))
	case err == nil && r.separator == ',' && afterPosition && !counts:
		r.problem(row.line, "%s may be part of the position before it: %s, or remove the column %s", excerpt(cell), quoteCommas, excerpt(c.name))
	case c.name != "" || c.use == useUnknown:
		if len(r.notes) < 40 {
			r.note(fmt.Sprintf("the column %s was not read", excerpt(c.name)))
		}
	}
}

func (r *csvReader) from(line int, cell string, hasTargets bool) *node {
	s := parseShown(cell)
	if cell == "" && hasTargets && r.source != nil {
		r.note("rows with no position of their own were read as more moves from the position above")
		return r.source
	}
	if !s.quoted && strings.Contains(s.text, ";") {
		r.problem(line, "%s holds a semicolon: write one position in this cell, and use the same separator in every row", excerpt(cell))
	}
	n := r.cellPosition(line, s, cell)
	if n.role == rolePosition {
		r.source = n
	}
	return n
}

func (r *csvReader) targets(line int, cells []string) (nodes []*node) {
	for _, cell := range cells {
		if isEmptyMark(cell) {
			continue
		}
		steps, _, _ := splitLine("->" + cell)
		if len(steps) != 2 {
			r.problem(line, "%s holds an arrow: give each arrow a row of its own, with the columns From and To", excerpt(cell))
			continue
		}
		for _, item := range r.splitAll(steps[1]) {
			if s := parseShown(item); s.role != roleBlank {
				nodes = append(nodes, r.cellPosition(line, s, item))
			}
		}
	}
	return nodes
}

func (r *csvReader) cellPosition(line int, s shown, cell string) *node {
	switch {
	case s.quoted:
	case looksLikeLabel(s.text):
		r.problem(line, "the label %s stands where a position should: move it to the column headed Label, and %s", excerpt(cell), quoteCommas)
	case strings.ContainsAny(s.text, "({") && !strings.ContainsAny(s.text, ")]}"):
		r.problem(line, "%s has a bracket that is never closed: add the missing one", excerpt(cell))
	case mightHoldArrow(s.text):
		r.problem(line, "%s may hold an arrow: give each arrow a row of its own, with the columns From and To, or save the file as .txt", excerpt(cell))
	}
	return r.named(line, s)
}

// isEmptyMark recognises what people put in a cell to say that it is empty.
func isEmptyMark(cell string) bool {
	switch strings.ToLower(tidy(cell)) {
	case "", "-", "--", "none", "(none)", "n/a", "na", "null", "terminal":
		return true
	}
	return false
}

func cellLabels(use columnUse, cell string) ([]Label, bool) {
	if isEmptyMark(cell) {
		return nil, true
	}
	cell = tidy(withoutMarkup(cell))
	if value, err := strconv.ParseUint(strings.TrimSuffix(cell, ".0"), 10, 31); err == nil {
		if use == useRemoteness {
			return []Label{{Kind: Remoteness, Value: int(value)}}, true
		}
		return []Label{{Kind: Grundy, Value: int(value)}}, use == useGrundy
	}
	return onlyLabels(cell)
}
