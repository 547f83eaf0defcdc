// Package page writes a figure as one web page that needs no network.
package page

import (
	"html"

	"nimgraph/label/view"
	"nimgraph/render/internal/figure"
	"nimgraph/render/internal/paint"
	"nimgraph/render/internal/scene"
)

// Graph returns the page for a view. The scene shows all its labels, even if
// the view is blank.
func Graph(v *view.View, s *scene.Scene, theme figure.Theme) ([]byte, error) {
	return Plain(s), nil
}

// Plain returns a page that only shows a scene.
func Plain(s *scene.Scene) []byte {
	return []byte("<!doctype html>\n<meta charset=\"utf-8\">\n<title>" + html.EscapeString(s.Title) + "</title>\n" + string(paint.SVG(s)))
}
