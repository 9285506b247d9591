package script

import (
	"errors"
	"slices"
	"time"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
	"duskward/internal/mods/script/canvas"
)

// The layers that scripts can draw in, besides the Slots.
const (
	GroundLayer  = "ground"
	LightLayer   = "light"
	GlowLayer    = "glow"
	WorldLayer   = "world"
	HUDLayer     = "hud"
	OverlayLayer = "overlay"
)

var (
	// worldLayers are measured in places of the world, and the others in those of the screen or the slot.
	worldLayers = []string{GroundLayer, LightLayer, GlowLayer, WorldLayer}
	layers      = slices.Concat(worldLayers, []string{HUDLayer, OverlayLayer}, Slots)
)

const (
	// frameBudget is the work that a mod's draw functions may do in a frame.
	frameBudget = 500_000
	// drawCost is that of calling one that does nothing.
	drawCost = 60
)

var errDrawing = errors.New(`a draw function can only look; do this in a hook such as game.on("onTick", ...)`)

// Frame is what drawing needs of the machine that it is shown on.
type Frame struct {
	// Bundle has the pictures, colours and styles, which change without the rules.
	Bundle     *mods.Bundle
	Phrasebook *data.Phrasebook
	Seconds    float64
	// Behind is the share of a tick by which the picture trails the world.
	Behind float32
}

// painter is what the host keeps for drawing. None of it is saved or hashed.
type painter struct {
	Frame
	canvas canvas.Canvas
	// frames counts them, so that each mod gets its budget once in each.
	frames int
	// drawn holds the layers that this frame has asked for.
	drawn map[string][]canvas.Drawing
	// active is set while a draw function runs.
	active bool
	random rng.Source
	names  names
	// call serves all functions of the canvas, as none of them calls Lua.
	call call
}

// frameAccount is a mod's allowance in the current frame.
type frameAccount struct {
	frame, left int
	quota       canvas.Quota
	overran     bool
	// spent is kept apart from the time of ticks, as frames go on while the game is paused.
	spent time.Duration
}

// BeginFrame lets the draw functions run again, with new budgets. Earlier drawings are no longer valid.
func (h *Host) BeginFrame(frame Frame) {
	p := &h.painter
	if frame.Bundle != p.Bundle {
		p.names = names{}
	}
	p.Frame = frame
	p.frames++
	p.canvas.Reset()
	clear(p.drawn)
}

// Draw returns a drawing for each function of a layer that draws anything, and runs them at most once in a frame.
// corner is the place in the world at the top left of the screen. Whatever they do, the run is afterwards as it was.
func (h *Host) Draw(layer string, corner vec.V) []canvas.Drawing {
	p, hooks := &h.painter, h.hooks(asDraw, layer)
	if len(hooks) == 0 || p.frames == 0 || (!h.world.Started && layer != menuSlot && layer != OverlayLayer) {
		return nil
	}
	drawings, done := p.drawn[layer]
	if done {
		return drawings
	}
	if !slices.Contains(worldLayers, layer) {
		corner = vec.V{}
	}
	for _, k := range hooks {
		if !k.readyToDraw() {
			continue
		}
		size := vec.V{X: data.ViewWidth, Y: data.ViewHeight}
		if slices.Contains(Slots, layer) {
			size = p.slotSize(k)
		}
		if drawing := k.draw(corner, size); len(drawing.Shapes) > 0 {
			drawings = append(drawings, drawing)
		}
	}
	if p.drawn == nil {
		p.drawn = map[string][]canvas.Drawing{}
	}
	p.drawn[layer] = drawings
	return drawings
}

// seenAt returns where a script is told that an entity is: in a draw function, where this frame shows it.
func (h *Host) seenAt(id game.ID, pos vec.V) vec.V {
	if p := &h.painter; p.active && p.Behind > 0 {
		return pos.Sub(h.world.Stride(id).Scale(p.Behind))
	}
	return pos
}

// DrawUnseen runs every draw function as a window would, so that their errors are among the Problems.
func (h *Host) DrawUnseen() {
	h.BeginFrame(Frame{Bundle: h.bundle, Seconds: h.world.Seconds()})
	for _, layer := range layers {
		h.Draw(layer, h.world.ViewCentre().Sub(vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2}))
	}
}

func (p *painter) slotSize(k *hook) vec.V {
	size := k.size
	for i, usual := range p.Bundle.Content.Feel.SlotCanvas {
		if size[i] == 0 {
			size[i] = usual
		}
	}
	return vec.V{X: size[0], Y: size[1]}
}

func (k *hook) readyToDraw() bool {
	m := k.script.mod
	if frame := m.host.painter.frames; m.drawing.frame != frame {
		m.drawing = frameAccount{frame: frame, left: frameBudget}
	}
	if k.strikes >= maxStrikes || m.drawing.overran {
		return false
	}
	if m.drawing.left < reserve {
		m.drawing.overran = true
		m.report(diag.Warningf(k.pos, "this function and the rest were skipped, as %s had used up its %d units of work for the frame",
			m.id, frameBudget))
		return false
	}
	return true
}

func (k *hook) draw(corner, size vec.V) canvas.Drawing {
	m := k.script.mod
	p, account, g := &m.host.painter, &m.drawing, m.canvasTable()
	for i, n := range [...]float64{float64(corner.X), float64(corner.Y), float64(size.X), float64(size.Y), p.Seconds} {
		g.RawSetString(CanvasFields[i][0], glua.LNumber(n))
	}
	passed, spent := account.quota.Passed, m.spent
	p.canvas.Begin(corner, size, &account.quota)
	p.active = true
	m.state.Isolate(func() {
		m.state.Grant(account.left)
		m.state.Debit(drawCost)
		_, err := m.call(k, g)
		account.left = m.state.Left()
		if err != nil {
			account.overran = err.Overrun
			k.strike(diagnose(err, k.pos))
		} else if m.state.Written(k.fn) || m.state.Written(m.game.RawGetString("storage")) {
			m.report(diag.Warningf(k.pos, "this function changes an outer local or game.storage, which is undone each time it returns; "+
				`animate by the canvas's seconds, or make the change in game.on("onTick", ...)`))
		}
	})
	p.active, account.spent, m.spent = false, account.spent+m.spent-spent, spent
	k.average, k.spent = k.average+(k.spent-k.average)/timedSteps, 0
	if account.quota.Passed && !passed {
		m.host.problems.add(m.id, k.script, diag.Warningf(k.pos,
			"some of this was left out: in a frame a mod may draw as much as %d rectangles, and cover the screen %d times",
			canvas.MaxWork, canvas.MaxScreens))
	}
	return p.canvas.End()
}
