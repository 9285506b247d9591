package script

import (
	"fmt"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/schema"
	"duskward/internal/mods"
)

// names remembers what the colours and paths that scripts draw with stand for, until the bundle changes.
type names struct {
	// recent holds the last two colours, which spares a loop over a horde the map.
	recent   [2]namedColor
	colors   map[string]data.Color
	pictures map[string]*mods.Picture
}

type namedColor struct {
	name  string
	color data.Color
}

// maxNames bounds each map, as a script can make up colours without end.
const maxNames = 4096

func remember[T any](known *map[string]T, name string, value T) {
	if *known == nil || len(*known) >= maxNames {
		*known = map[string]T{}
	}
	(*known)[name] = value
}

// color reads a name from ui.colors, or "#rrggbb" with or without an opacity.
func (p *painter) color(name string) (data.Color, bool) {
	n := &p.names
	if name == "" || len(name) > longestWords {
		return data.Color{}, false
	}
	for i := range n.recent {
		if n.recent[i].name == name {
			return n.recent[i].color, true
		}
	}
	color, known := n.colors[name]
	if !known {
		if named := p.Bundle.Content.UI.Colors.Get(name); named != nil {
			color = *named
		} else if color, known = schema.ParseColor(name); !known {
			return data.Color{}, false
		}
		remember(&n.colors, name, color)
	}
	n.recent = [2]namedColor{{name, color}, n.recent[0]}
	return color, true
}

func color(name string) Param {
	return Param{Name: name, Type: "string", check: func(c *call, value glua.LValue) (glua.LValue, error) {
		text, ok := value.(glua.LString)
		if !ok {
			return nil, wrongType("a colour", value)
		}
		p := &c.mod.host.painter
		if _, known := p.color(string(text)); !known {
			c.work += suggestionCost
			return nil, fmt.Errorf(`must be "#rrggbb", "#rrggbbaa" or a name from ui.colors, not %.60q%s`,
				text, diag.DidYouMean(string(text[:min(len(text), longestWords)]), p.Bundle.Content.UI.Colors.Keys))
		}
		return value, nil
	}}
}

func (c *call) color(i int) data.Color {
	color, _ := c.mod.host.painter.color(c.text(i))
	return color
}

func (c *call) colorOr(i int, otherwise data.Color) data.Color {
	if c.has(i) {
		return c.color(i)
	}
	return otherwise
}

func (p *painter) picture(c *call, path string) (*mods.Picture, error) {
	if len(path) > longestWords {
		return nil, fmt.Errorf("is longer than the limit of %d bytes", longestWords)
	}
	picture := p.names.pictures[path]
	if picture != nil {
		return picture, nil
	}
	c.work += 10 + len(path)/4
	if picture = p.Bundle.Pictures[data.PathKey(path)]; picture == nil {
		c.work += suggestionCost + 10*len(p.Bundle.Pictures)
		return nil, fmt.Errorf("names no picture: %.200q%s", path,
			diag.DidYouMean(data.PathKey(path), slices.Sorted(maps.Keys(p.Bundle.Pictures))))
	}
	remember(&p.names.pictures, path, picture)
	return picture, nil
}
