package main

import (
	"fmt"
	"strings"
)

func (b *bench) refusals() error {
	heading("Refusing a figure that is too large", "Flags", "Time", "Memory", "Within 2 s and 1 GB")
	return b.pastLimit([]string{
		"--start 4000000000",
		"--game chomp --start 900x900",
		"--game grundy --start 500",
		"--game rule:[n+1] --start 1",
		"--start 5,7,9 --view tree",
		"--start 5,3,13,11 --layout dot",
	}, " -o g.svg", func(c cost) bool { return c.seconds <= 2 && c.bytes <= 1e9 })
}

// bounds meets each part of the solving limit: moves, positions (in one step, and
// in millions of them), and the room for long positions.
func (b *bench) bounds() error {
	heading("Meeting the solving limit", "Command", "Time", "Memory", "Within 2 GB")
	return b.pastLimit([]string{
		"solve --search --start 60,70,80,90",
		"solve --search --start 4000000000",
		"solve --game rule:[n+1] --start 1",
		"solve --search --game grundy --start 500",
		"solve --search --game chomp --start 900x900",
	}, "", func(c cost) bool { return c.bytes <= 2e9 })
}

func (b *bench) pastLimit(cases []string, output string, within func(cost) bool) error {
	for _, args := range cases {
		c, err := b.run(nimgraph(args+output), 2)
		if err != nil {
			return err
		}
		if !strings.Contains(c.stderr, "limit") {
			return fmt.Errorf("%s met no limit: %s", args, c.stderr)
		}
		row("`"+args+"`", c.time(), c.memory(), b.verdict(within(c)))
	}
	return nil
}
