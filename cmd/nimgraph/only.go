package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"nimgraph/graph"
	"nimgraph/graph/drawing"
	"nimgraph/label/check"
	"nimgraph/label/view"
)

// selection reads the drawing of --only, whose headers stand in for the game
// flags that were not typed. Its positions belong to the game that read them.
func (a *app) selection(cmd *cobra.Command, f *drawFlags) (*check.Resolved, *view.Selection, error) {
	d, err := a.readOneDrawing(f.only)
	if err != nil {
		return nil, nil, fmt.Errorf("--only %s: %w", f.only, err)
	}
	resolved, err := check.Resolve(d, f.game.typed(cmd))
	if err != nil {
		return nil, nil, fmt.Errorf("--only %s: %w", f.only, err)
	}
	d = resolved.Drawing()
	s := &view.Selection{}
	index := make([]int, len(d.Nodes))
	var problems []error
	for i, node := range resolved.Nodes {
		if node.Err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %q is no position of %s: %w", f.only, d.Nodes[i].Line, d.Nodes[i].Text, resolved.Game.Name(), node.Err))
		} else if !node.Title {
			index[i], s.Positions = len(s.Positions), append(s.Positions, node.Position)
		}
	}
	if len(problems) == 0 && len(s.Positions) == 0 {
		problems = append(problems, fmt.Errorf("--only %s: it has no position of %s", f.only, resolved.Game.Name()))
	}
	for _, arrow := range d.Arrows {
		from, to := resolved.Nodes[arrow.From], resolved.Nodes[arrow.To]
		if from.Err != nil || to.Err != nil || to.Title {
			continue
		}
		move, err := graph.Narrate(resolved.Game, from.Position, to.Position)
		if err != nil {
			return nil, nil, err
		}
		if !move.Legal {
			problems = append(problems, fmt.Errorf("%s:%d: %q -> %q is not a move: %s", f.only, arrow.Line, d.Nodes[arrow.From].Text, d.Nodes[arrow.To].Text, move.Words))
		}
		s.Moves = append(s.Moves, [2]int{index[arrow.From], index[arrow.To]})
	}
	if len(problems) > 0 {
		return nil, nil, errors.Join(problems...)
	}
	for _, reading := range resolved.Readings {
		fmt.Fprintln(a.stderr, "note:", reading)
	}
	return resolved, s, nil
}

func (a *app) readOneDrawing(path string) (drawing.Drawing, error) {
	reader := a.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return drawing.Drawing{}, fmt.Errorf("it cannot be opened: %w", errors.Unwrap(err))
		}
		defer file.Close()
		reader = file
	}
	drawings, err := drawing.Read(path, reader, nil)
	if err != nil {
		return drawing.Drawing{}, err
	}
	if len(drawings) > 1 {
		return drawing.Drawing{}, fmt.Errorf("it holds %d drawings; put the one to show in a file of its own", len(drawings))
	}
	return drawings[0], nil
}

// typed returns the flags that were given, which win over a drawing's headers.
func (f *gameFlags) typed(cmd *cobra.Command) check.Flags {
	flags := check.Flags{Game: f.game, Start: f.start, PoisonBottomLeft: f.poison == "bottom-left"}
	if cmd.Flags().Changed("misere") {
		flags.Misere = &f.misere
	}
	if cmd.Flags().Changed("ordered") {
		flags.Ordered = &f.ordered
	}
	return flags
}
