package render

import (
	"os"
	"os/exec"
	"testing"

	"nimgraph/graph/games"
	"nimgraph/label/view"
	"nimgraph/render/internal/scene"
)

func mustView(t testing.TB, spec, text string, o view.Options) *view.View {
	t.Helper()
	game, err := games.New(spec, games.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	start, err := game.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	v, err := view.New(game, start, o)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func mustDraw(t testing.TB, v *view.View, o Options) drawn {
	t.Helper()
	options, err := o.figure()
	if err != nil {
		t.Fatal(err)
	}
	d, err := New(v, o).draw(SVG, options)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func mustEncode(t testing.TB, v *view.View, format Format, o Options) []byte {
	t.Helper()
	out, err := New(v, o).Encode(format)
	if err != nil {
		t.Fatal(err)
	}
	return out.Files[0]
}

func groups(s *scene.Scene, class string) (found []scene.Group) {
	for _, group := range s.Groups {
		if group.Class == class {
			found = append(found, group)
		}
	}
	return found
}

// run runs an outside program in a folder, or skips the test if there is none.
func run(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("NIMGRAPH_REQUIRE_TOOLS") == "" {
		t.Skipf("%s is not installed", program)
	}
	cmd := exec.Command(program, args...)
	cmd.Dir = folder
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func save(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

var slide = Size{960, 540}
