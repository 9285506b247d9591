package tiled

import (
	"math"
	"strings"

	"duskward/internal/fmath"
)

const ellipseCorners = 24

// placement moves an object's own points onto the map.
type placement struct {
	at       Point
	sin, cos float32
}

func (r *reader) placement(e *element, offset Point) placement {
	sin, cos := fmath.Sincos(float64(r.number(e, "rotation", 0)) * math.Pi / 180)
	return placement{Point{offset.X + r.number(e, "x", 0), offset.Y + r.number(e, "y", 0)}, float32(sin), float32(cos)}
}

func (p placement) apply(v Point) Point {
	return Point{p.at.X + float32(v.X*p.cos) - float32(v.Y*p.sin), p.at.Y + float32(v.X*p.sin) + float32(v.Y*p.cos)}
}

// move applies the placement to a polygon, in place.
func (p placement) move(polygon []Point) []Point {
	for i, v := range polygon {
		polygon[i] = p.apply(v)
	}
	return polygon
}

// shape returns the polygons that an object covers, or nil if it covers nothing.
func (r *reader) shape(e *element, offset Point) (polygons [][]Point) {
	size := Point{r.number(e, "width", 0), r.number(e, "height", 0)}
	switch {
	case e.child("polygon") != nil:
		if points := r.points(e.child("polygon")); len(points) > 2 {
			polygons = append(polygons, points)
		}
	case e.child("polyline") != nil:
		points := r.points(e.child("polyline"))
		for i := 1; i < len(points); i++ {
			polygons = append(polygons, stroke(points[i-1], points[i]))
		}
	case size.X <= 0 || size.Y <= 0:
	case e.child("ellipse") != nil:
		polygons = append(polygons, ellipse(size))
	case e.child("capsule") != nil:
		r.warn(e, "capsules are not supported, so this blocks as a rectangle; draw it as an ellipse or a polygon")
		fallthrough
	default:
		polygons = append(polygons, rectangle(size))
	}
	place := r.placement(e, offset)
	for _, polygon := range polygons {
		place.move(polygon)
	}
	return polygons
}

func (r *reader) points(e *element) (points []Point) {
	for pair := range strings.FieldsSeq(e.get("points")) {
		first, second, _ := strings.Cut(pair, ",")
		x, okX := parseNumber(first)
		y, okY := parseNumber(second)
		if !okX || !okY {
			r.lose(e, "%.40q is not a point; %s", pair, saveAgain)
			return nil
		}
		points = append(points, Point{float32(x), float32(y)})
	}
	return points
}

func half(p Point) Point { return Point{float32(p.X / 2), float32(p.Y / 2)} }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

func rectangle(size Point) []Point { return []Point{{}, {size.X, 0}, size, {0, size.Y}} }

func ellipse(size Point) []Point {
	points := make([]Point, ellipseCorners)
	for i := range points {
		sin, cos := fmath.Sincos(2 * math.Pi * float64(i) / ellipseCorners)
		points[i] = half(Point{size.X * float32(1+cos), size.Y * float32(1+sin)})
	}
	return points
}

// stroke returns a line as a polygon one pixel wide.
func stroke(a, b Point) []Point {
	length := float32(max(distance(a, b), 1e-3))
	x, y := float32((a.Y-b.Y)/length/2), float32((b.X-a.X)/length/2)
	return []Point{{a.X - x, a.Y - y}, {b.X - x, b.Y - y}, {b.X + x, b.Y + y}, {a.X + x, a.Y + y}}
}

// stretch flips a shape that runs from 0 to 1 as its cell is flipped, and lays it over a box.
func stretch(shape []Point, cell Cell, corner, size Point) []Point {
	polygon := make([]Point, len(shape))
	for i, p := range shape {
		if cell.Diagonal {
			p.X, p.Y = p.Y, p.X
		}
		if cell.FlipX {
			p.X = 1 - p.X
		}
		if cell.FlipY {
			p.Y = 1 - p.Y
		}
		polygon[i] = Point{corner.X + float32(p.X*size.X), corner.Y + float32(p.Y*size.Y)}
	}
	return polygon
}

func distance(a, b Point) float64 {
	x, y := float64(a.X-b.X), float64(a.Y-b.Y)
	return math.Sqrt(float64(x*x) + float64(y*y))
}

func perimeter(polygon []Point) (length float64) {
	for i, a := range polygon {
		length += distance(a, polygon[(i+1)%len(polygon)])
	}
	return length
}

// area is above 0 for a polygon that runs clockwise on screen.
func area(polygon []Point) (sum float64) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		sum += float64(float64(a.X)*float64(b.Y)) - float64(float64(b.X)*float64(a.Y))
	}
	return sum / 2
}
