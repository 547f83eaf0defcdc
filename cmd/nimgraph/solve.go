package main

import (
	"cmp"
	"errors"
	"math/big"

	"github.com/spf13/cobra"

	"nimgraph/graph"
	"nimgraph/graph/piles"
	"nimgraph/label/theory"
)

type solveFlags struct {
	game         gameFlags
	figure       figureFlags
	search, json bool
}

func (a *app) solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve --start POS",
		Short: "Say who wins, by which moves, and why",
		Long: `Solve says who wins from a position, its Grundy value, the winning moves, and
the reason: a nim-sum, a proved period, mirroring, or a search of the graph.

Piles may be of any size (10^30), and may be typed in binary (0b10110).
-o draws the binary columns of a nim-sum, with the odd ones marked.`,
		Example: `  nimgraph solve --start 13,12,8
  nimgraph solve --start 13,12,8 -o columns.svg
  nimgraph solve --game subtraction:1,3,4 --start 1000
  nimgraph solve --start 'Chomp(2,2) + Nim(3,4)'`,
		Args: noPositions,
		RunE: func(*cobra.Command, []string) error { return a.solve(&f) },
	}
	f.game.register(cmd)
	f.figure.register(cmd)
	cmd.Flags().BoolVar(&f.search, "search", false, "use no shortcut: search the whole graph, and count it")
	cmd.Flags().BoolVar(&f.json, "json", false, "write the answer as JSON")
	return cmd
}

func (a *app) solve(f *solveFlags) error {
	if err := cmp.Or(oneReport(&f.figure, f.json, false), f.figure.check(true)); err != nil {
		return err
	}
	game, err := f.game.newGame()
	if err != nil {
		return err
	}
	start := f.game.start
	switch p, err := f.game.position(game); {
	case err != nil && !errors.Is(err, piles.ErrTooLarge):
		return err
	case start == "":
		start = game.Format(p)
	}
	solver := theory.NewSolver(game, f.game.play(), a.limits(&f.game))
	answer := solver.Solve
	if f.search {
		answer = solver.SolveBySearch
	}
	solution, err := answer(start)
	if err != nil {
		return err
	}
	_, sum := game.(graph.Sum)
	report := &solveReport{Solution: solution, game: game.Name(), play: f.game.play(), sum: sum, note: boardNote(start, solution.Start)}
	if f.figure.wanted() {
		chart, err := columnsChart(report)
		if err != nil {
			return err
		}
		if err := a.writeChart(&f.figure, chart); err != nil || f.figure.toStdout() {
			return err
		}
	}
	if f.json {
		return a.printJSON(report.document(f.search))
	}
	return a.print(report.text())
}

// oneReport refuses flags that would share standard output.
func oneReport(figure *figureFlags, json, csv bool) error {
	if json && csv || (json || csv) && figure.toStdout() {
		return errors.New("--json, --csv and -o - each write to standard output; give only one of them")
	}
	return nil
}

type solveDocument struct {
	Version      int            `json:"version"`
	Game         string         `json:"game"`
	Play         string         `json:"play"`
	Start        string         `json:"start"`
	Outcome      string         `json:"outcome"`
	Grundy       any            `json:"grundy"`
	WinningMoves []string       `json:"winning_moves"`
	Truncated    bool           `json:"truncated,omitempty"`
	Method       theory.Method  `json:"method"`
	Mirror       bool           `json:"mirror,omitempty"`
	Positions    *int           `json:"positions,omitempty"`
	Moves        *int           `json:"moves,omitempty"`
	Terms        []termDocument `json:"terms"`
}

type termDocument struct {
	Game      string   `json:"game"`
	Position  string   `json:"position"`
	Grundy    any      `json:"grundy"`
	Words     []string `json:"words"`
	Truncated bool     `json:"truncated,omitempty"`
}

func (r *solveReport) document(counts bool) solveDocument {
	d := solveDocument{
		Version: 1, Game: r.game, Play: r.play.String(), Start: r.Start,
		Outcome: r.Outcome.String(), Grundy: exactJSON(r.Grundy),
		WinningMoves: append([]string{}, r.Winning...), Truncated: r.Truncated,
		Method: r.Method, Mirror: r.Mirror,
	}
	if counts {
		d.Positions, d.Moves = &r.Positions, &r.Moves
	}
	for _, t := range r.Terms {
		term := termDocument{t.Game, t.Text, exactJSON(t.Value), []string{}, t.Truncated}
		for _, move := range t.Moves {
			term.Words = append(term.Words, move.Words)
		}
		d.Terms = append(d.Terms, term)
	}
	return d
}

// exactJSON returns null, a number, or a string for a number that many readers
// of JSON would round.
func exactJSON(n *big.Int) any {
	switch {
	case n == nil:
		return nil
	case n.Cmp(big.NewInt(1<<53)) > 0:
		return n.String()
	}
	return n.Int64()
}
