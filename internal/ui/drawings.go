package ui

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script"
	"duskward/internal/mods/script/canvas"
	"duskward/internal/ui/widget"
)

func (a *App) beginDrawing() {
	if run := a.run(); run != nil {
		run.Scripts.BeginFrame(script.Frame{Bundle: a.bundle, Phrasebook: a.phrasebook, Seconds: a.env.Seconds, Behind: a.Behind})
	}
}

// Drawings is script.Host.Draw, for the frame that Draw has begun. While the player is asked whether to trust a plugin
// it gives nothing, so that no mod can paint over the question.
func (a *App) Drawings(layer string, corner vec.V) []canvas.Drawing {
	if a.run() == nil || a.review() != nil {
		return nil
	}
	return a.run().Scripts.Draw(layer, corner)
}

// appendLayer adds a layer that is as large as the screen to a draw list.
func (a *App) appendLayer(list []widget.Op, layer string) []widget.Op {
	drawings := a.Drawings(layer, vec.V{})
	for i := range drawings {
		list = append(list,
			widget.Op{Rect: widget.Rect{W: data.ViewWidth, H: data.ViewHeight}, Color: widget.Untinted, Drawing: &drawings[i]})
	}
	return list
}

// drawingRows returns a row for each drawing in a slot. It stands for the row's icon, which every layout of a slot shows.
func (a *App) drawingRows(slot string) []widget.Values {
	var rows []widget.Values
	drawings := a.Drawings(slot, vec.V{})
	for i := range drawings {
		rows = append(rows,
			widget.Values{"icon": &drawings[i], "text": "", "bar": 0.0, "button": "", "color": "", "has_bar": false, "plain": false})
	}
	return rows
}
