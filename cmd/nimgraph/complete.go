package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"nimgraph/graph/games"
)

// addCompletions teaches the shell the values of a command's flags.
func addCompletions(cmd *cobra.Command) {
	values := map[string][]string{
		"format": formatNames(),
		"labels": labelNames(),
		"fit":    {"16:9", "4:3", "a4"},
		"expect": {"partial", "proof", "complete"},
	}
	for _, entry := range games.List() {
		if name, _, more := strings.Cut(entry.Usage, ":"); more {
			values["game"] = append(values["game"], name+":")
		} else if !strings.Contains(name, "+") {
			values["game"] = append(values["game"], name)
		}
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		names, directive := values[flag.Name], cobra.ShellCompDirectiveNoFileComp
		if c, ok := flag.Value.(*choice); ok {
			names = c.names
		}
		switch flag.Name {
		case "output", "only":
			return // any file
		case "game":
			directive |= cobra.ShellCompDirectiveNoSpace
		}
		// This fails only for a flag that already has a completion.
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(names, directive))
	})
}
