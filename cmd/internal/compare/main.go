// Compare measures nimgraph against its speed and memory targets, as whole
// processes, and prints the tables of docs/performance.md. From the repository:
//
//	go run ./cmd/internal/compare [-runs 3] [-only speed|refusals|bounds]
//
// It needs Graphviz's dot, and Linux or macOS. The exit status is 1 if a target
// is missed, and 2 if a program fails or the two sides disagree.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

func main() {
	runs := flag.Int("runs", 3, "how many `times` to run each pair")
	only := flag.String("only", "", "print one `table`: speed, refusals or bounds")
	flag.Parse()
	b := &bench{runs: max(*runs, 1)}
	if err := b.compare(*only); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(2)
	}
	if b.missed {
		os.Exit(1)
	}
}

// A bench is a folder with the programs in it.
type bench struct {
	folder string
	runs   int
	missed bool
}

func (b *bench) compare(only string) (err error) {
	names := []string{"speed", "refusals", "bounds"}
	if only != "" && !slices.Contains(names, only) {
		return fmt.Errorf("-only %s: choose one of %v", only, names)
	}
	if b.folder, err = os.MkdirTemp("", "nimgraph-compare"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	build := exec.Command("go", "build", "-o", b.folder, "nimgraph/cmd/nimgraph", "nimgraph/cmd/internal/compare/obvious")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("building the programs: %w", err)
	}
	// This also warms the cache of the compiled Graphviz.
	if _, err := b.run(nimgraph("--version"), 0); err != nil {
		return err
	}
	dot, err := exec.Command("dot", "-V").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w; install Graphviz, to compare with its dot", err)
	}
	fmt.Printf("Measured on %s, %d cores, %s/%s, %s, %s.\n", processor(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version(),
		strings.Replace(regexp.MustCompile(`graphviz version \S+`).FindString(string(dot)), "graphviz version", "Graphviz", 1))
	for i, table := range []func() error{b.speed, b.refusals, b.bounds} {
		if only == "" || only == names[i] {
			if err := table(); err != nil {
				return err
			}
		}
	}
	return nil
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if name := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); name != nil {
		return string(name[1])
	}
	return "an unnamed processor"
}

func heading(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	row(columns...)
	row(slices.Repeat([]string{"---"}, len(columns))...)
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func (b *bench) verdict(met bool) string {
	if met {
		return "yes"
	}
	b.missed = true
	return "**no**"
}
