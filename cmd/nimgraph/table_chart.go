package main

import (
	"fmt"
	"strconv"

	"nimgraph/label"
	"nimgraph/label/view"
)

// checkChartSize refuses a figure too large to read, before any work is done.
func checkChartSize(to int, grid bool) error {
	most := maxChartCells - 1
	if grid {
		most = 69 // the largest square within maxChartCells
	}
	if to > most {
		return fmt.Errorf("is too large for a figure, whose limit is %d cells; draw it with --to %d or less, or leave out -o and use --csv", maxChartCells, most)
	}
	return nil
}

func (r tableReport) chart() *view.Chart {
	chart := &view.Chart{Title: r.game.Name() + ": Grundy values"}
	if r.play == label.Misere {
		chart.Title = r.game.Name() + ": outcomes in misère play"
	}
	if r.grid {
		r.fillGrid(chart)
	} else {
		r.fillStrip(chart)
	}
	return chart
}

func (r tableReport) cell(x, y int) view.Cell {
	l := r.At(x, y)
	return view.Cell{Text: grundyText(l, ""), Outcome: l.Outcome}
}

func (r tableReport) fillGrid(chart *view.Chart) {
	chart.Down, chart.Across = "x", "y"
	for x := range r.To + 1 {
		row := make([]view.Cell, r.To+1)
		for y := range row {
			row[y] = r.cell(x, y)
		}
		chart.Cells, chart.Rows = append(chart.Cells, row), append(chart.Rows, strconv.Itoa(x))
	}
	chart.Columns = chart.Rows
}

func (r tableReport) fillStrip(chart *view.Chart) {
	width, exceptions := r.fold(), false
	for n := range r.To + 1 {
		if n%width == 0 {
			chart.Cells = append(chart.Cells, nil)
		}
		cell := r.cell(n, 0)
		cell.Above, cell.Marked = strconv.Itoa(n), r.Period != nil && r.At(n, 0) != r.eventual(n)
		chart.Cells[n/width], exceptions = append(chart.Cells[n/width], cell), exceptions || cell.Marked
	}
	chart.Note = "The small number is the size of the pile. "
	p := r.Period
	if p == nil {
		chart.Note += fmt.Sprintf("No period was established up to %d.", r.To)
		return
	}
	if chart.Note += fmt.Sprintf("Period %d from %d.", p.Length, p.From); exceptions {
		chart.Note += " The marked piles are the exceptions."
	}
	if p.Length > 1 && width%p.Length == 0 {
		chart.Across = fmt.Sprintf("pile mod %d", p.Length)
		for n := range min(width, r.To+1) {
			chart.Columns = append(chart.Columns, strconv.Itoa(n%p.Length))
		}
	}
}

// fold returns how many piles go in a row: the period, or a multiple of it if
// the strip would otherwise be too tall for a slide.
func (r tableReport) fold() int {
	const longestRow, tall = 100, 12
	step := 10
	if p := r.Period; p != nil && p.Length > 1 && p.Length <= longestRow {
		step = p.Length
	} else if r.To <= 16 {
		return r.To + 1
	}
	width := step
	for r.To/width >= max(tall, 3*width/2) {
		width += step
	}
	return width
}
