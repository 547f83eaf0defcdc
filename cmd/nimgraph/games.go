package main

import (
	"strings"

	"github.com/spf13/cobra"

	"nimgraph/graph/games"
)

func (a *app) gamesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "games",
		Short: "List the games, with their rules and a command to try",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			var b strings.Builder
			for _, entry := range games.List() {
				b.WriteString(entry.Usage + "\n")
				b.WriteString(hanging("  Rules:    ", entry.Rules) + hanging("  Position: ", entry.Position))
				b.WriteString("  Try:      " + entry.Example + "\n\n")
			}
			b.WriteString("In each, the player who cannot move loses; with --misere, wins.\n")
			return a.print(b.String())
		},
	}
}

// hanging fills lines of 80 columns, indented as far as the heading reaches.
func hanging(heading, text string) string {
	var b strings.Builder
	line := heading
	for word := range strings.FieldsSeq(text) {
		if len(line)+len(word) > 80 && len(line) > len(heading) {
			b.WriteString(strings.TrimRight(line, " ") + "\n")
			line = strings.Repeat(" ", len(heading))
		}
		line += word + " "
	}
	return b.String() + strings.TrimRight(line, " ") + "\n"
}
