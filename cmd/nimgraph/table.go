package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label/theory"
)

type tableFlags struct {
	game      gameFlags
	figure    figureFlags
	to        string
	piles     int
	labels    []string
	json, csv bool
}

func (a *app) tableCommand() *cobra.Command {
	var f tableFlags
	cmd := &cobra.Command{
		Use:   "table --to N",
		Short: "List the outcome and Grundy value of each pile, and the period",
		Long: `Table lists the outcome and the Grundy value of each pile from 0 to N, and the
smallest period if those values prove one. -o draws a strip, folded at the period.

For two piles it is a grid. Wythoff's and Euclid's games always have two;
--piles 2 asks for the grid of Nim or of any other game of piles.`,
		Example: `  nimgraph table --game subtraction:1,3,4 --to 20
  nimgraph table --game kayles --to 179 -o kayles.svg
  nimgraph table --game nim --piles 2 --to 8
  nimgraph table --game wythoff --to 20 --csv`,
		Args: noPositions,
		RunE: func(*cobra.Command, []string) error { return a.table(&f) },
	}
	f.game.register(cmd)
	f.figure.register(cmd)
	cmd.Flags().Lookup("start").Hidden = true
	cmd.Flags().StringVar(&f.to, "to", "", "go up to piles of `N`")
	cmd.Flags().IntVar(&f.piles, "piles", 0, "1 for a strip, 2 for a grid (default 1, or 2 for wythoff and euclid)")
	cmd.Flags().StringSliceVar(&f.labels, "labels", nil, "what the figure shows, as a `LIST`: outcome (alone), grundy (the default) or blank")
	cmd.Flags().BoolVar(&f.json, "json", false, "write the table as JSON")
	cmd.Flags().BoolVar(&f.csv, "csv", false, "write the table as CSV")
	return cmd
}

func (a *app) table(f *tableFlags) error {
	show, err := parseLabels(f.labels)
	if show.Remoteness || f.labels != nil && !f.figure.wanted() {
		err = errors.New("--labels chooses what the figure of a table shows: give outcome, grundy or blank, and name the figure with -o")
	}
	if err := cmp.Or(err, oneReport(&f.figure, f.json, f.csv), f.figure.check(true)); err != nil {
		return err
	}
	report, err := a.tabulate(f)
	if err != nil {
		return err
	}
	if f.figure.wanted() {
		if err := a.writeChart(&f.figure, report.chart(show)); err != nil || f.figure.toStdout() {
			return err
		}
	}
	switch {
	case f.json:
		return report.writeJSON(a.print)
	case f.csv:
		return report.writeCSV(a.print)
	case f.piles == 0 && !report.grid && report.rule().Nim:
		return a.printNimTables(f, report)
	}
	return a.print(report.text())
}

// printNimTables follows the table of one Nim pile, which holds no surprise,
// with the grid of two if that fits on a screen.
func (a *app) printNimTables(f *tableFlags, one tableReport) (err error) {
	const widest = 31
	var p prose
	p.WriteString(one.text())
	p.gap()
	if one.To <= widest {
		two := one
		if two.Table, err = theory.NewGrid(one.game, one.play, one.To, a.limits(&f.game)); err != nil {
			return err
		}
		two.writeGrid(&p)
		p.gap()
	}
	p.say("With --piles 2 the table is the grid of two piles, for --csv, --json and -o too.")
	return a.print(p.String())
}

func (a *app) tabulate(f *tableFlags) (r tableReport, err error) {
	to, err := f.largestPile()
	if err != nil {
		return r, err
	}
	if r.game, err = f.game.newGame(); err != nil {
		return r, err
	}
	pileGame, ok := r.game.(*piles.Game)
	r.play, r.grid = f.game.play(), f.piles == 2 || !ok
	switch {
	case !graph.TraitsOf(r.game).Piles:
		return r, fmt.Errorf("%s has no table, since its positions are not one pile or two; use a game such as nim, kayles, subtraction:1,3,4 or wythoff, or ask about one position with `nimgraph solve`", r.game.Name())
	case f.piles < 0 || f.piles > 2:
		return r, fmt.Errorf("--piles is %d, but a table has one pile or two; for more, use `nimgraph solve`", f.piles)
	case f.piles == 1 && !ok:
		return r, fmt.Errorf("--piles is 1, but %s always has two; leave the flag out", r.game.Name())
	}
	if f.figure.wanted() {
		if err := checkChartSize(to, r.grid); err != nil {
			return r, fmt.Errorf("--to %s %w", f.to, err)
		}
	}
	if r.grid {
		r.Table, err = theory.NewGrid(r.game, r.play, to, a.limits(&f.game))
	} else {
		r.Table, err = theory.NewTable(pileGame, r.play, to, a.limits(&f.game))
	}
	if err != nil {
		return r, fmt.Errorf("the table up to %s cannot be made: %w", f.to, err)
	}
	return r, nil
}

func (f *tableFlags) largestPile() (int, error) {
	switch {
	case f.game.start != "":
		return 0, errors.New("table takes no --start, since it lists every pile; give the largest with --to, and add --piles 2 for a grid")
	case f.to == "":
		return 0, errors.New("table needs --to, the largest pile to list, as in --to 20")
	}
	sizes, err := piles.Parse(f.to)
	switch {
	case err != nil:
		cause, _, _ := strings.Cut(err.Error(), "; ")
		return 0, fmt.Errorf("--to cannot be read: %s; type one size, as in --to 1000", cause)
	case len(sizes) != 1:
		return 0, fmt.Errorf("--to is %q, but it takes one size, as in --to 20; add --piles 2 for a grid", f.to)
	case !sizes[0].IsInt64():
		return math.MaxInt, nil // past every limit
	}
	return int(sizes[0].Int64()), nil
}
