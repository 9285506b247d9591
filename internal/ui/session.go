package ui

import (
	"slices"
	"time"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/play"
	"duskward/internal/play/bot"
	"duskward/internal/save"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// session is a run as it is played or watched in the window.
type session struct {
	*play.Run
	keeping
	savedTick int
	// toKeep makes it count from its first frame, so that a window which fails to open costs nothing.
	toKeep bool
	// driver gives the inputs in place of the players, if a bot or a recording plays. It reports
	// false when it has no more.
	driver    func() ([]game.Input, bool)
	replaying bool
	// seats holds the device of each player after the first, who has all the others.
	seats  []int
	inputs []game.Input
	// clicked holds the buttons that the HUD has pressed for the first player.
	clicked game.Buttons
	// reloaded asks for a step even while time stands still, so that scripts draw anew.
	reloaded bool
	// lingering counts the frames for which the world stays in view after the end.
	lingering int32
	tickTime  time.Duration
}

func (s *session) showsEnd() bool { return s.Over() && s.lingering <= 0 }

// Launch says how a run begins.
type Launch struct {
	Setup game.Setup
	// Bot, if set, plays the whole run.
	Bot bot.Bot
	// StartAt is the seconds that are played at once: by Bot, or else by the best bot.
	StartAt float64
	// Replaces lets it end a run that is suspended. Otherwise it is then only practice.
	Replaces bool
	// Practice makes it count for nothing.
	Practice bool
}

// Play begins a run, in place of whatever was on. It counts for the profile only if a person plays
// all of it and can be hurt.
func (a *App) Play(launch Launch) error {
	a.Close()
	a.readSlot()
	if launch.Bot == nil { // a bot plays as in sim, so that a seed gives the same run
		launch.Setup.Progress = a.metaProgress()
	}
	run, err := play.Start(a.bundle, launch.Setup, a.runOptions())
	if err != nil {
		return err
	}
	a.begin(run)
	switch {
	case launch.Bot != nil:
		a.session.driver = func() ([]game.Input, bool) { return bot.Inputs(launch.Bot, run.World, nil), true }
	case launch.Practice || launch.Setup.Invincible || launch.StartAt > 0:
		launch.Bot = bot.New(bot.Best)
	case len(a.editing.patch) > 0:
		a.notify("editor_practice", nil)
	case a.storage.suspended != nil && !launch.Replaces:
		a.notify("practice", nil)
	default:
		a.session.toKeep = true
	}
	if launch.StartAt <= 0 {
		return nil
	}
	return run.Autoplay(launch.Bot, launch.StartAt)
}

// Watch shows a recording, in place of whatever was on.
func (a *App) Watch(recording *save.Recording) error {
	a.Close()
	replay, err := play.NewReplay(a.bundle, recording, a.runOptions())
	if err != nil {
		return err
	}
	a.begin(replay.Run)
	a.session.replaying = true
	a.session.driver = func() ([]game.Input, bool) {
		inputs, more := replay.Next()
		if !more && a.notice.text == "" {
			if err := replay.Finish(); err != nil {
				a.notify("replay_differs", widget.Values{"reason": err.Error()})
			} else {
				a.notify("replay_over", nil)
			}
		}
		return inputs, more
	}
	return nil
}

func (a *App) begin(run *play.Run) {
	a.session = &session{Run: run, lingering: game.Ticks(a.content().Feel.EndSeconds)}
	a.stack, a.banner, a.remark = nil, timedText{}, timedText{}
	a.editing.frozen, a.editing.extraSteps = false, 0
	clear(a.screens)
	a.take(run.World.Events)
}

func (a *App) advanceSession(order game.Order) {
	s := a.session
	// Past its end a run goes on only if the player stays, or the recording says that they did.
	if s.Over() && order.Verb != game.Stay && (!s.replaying || !s.World.CanStay()) {
		if !s.ended { // a script can end it between steps, as when it is loaded or reloaded
			a.keepRun()
		}
		s.lingering, a.Advanced = max(s.lingering-1, 0), true
		return
	}
	s.lingering = game.Ticks(a.content().Feel.EndSeconds)
	held := len(a.stack) > 0 || (s.driver == nil && a.Screen() != hudScreen)
	var inputs []game.Input
	switch {
	case s.driver != nil && !held:
		var more bool
		if inputs, more = s.driver(); !more {
			s.replaying = s.replaying && !s.Over()
			return
		}
	case s.driver != nil && order.Verb == game.GiveUp:
		a.endSession()
		return
	case s.driver != nil || (held && order.Verb == "" && !s.reloaded):
		return
	default:
		inputs = a.playerInputs(order, held)
	}

	tick, began := s.World.Tick, time.Now()
	s.Step(inputs)
	const smoothing = 16
	s.tickTime += (time.Since(began) - s.tickTime) / smoothing
	s.reloaded, a.Advanced = false, s.World.Tick > tick
	a.take(s.World.Events)
	a.autosave(s.World.Events)
	if s.Over() {
		a.stack = nil
	}
}

// owner returns the test for the devices of the player in a seat.
func (s *session) owner(seat int) func(device int) bool {
	return func(device int) bool { return slices.Index(s.seats, device)+1 == seat }
}

// chooser returns the test for the devices that may work a screen, or nil for all.
func (a *App) chooser(top *screen) func(device int) bool {
	if a.session == nil || top.id != cardsScreen {
		return nil
	}
	// Someone whose gamepad has gone is helped out by the others.
	seat := a.seatOf(a.player())
	if seat > len(a.session.seats) || !a.tracker.Of(a.session.owner(seat)).Present() {
		return nil
	}
	return a.session.owner(seat)
}

// player returns the player whom the top screen is about.
func (a *App) player() *game.Player {
	w := a.session.World
	switch {
	case len(a.stack) == 0 && w.Choosing() != nil:
		return w.Choosing()
	case len(a.stack) == 0 && w.Talk != nil:
		return w.Player(w.Talk.Player)
	}
	return w.Players[min(slices.Index(a.session.seats, a.tracker.Last)+1, len(w.Players)-1)]
}

func (a *App) seatOf(p *game.Player) int { return slices.Index(a.session.World.Players, p) }

func (a *App) playerInputs(order game.Order, held bool) []game.Input {
	s := a.session
	if !held {
		a.admit()
	}
	s.inputs = s.inputs[:0]
	for seat := range max(len(s.World.Players), len(s.seats)+1) {
		in := game.Input{Hold: held}
		if !held {
			in = a.readInput(seat, a.tracker.Of(s.owner(seat)))
		}
		s.inputs = append(s.inputs, in)
	}
	s.inputs[0].Buttons, s.clicked = s.inputs[0].Buttons|s.clicked, 0
	s.inputs[a.seatOf(a.player())].Order = order
	return s.inputs
}

// admit gives a seat to a device on which join is pressed, if the first player keeps another.
func (a *App) admit() {
	s := a.session
	for len(s.seats)+1 < len(s.World.Players) { // a resumed run's players wait for their devices
		s.seats = append(s.seats, input.Nothing)
	}
	first := a.tracker.Of(s.owner(0))
	device, pressed := first.PressedOn("join")
	if !pressed || first.Count() < 2 {
		return
	}
	// A seat whose device has gone is taken over before a new one is made.
	for i := range s.seats {
		if !a.tracker.Of(s.owner(i + 1)).Present() {
			s.seats[i] = device
			return
		}
	}
	if len(s.seats)+1 < game.MaxPlayers {
		s.seats = append(s.seats, device)
	}
}

func (a *App) readInput(seat int, hands input.Hands) game.Input {
	var in game.Input
	for i, name := range [...]string{"dash", "ability", "interact", "point"} {
		if hands.Held(name) {
			in.Buttons |= [...]game.Buttons{game.ButtonDash, game.ButtonAbility, game.ButtonInteract, game.ButtonPoint}[i]
		}
	}
	w, controls, move := a.session.World, &a.content().Input, hands.Move()
	if seat < len(w.Players) && a.session.owner(seat)(input.Keyboard) {
		half := vec.V{X: data.ViewWidth / 2, Y: data.ViewHeight / 2}
		pointer := a.pointerInWorld()
		fromCentre := pointer.Sub(w.ViewCentre()).Clamp(half.Scale(-8), half.Scale(8))
		in.PointerX, in.PointerY = int16(fromCentre.X), int16(fromCentre.Y)
		if to := pointer.Sub(w.Players[seat].Pos); controls.WalkByMouse && hands.Held("point") && to.Len() > controls.MouseReach {
			move = move.Add(to.Unit())
		}
	}
	in.SetMove(move)
	return in
}
