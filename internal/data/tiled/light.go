package tiled

import (
	"strings"

	"duskward/internal/data/schema"
)

func (r *reader) addLight(o *object) {
	light := Light{
		At:      o.middle,
		Radius:  r.amount(o.property("radius"), float32((o.size.X+o.size.Y)/4)*unitsPerPixel, maxNumber),
		Color:   r.color(o.property("color")),
		Flicker: r.amount(o.property("flicker"), 0, 1),
	}
	if light.Radius <= 0 {
		r.lose(o.element, "the light has no size; draw it as an ellipse, or give it a float property named radius")
		return
	}
	r.Lights = append(r.Lights, light)
}

// amount reads a property that runs from 0 to most.
func (r *reader) amount(property *element, otherwise, most float32) float32 {
	if property == nil {
		return otherwise
	}
	n, ok := parseNumber(property.get("value"))
	if !ok || n < 0 || n > float64(most) {
		r.lose(property, "%s is %.40q, but must be a number from 0 to %.0f", property.get("name"), property.get("value"), most)
		return otherwise
	}
	return float32(n)
}

// color is white unless the property says otherwise.
func (r *reader) color(property *element) schema.Color {
	text := strings.TrimSpace(property.get("value"))
	if property.get("type") == "color" {
		text = opacityLast(text)
	}
	color, ok := schema.ParseColor(text)
	if ok {
		return color
	}
	if text != "" {
		r.lose(property, `color is %.40q; make it a property of the type color, or write it as "#ffb060"`, property.get("value"))
	}
	return white
}

var white = schema.Color{R: 1, G: 1, B: 1, A: 1}

// opacityLast turns Tiled's #aarrggbb into #rrggbbaa.
func opacityLast(color string) string {
	if len(color) != len("#aarrggbb") {
		return color
	}
	return "#" + color[3:] + color[1:3]
}
