package drawing

import "strings"

type csvRow struct {
	line  int
	cells []string // trimmed, with none empty at the end
	raw   string
}

// csvRows cuts a table into its rows that are not empty. Unlike encoding/csv,
// it keeps (1,2) whole in a file of commas, and knows comments and headers.
// If a quoted cell never ends, it also gives that cell's line.
func csvRows(text string, separator byte) (rows []csvRow, unclosed int) {
	for c := newCursor(text, 1); !c.done(); {
		row, start := csvRow{line: c.line()}, c.i
		first, _, _ := strings.Cut(c.rest(), "\n")
		first = strings.TrimSpace(first)
		if key, _ := cutHeader(first); key != "" || hasAnyPrefix(first, "# ", "//", "##") || len(first) > 1 && first[0] == '#' && isLetter(first[1]) {
			row.cells = []string{first}
			c.until("\n")
		} else {
			for more := true; more; more = c.take(string(separator)) {
				cell, ok := csvCell(c, separator)
				if !ok {
					return rows, row.line
				}
				row.cells = append(row.cells, cell)
			}
		}
		row.raw = text[start:c.i]
		c.take("\n")
		for len(row.cells) > 0 && row.cells[len(row.cells)-1] == "" {
			row.cells = row.cells[:len(row.cells)-1]
		}
		if len(row.cells) > 0 {
			rows = append(rows, row)
		}
	}
	return rows, 0
}

func csvCell(c *cursor, separator byte) (string, bool) {
	var b strings.Builder
	c.while(func(b byte) bool { return b == ' ' })
	if c.take(`"`) || c.take(`="`) { // the second is how Excel keeps 012 whole
		for {
			part, ok := c.past(`"`)
			if !ok {
				return "", false
			}
			if b.WriteString(part); !c.take(`"`) {
				break
			}
			b.WriteByte('"')
		}
	}
	depth := 0
	rest := c.while(func(ch byte) bool {
		if isOneOf(ch, "([{") {
			depth++
		} else if isOneOf(ch, ")]}") && depth > 0 {
			depth--
		}
		return ch != '\n' && (ch != separator || depth > 0 && ch == ',')
	})
	cell := strings.TrimSpace(b.String() + rest)
	if len(cell) > 1 && cell[0] == '\'' && isDigit(cell[1]) && strings.Count(cell, "'") == 1 {
		cell = cell[1:] // a spreadsheet's mark for "this is text"
	}
	return cell, true
}

// csvSeparator finds the separator, and empties a "sep=;" line that gave it.
func csvSeparator(text string) (byte, string) {
	first, rest, _ := strings.Cut(text, "\n")
	if len(first) > 4 && strings.EqualFold(first[:4], "sep=") && isOneOf(first[4], ",;\t|:") {
		return first[4], "\n" + rest
	}
	head := text[:min(len(text), 16<<10)]
	best, most := byte(','), 0
	for _, separator := range []byte("\t;|,") {
		if strings.IndexByte(head, separator) < 0 {
			continue
		}
		rows, _ := csvRows(head, separator)
		if headingRow(rows) >= 0 {
			return separator, text
		}
		split := 0
		for _, row := range rows {
			if len(row.cells) > 1 {
				split++
			}
		}
		// Commas are also inside positions, so any other regular separator wins.
		if split > most && (separator != ',' || split > 3*most) {
			best, most = separator, split
		}
	}
	return best, text
}

// looksLikeTable tells a table from a text drawing that has no arrows.
func looksLikeTable(text string) bool {
	if strings.Contains(text, `\"`) { // the text notation's escape; a table doubles the quote
		return false
	}
	separator, rest := csvSeparator(text)
	rows, _ := csvRows(rest[:min(len(rest), 16<<10)], separator)
	if len(rest) != len(text) || headingRow(rows) >= 0 {
		return true
	}
	for _, row := range rows {
		// In text, "1;2" would be two positions, but nobody writes that.
		if (separator != ',' || strings.Contains(row.raw, `","`)) && len(row.cells) > 1 && !isDecoration(row.cells[0]) {
			_, labelled := onlyLabels(tidy(row.cells[1]))
			return !labelled && len(parseShown(row.cells[0]).labels) == 0
		}
	}
	return false
}
