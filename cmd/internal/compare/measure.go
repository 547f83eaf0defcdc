package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A command is a program and its arguments, run in the bench's folder.
type command []string

func nimgraph(args string) command { return append(command{"./nimgraph"}, strings.Fields(args)...) }

// A cost is what one run took and printed.
type cost struct {
	seconds, bytes float64
	stdout         []byte
	stderr         string
}

func (c cost) time() string {
	if c.seconds < 1 {
		return fmt.Sprintf("%.0f ms", 1000*c.seconds)
	}
	return fmt.Sprintf("%.1f s", c.seconds)
}

func (c cost) memory() string { return fmt.Sprintf("%.0f MB", c.bytes/1e6) }

func (b *bench) run(c command, status int) (cost, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, c[0], c[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.folder, &stdout, &stderr
	start := time.Now()
	err := cmd.Run()
	seconds := time.Since(start).Seconds()
	if cmd.ProcessState == nil {
		return cost{}, err
	}
	if cmd.ProcessState.ExitCode() != status {
		return cost{}, fmt.Errorf("%v ended with %v, not %d: %s", c, cmd.ProcessState, status, &stderr)
	}
	peak, err := peakMemory(cmd.ProcessState)
	return cost{seconds, peak, stdout.Bytes(), stderr.String()}, err
}

// sideBySide runs the commands in turns, so that a change in the machine's load
// falls on all of them. It returns each one's median time and highest memory.
func (b *bench) sideBySide(commands ...command) ([]cost, error) {
	// Short runs are the noisiest, and the cheapest to repeat.
	const leastTurn, mostRepeats = time.Second, 7
	all := make([][]cost, len(commands))
	for range b.runs {
		for i, c := range commands {
			for n, start := 0, time.Now(); n < mostRepeats && time.Since(start) < leastTurn; n++ {
				one, err := b.run(c, 0)
				if err != nil {
					return nil, err
				}
				all[i] = append(all[i], one)
			}
		}
	}
	costs := make([]cost, len(commands))
	for i, runs := range all {
		slices.SortFunc(runs, func(a, b cost) int { return cmp.Compare(a.seconds, b.seconds) })
		costs[i] = runs[len(runs)/2]
		for _, one := range runs {
			costs[i].bytes = max(costs[i].bytes, one.bytes)
		}
	}
	return costs, nil
}
