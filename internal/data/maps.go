package data

import (
	"duskward/internal/data/diag"
	"duskward/internal/data/tiled"
	"duskward/internal/data/tree"
)

// MapFile is a map that has been read.
type MapFile struct {
	// Path is relative to the layer.
	Path   string
	Source *tree.Source
	Map    *tiled.Map
}

// Map is a map whose entities are known.
type Map struct {
	*tiled.Map
	// Corner is where its top left lies in the world, whose origin is the map's start.
	Corner [2]float32
	// Placements holds its entities, with full ids and positions in the world.
	Placements []Placement
}

// InWorld returns where a point of the map lies in the world.
func (m *Map) InWorld(p tiled.Point) [2]float32 {
	return [2]float32{m.Corner[0] + float32(p.X*UnitsPerPixel), m.Corner[1] + float32(p.Y*UnitsPerPixel)}
}

// Extent returns the map's bottom right corner.
func (m *Map) Extent() tiled.Point {
	return tiled.Point{X: float32(m.Width * m.TileWidth), Y: float32(m.Height * m.TileHeight)}
}

func (c *Content) addMaps(files []MapFile) diag.List {
	var problems diag.List
	c.Maps = map[string]*Map{}
	for _, file := range files {
		m := &Map{Map: file.Map}
		start := tiled.Point{X: m.Extent().X / 2, Y: m.Extent().Y / 2}
		if m.Start != nil {
			start = *m.Start
		}
		m.Corner = [2]float32{-start.X * UnitsPerPixel, -start.Y * UnitsPerPixel}
		for _, e := range m.Entities {
			id, err := c.Resolve(e.Name, file.Source.Namespace, "npcs", "breakables", "enemies", "items")
			if err != nil {
				problems.Add(file.Source.Namespace, diag.Errorf(e.Pos, "this object's name must be an id: %v", err))
			} else if id != "" {
				m.Placements = append(m.Placements, Placement{ID: id, Position: m.InWorld(e.At)})
			}
		}
		c.Maps[PathKey(file.Path)] = m
	}
	return problems
}
