package paint

import (
	"bytes"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"nimgraph/render/internal/scene"
)

// PDF paints scenes of one size as the pages of one file.
func PDF(pages []*scene.Scene) ([]byte, error) {
	// Acrobat opens no page of over 200 inches.
	const longestSide = 14400
	size := pages[0].Size
	scale := min(1, longestSide/max(size.X, size.Y))
	p := &pdfPainter{fonts: map[string]bool{}}
	p.Fpdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: size.X * scale, Ht: size.Y * scale}})
	// The same input gives the same bytes.
	never := time.Unix(0, 0).UTC()
	p.SetCreationDate(never)
	p.SetModificationDate(never)
	p.SetCatalogSort(true)
	p.SetCreator("nimgraph", false)
	p.SetAutoPageBreak(false, 0)
	for _, s := range pages {
		p.AddPage()
		p.SetLineJoinStyle("round")
		if s.Background != "" {
			p.shape(scene.Shape{Kind: scene.Box, Rect: scene.Rect{Max: size.Mul(scale)}, Fill: s.Background})
		}
		for _, group := range s.Groups {
			shapes := slices.Clone(group.Shapes)
			scene.Place(shapes, scale, scene.Point{})
			for _, shape := range shapes {
				p.shape(shape)
			}
		}
	}
	var out bytes.Buffer
	err := p.Output(&out)
	return out.Bytes(), err
}

type pdfPainter struct {
	*fpdf.Fpdf
	fonts map[string]bool
}

func (p *pdfPainter) shape(s scene.Shape) {
	style := ""
	if s.Fill != "" {
		c := s.Fill.RGB()
		p.SetFillColor(c[0], c[1], c[2])
		p.SetTextColor(c[0], c[1], c[2])
		style = "F"
	}
	if s.Kind == scene.Text {
		p.text(s)
		return
	}
	if s.Line != "" {
		c := s.Line.RGB()
		p.SetDrawColor(c[0], c[1], c[2])
		p.SetLineWidth(s.Width)
		style += "D"
	}
	if s.Dash > 0 {
		p.SetDashPattern([]float64{s.Dash}, 0)
		defer p.SetDashPattern(nil, 0)
	}
	tracer{p.MoveTo, p.LineTo, p.CurveBezierCubicTo}.trace(outlineOf(s))
	if s.Kind != scene.Stroke {
		p.ClosePath()
	}
	p.DrawPath(style)
}

// text writes each run of characters in the font that has them.
func (p *pdfPainter) text(s scene.Shape) {
	runes := []rune(s.Text)
	for i, r := range runes {
		if !InFonts(r) {
			runes[i] = '\uFFFD'
		}
	}
	x := s.Bounds().Min.X
	for len(runes) > 0 {
		font := scene.GlyphOf(runes[0], s.Bold).Font
		n := slices.IndexFunc(runes, func(r rune) bool { return scene.GlyphOf(r, s.Bold).Font != font })
		if n < 0 {
			n = len(runes)
		}
		if !p.fonts[font.Name] {
			p.fonts[font.Name] = true
			// The library writes into the bytes that it is given.
			p.AddUTF8FontFromBytes(font.Name, "", slices.Clone(font.TTF))
		}
		run := string(runes[:n])
		p.SetFont(font.Name, "", s.Size)
		p.Text(x, s.At.Y, run)
		x, runes = x+scene.TextWidth(run, s.Size, s.Bold), runes[n:]
	}
}

// InFonts reports whether PNG and PDF can both show a character.
func InFonts(r rune) bool { return r <= 0xFFFF && scene.GlyphOf(r, false).Index != 0 }
