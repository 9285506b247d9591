package ui

import (
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/widget"
)

// drawOutlines dots in the walls, every hitbox, and the way that each companion is taking.
func (e *liveEditor) drawOutlines(list []widget.Op, camera vec.V) []widget.Op {
	if !e.outlines || e.host.World() == nil {
		return list
	}
	const dot, gap, mostDots = 2, 6, 30_000
	w, colors, limit := e.host.World(), &e.host.Bundle().Content.UI.Colors, len(list)+mostDots
	corner := camera.Sub(vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2})
	mark := func(pos vec.V, size float32, color string) {
		at := pos.Sub(corner)
		if (widget.Rect{W: data.ViewWidth, H: data.ViewHeight}).Holds(at.X, at.Y) && len(list) < limit {
			square := widget.Rect{X: at.X - size/2, Y: at.Y - size/2, W: size, H: size}
			list = append(list, widget.Op{Rect: square, Color: deref(colors.Get(color))})
		}
	}
	ring := func(centre vec.V, radius float32, color string) {
		dots := min(max(int(radius*vec.Turn/gap), 1), 360)
		for i := 0; i < dots && centre.Within(camera, data.ViewWidth+radius); i++ {
			mark(centre.Add(vec.Polar(float32(i)/float32(dots)*vec.Turn, radius)), dot, color)
		}
	}
	const cell = 16
	first := vec.V{X: float32(int(corner.X/cell)*cell - cell/2), Y: float32(int(corner.Y/cell)*cell - cell/2)}
	for y := float32(0); y < data.ViewHeight+2*cell; y += cell {
		for x := float32(0); x < data.ViewWidth+2*cell; x += cell {
			if pos := first.Add(vec.V{X: x, Y: y}); !w.CanStand(pos, 1) {
				mark(pos, cell-dot, "editor_wall")
			}
		}
	}
	for _, p := range w.Players {
		ring(p.Pos, p.Radius(), "editor_friend")
	}
	for _, c := range w.Companions {
		from, _ := w.Position(c.Entity)
		for _, to := range c.Path {
			for along := float32(0); along < to.Sub(from).Len(); along += gap {
				mark(from.Add(to.Sub(from).Unit().Scale(along)), dot, "editor_path")
			}
			from = to
		}
	}
	for class := range game.ClassPlayer {
		w.EachBody(class, func(body *game.Body, _ string) {
			ring(body.Pos, body.Radius, map[bool]string{true: "editor_foe", false: "editor_friend"}[class == game.ClassEnemy])
		})
	}
	return list
}
