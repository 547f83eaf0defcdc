// Package page writes a figure as one web page that needs no network.
//
// The page holds the figure's SVG, and data from which its scripts light, hide
// and explain things. The scripts know no rules and work out no labels.
package page

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"strings"

	"nimgraph/label"
	"nimgraph/label/view"
	"nimgraph/render/internal/figure"
	"nimgraph/render/internal/paint"
	"nimgraph/render/internal/scene"
)

var (
	//go:embed assets/graph.html
	graphHTML string
	//go:embed assets/graph.css
	graphCSS string
	//go:embed assets/plain.html
	plainHTML string
	//go:embed assets/plain.css
	plainCSS string
	//go:embed assets/*.js
	scripts embed.FS
)

// Graph returns the page for a view. The scene shows all its labels, even if
// the view is blank.
func Graph(v *view.View, s *scene.Scene, theme figure.Theme) ([]byte, error) {
	d, err := newData(v, s, theme)
	if err != nil {
		return nil, err
	}
	// Marshal escapes < and >, so no name can end the element that holds it.
	encoded, err := json.Marshal(d)
	if err != nil {
		return nil, err
	}
	script, err := joinScripts()
	if err != nil {
		return nil, err
	}
	title, subtitle := headings(v)
	return fill(graphHTML, s, title, variables(theme)+graphCSS, script,
		"{{subtitle}}", escape(subtitle), "{{theme}}", themeName(theme), "{{opens}}", d.Opens, "{{data}}", string(encoded)), nil
}

// Plain returns a page that only shows a scene.
func Plain(s *scene.Scene) []byte {
	paper, scheme := paperOf(s), "light"
	if isDark(paper) {
		scheme = "dark"
	}
	style := fmt.Sprintf(":root{color-scheme:%s;--paper:%s;--width:%.2f;--height:%.2f}\n", scheme, paper, s.Size.X, s.Size.Y)
	return fill(plainHTML, s, cmp.Or(s.Title, "Chart"), style+plainCSS, "")
}

// fill replaces a shell's {{names}} in one pass, so what goes in is never read
// for names itself.
func fill(shell string, s *scene.Scene, title, style, script string, more ...string) []byte {
	// A browser drops carriage returns before it checks a hash.
	style, script = strings.ReplaceAll(style, "\r", ""), strings.ReplaceAll(script, "\r", "")
	policy := "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + hash(style)
	if script != "" {
		policy += "; script-src " + hash(script)
	}
	return []byte(strings.NewReplacer(append(more,
		"{{policy}}", policy, "{{title}}", escape(title), "{{style}}", style, "{{script}}", script, "{{svg}}", string(paint.SVG(s)),
	)...).Replace(shell))
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func escape(text string) string { return html.EscapeString(scene.Printable(text)) }

// joinScripts makes one script of the files, which only declare things.
func joinScripts() (string, error) {
	names, err := fs.Glob(scripts, "assets/*.js")
	if err != nil {
		return "", err
	}
	parts := []string{`"use strict";`}
	for _, name := range names {
		source, err := scripts.ReadFile(name)
		if err != nil {
			return "", err
		}
		parts = append(parts, string(source))
	}
	return strings.Join(append(parts, "main();\n"), "\n"), nil
}

func headings(v *view.View) (title, subtitle string) {
	game := v.Game
	// A name with a rule or a path in it stays as it was typed.
	if game != "" && strings.Trim(game, "abcdefghijklmnopqrstuvwxyz") == "" {
		game = strings.ToUpper(game[:1]) + game[1:]
	}
	for _, n := range v.Nodes {
		if n.Start {
			game += " from " + n.Text
			break
		}
	}
	play := "Normal play: the last to move wins"
	if v.Play == label.Misere {
		play = "Misère play: the last to move loses"
	}
	if v.Title == "" {
		return game, play
	}
	return v.Title, game + " · " + play
}

func themeName(theme figure.Theme) string {
	switch {
	case isDark(theme.Paper):
		return "dark"
	case theme == figure.Themes["print"]:
		return "print"
	}
	return "light"
}
