package tiled

import (
	"cmp"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
)

// converter brings Tiled's JSON into the shape of its XML.
type converter struct {
	name string
	// grids are the lists of tiles that were lifted out of the text.
	grids []string
}

// listTags gives the tag for the items of each list.
var listTags = map[string]string{"tilesets": "tileset", "tiles": "tile", "objects": "object", "layers": "layer"}

func parseJSON(name, text string) (*element, *diag.Diagnostic) {
	c := &converter{name: name}
	text = c.liftGrids(text)
	if strings.Count(text, ",")+strings.Count(text, "[") > maxValues {
		return nil, tooManyValues(diag.Pos{File: name})
	}
	root, problem := parse.File("map.json", []byte(text))
	if problem != nil {
		problem.File = name
		return nil, problem
	}
	tag := root.Get("type").Str()
	if tag == "" && root.Get("layers") != nil {
		tag = "map"
	} else if tag == "" && root.Get("tilewidth") != nil {
		tag = "tileset"
	}
	return c.convert(&element{}, tag, root), nil
}

// liftGrids puts an index into grids in place of each "data": [1, 2, …], as a node for every
// cell would take hundreds of bytes. Lines keep their numbers.
func (c *converter) liftGrids(text string) string {
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(text, `"data"`)
		kept.WriteString(before)
		if !found {
			return kept.String()
		}
		kept.WriteString(`"data"`)
		text = after
		list, isList := strings.CutPrefix(strings.TrimLeft(after, ": \t\n"), "[")
		rest := strings.TrimLeft(list, "0123456789, \t\n")
		if isList && strings.HasPrefix(rest, "]") {
			grid := list[:len(list)-len(rest)]
			kept.WriteString(after[:len(after)-len(list)-1] + strconv.Itoa(len(c.grids)) + strings.Repeat("\n", strings.Count(grid, "\n")))
			c.grids, text = append(c.grids, grid), rest[1:]
		}
	}
}

func (c *converter) pos(n *tree.Node) diag.Pos {
	return diag.Pos{File: c.name, Line: n.Pos.Line, Column: n.Pos.Column}
}

func (c *converter) convert(parent *element, tag string, n *tree.Node) *element {
	if kind := n.Get("type").Str(); tag == "layer" && kind != "tilelayer" {
		tag = cmp.Or(kind, tag)
	}
	e := parent.add(tag, c.pos(n))
	for i, key := range n.Keys {
		switch value := n.Items[i]; {
		case key == "type" && tag != "object" && tag != "tile" && tag != "property":
		case key == "data":
			c.data(e, n, value)
		case key == "image":
			picture := e.add("image", c.pos(value))
			picture.set("source", value.Text)
			picture.set("width", n.Get("imagewidth").Str())
			picture.set("height", n.Get("imageheight").Str())
			picture.set("trans", n.Get("transparentcolor").Str())
		case key == "polygon" || key == "polyline":
			var points strings.Builder
			for _, p := range value.Items {
				points.WriteString(p.Get("x").Str() + "," + p.Get("y").Str() + " ")
			}
			e.add(key, c.pos(value)).set("points", points.String())
		case key == "properties":
			c.convertAll(e.add(key, c.pos(value)), "property", value)
		case key == "animation":
			c.convertAll(e.add(key, c.pos(value)), "frame", value)
		case listTags[key] != "":
			c.convertAll(e, listTags[key], value)
		case value.Is(tree.Table) || value.IsTrue() && (key == "ellipse" || key == "point" || key == "capsule"):
			c.convert(e, key, value)
		default:
			e.set(key, value.Text)
		}
	}
	return e
}

func (c *converter) convertAll(parent *element, tag string, list *tree.Node) {
	for _, item := range list.Items {
		c.convert(parent, tag, item)
	}
}

func (c *converter) data(e *element, layer, value *tree.Node) {
	data := e.add("data", c.pos(value))
	data.set("encoding", layer.Get("encoding").Str())
	data.set("compression", layer.Get("compression").Str())
	data.text = value.Text
	if i, err := strconv.Atoi(value.Text); value.Is(tree.Number) && err == nil && i >= 0 && i < len(c.grids) {
		data.text = c.grids[i]
	}
	if value.Is(tree.List) { // one with a comment or a slip in it was not lifted
		var grid strings.Builder
		for _, item := range value.Items {
			grid.WriteString(cmp.Or(item.Text, "?") + ",")
		}
		data.text = grid.String()
	}
}
