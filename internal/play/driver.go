package play

import (
	"duskward/internal/game"
	"duskward/internal/play/bot"
	"duskward/internal/save"
)

// Control is what the screens have to say about a step.
type Control struct {
	// Order is a choice that has been made in a menu.
	Order game.Order
	// Held is set while time is to stand still, as behind the pause screen.
	Held bool
	// redraw asks for a step even so, since scripts must show what has changed.
	redraw bool
}

// Driver is where a session's inputs come from: people, a bot or a recording.
type Driver interface {
	// Next returns the inputs of the next step, or false if there is to be none now.
	Next(w *game.World, control Control) ([]game.Input, bool)
}

// People is the driver for those at the devices. It returns an input for each of them.
type People func(w *game.World, control Control) []game.Input

// Next implements Driver. While time stands still there is a step only if it has something to do, so that
// no screen, however long it is open, leaves a trace in the run.
func (p People) Next(w *game.World, control Control) ([]game.Input, bool) {
	if (w.Outcome != game.Running && control.Order.Verb != game.Stay) || (control.Held && control.Order.Verb == "" && !control.redraw) {
		return nil, false
	}
	return p(w, control), true
}

type botDriver struct{ bot.Bot }

func (b botDriver) Next(w *game.World, control Control) ([]game.Input, bool) {
	if control.Held || w.Outcome != game.Running {
		return nil, false
	}
	return bot.Inputs(b.Bot, w, nil), true
}

type replayDriver struct {
	replay *Replay
	// over is set once the recording has run out, and verdict is then how the run differed from it.
	over    bool
	verdict error
}

func (r *replayDriver) Next(_ *game.World, control Control) ([]game.Input, bool) {
	if control.Held || r.over {
		return nil, false
	}
	inputs, more := r.replay.Next()
	if !more {
		r.over, r.verdict = true, r.replay.Finish()
	}
	return inputs, more
}

// leaveRecording makes the replay play some stretches before the rest of its own, under whatever rules it is given.
func (r *replayDriver) leaveRecording(next []save.Stretch) {
	r.replay.tape.putBack(next)
	r.replay.left, r.replay.detour, r.replay.tape.reload, r.over = true, nil, nil, false
}

// flashbackDriver has no steps of its own: a flashback ends where it meets the present.
type flashbackDriver struct{}

func (flashbackDriver) Next(*game.World, Control) ([]game.Input, bool) { return nil, false }

// menuDriver steps the world behind the menus, in which no time passes.
type menuDriver struct{}

func (menuDriver) Next(_ *game.World, control Control) ([]game.Input, bool) {
	return []game.Input{{Hold: true, Order: control.Order}}, true
}
