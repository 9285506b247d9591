package data

import "duskward/internal/data/diag"

// MaxBlockSide is the widest wall that a solid breakable makes, in world units.
const MaxBlockSide = 512

func (c *Content) checkBreakables() diag.List {
	var problems diag.List
	for id, def := range c.Breakables.All() {
		if side := float32(max(def.Collider.Width, def.Collider.Height)*def.Sprite.Scale) * UnitsPerPixel; def.Solid && side > MaxBlockSide {
			mod, pos := c.lastToChange("breakables", []string{id})
			problems.Add(mod, diag.Warningf(pos, "breakables.%s is %.0f world units across, and only %d of them can be solid; use several",
				id, side, MaxBlockSide))
		}
	}
	return problems
}
