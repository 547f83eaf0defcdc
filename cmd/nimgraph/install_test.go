package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// goCommand runs the go command with no C compiler and no network.
func goCommand(t *testing.T, folder string, env []string, args ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds a program")
	}
	cmd := exec.Command("go", args...)
	cmd.Dir = folder
	cmd.Env = append(append(os.Environ(), "CGO_ENABLED=0", "GOPROXY=off", "GOWORK=off", "GOFLAGS=-buildvcs=false"), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, out)
	}
}

const outsideProgram = `package main

import (
	"fmt"
	"log"
	"os"

	"nimgraph/graph"
	"nimgraph/graph/games"
	"nimgraph/label"
	"nimgraph/label/view"
	"nimgraph/render"
)

func main() {
	game, err := games.New("nim", games.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	start := graph.Position{1, 2, 3}
	g, err := graph.Build(game, start, graph.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Len(), g.Moves(), label.Solve(g, label.Normal).Of(0).Outcome, os.TempDir())
	v, err := view.New(game, start, view.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := render.Write(os.Stdout, v, render.SVG, render.Options{}); err != nil {
		log.Fatal(err)
	}
}
`

func TestProgramOutsideTheCheckout(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	succeed(t, err)
	sums, err := os.ReadFile("../../go.sum")
	succeed(t, err)
	// Offline, Go cannot look up the versions that go mod tidy would.
	ours, err := os.ReadFile("../../go.mod")
	succeed(t, err)
	module := strings.Replace(string(ours), "module nimgraph", "module example.org/course", 1) +
		"\nrequire nimgraph v0.0.0\nreplace nimgraph => " + strconv.Quote(checkout) + "\n"
	folder, temp := t.TempDir(), t.TempDir()
	for name, text := range map[string]string{"go.mod": module, "go.sum": string(sums), "main.go": outsideProgram} {
		succeed(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666))
	}
	goCommand(t, folder, nil, "build", "-mod=mod", "-o", "course.exe", ".")

	cmd := exec.Command(filepath.Join(folder, "course.exe"))
	cmd.Env = append(os.Environ(), "PATH=", "TMPDIR="+temp, "TMP="+temp)
	out, err := cmd.CombinedOutput()
	first, figure, _ := strings.Cut(string(out), "\n")
	// The program gets its temporary folder back, with nothing of Graphviz's in it.
	if err != nil || first != "14 38 P "+temp || strings.Count(figure, `class="node"`) != 14 {
		t.Errorf("got %v and %.300q", err, out)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("it left %v in the temporary folder", left)
	}
}
