package letters

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

func (k glyphKey) rasterise() picture {
	if k.simple != nil {
		// A glyph that cannot be loaded draws nothing.
		outline, _ := k.simple.font.LoadGlyph(&k.simple.buffer, sfnt.GlyphIndex(k.id), fixed.Int26_6(k.size), nil)
		return k.filled(outline)
	}
	shapedFaces.Lock()
	defer shapedFaces.Unlock()
	switch k.shaped.GlyphData(font.GID(k.id)).(type) {
	case font.GlyphSVG, font.GlyphBitmap:
		return k.coloured()
	}
	return k.filled(k.shapedOutline())
}

// inPixels scales a length in the units of the shaped face.
func (k glyphKey) inPixels(length float32) fixed.Int26_6 {
	return fixed.Int26_6(math.Round(float64(length * float32(k.size) / float32(k.shaped.Upem()))))
}

var segmentOps = [...]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo, opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo, opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

func (k glyphKey) shapedOutline() sfnt.Segments {
	drawn, _ := k.shaped.GlyphDataOutline(font.GID(k.id))
	outline := make(sfnt.Segments, len(drawn.Segments))
	for i, segment := range drawn.Segments {
		outline[i].Op = segmentOps[segment.Op]
		for j, point := range segment.Args {
			outline[i].Args[j] = fixed.Point26_6{X: k.inPixels(point.X), Y: -k.inPixels(point.Y)}
		}
	}
	return outline
}

func (k glyphKey) filled(outline sfnt.Segments) picture {
	shift := fixed.Point26_6{X: fixed.Int26_6(k.phase * 64 / phases)}
	bounds := outline.Bounds().Add(shift)
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	if bounds.Empty() {
		return picture{}
	}
	shift = shift.Sub(fixed.P(area.Min.X, area.Min.Y))
	path := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i] = float32(point.X+shift.X) / 64
			y[i] = float32(point.Y+shift.Y) / 64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
	mask := image.NewAlpha(area)
	path.DrawOp = draw.Src
	path.Draw(mask, area, image.Opaque, image.Point{})
	return picture{mask: mask}
}

func (k glyphKey) coloured() picture {
	extents, _ := k.shaped.GlyphExtents(font.GID(k.id))
	run := shaping.Output{Face: k.shaped, Glyphs: []shaping.Glyph{{
		GlyphID: font.GID(k.id), Width: k.inPixels(extents.Width), Height: k.inPixels(extents.Height),
		XBearing: k.inPixels(extents.XBearing), YBearing: k.inPixels(extents.YBearing),
	}}}
	size := fixed.Int26_6(k.size).Ceil()
	origin := image.Pt(size/4, size*5/4)
	colours := image.NewRGBA(image.Rect(0, 0, 2*size, 2*size))
	// The grey is for a bitmap of one colour, which must show in both themes.
	renderer := render.Renderer{FontSize: float32(k.size) / 64, Color: color.Gray{Y: 0x80}}
	renderer.DrawShapedRunAt(run, colours, origin.X, origin.Y)
	colours.Rect = colours.Rect.Sub(origin)
	return picture{colours: colours}
}
