package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"nimgraph/graph"
	"nimgraph/label/view"
)

// An app is one run of the program.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	onTerminal     bool // standard output is a terminal
	progress       *progress
}

func newApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	p := startProgress(stderr, isTerminal(stderr) && os.Getenv("TERM") != "dumb")
	return &app{stdin: stdin, stdout: p.guard(stdout), stderr: p.guard(stderr), onTerminal: isTerminal(stdout), progress: p}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (a *app) color() bool {
	return a.onTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func (a *app) print(text string) error {
	if _, err := io.WriteString(a.stdout, text); err != nil {
		return writeError("standard output", err)
	}
	return nil
}

func (a *app) printJSON(v any) error {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(v); err != nil {
		return err
	}
	return a.print(b.String())
}

// advise returns an error's text, and for a limit its name and what to try.
func advise(err error) string {
	limit, ok := errors.AsType[*graph.LimitError](err)
	switch {
	case !ok:
		return err.Error()
	case errors.Is(err, view.ErrTooLarge):
		return fmt.Sprintf("%v.\nDraw a part of it, with --view proof or --depth 2; or ask who wins, with nimgraph solve; or raise --max-drawn-%s.", err, limit.Of)
	}
	return fmt.Sprintf("%v.\nThat is the solving limit. Start smaller, or raise --max-%s.", err, limit.Of)
}

// shortcutAdvice points to solve's shortcuts, if the command did without them.
func shortcutAdvice(cmd *cobra.Command, err error) string {
	_, past := errors.AsType[*graph.LimitError](err)
	if !past || errors.Is(err, view.ErrTooLarge) || cmd.HasParent() && !cmd.Flags().Changed("search") {
		return ""
	}
	if cmd.HasParent() {
		return " Or leave out --search, to use the shortcuts for piles and sums."
	}
	return " Or ask who wins with nimgraph solve, which has shortcuts for piles and sums."
}
