package ui

import (
	"cmp"
	"slices"

	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/play"
	"duskward/internal/save"
	"duskward/internal/ui/widget"
)

// session is a run in the window, with what only the screens know of it.
type session struct {
	*play.Session
	// seats holds the device of each player after the first, who has all the others.
	seats  []int
	inputs []game.Input
	// orders holds what each seat has chosen in this frame, and quick the item in each of its quick slots.
	orders [game.MaxPlayers]game.Order
	quick  [game.MaxPlayers][]string
	// clicked holds the buttons that the HUD has pressed for the first player.
	clicked game.Buttons
	// latched holds the inputs that a menu has left held, and mouseAims counts the ticks for which the mouse still aims.
	latched   map[seatInput]bool
	mouseAims int32
	// lingering counts the frames for which the world stays in view after the end.
	lingering int32
	// attended is set once a player has done anything after the first second, and questioned once a script's
	// game.startRun has been put to them.
	attended, questioned bool
	rewinding
}

func (s *session) showsEnd() bool { return s.Over() && s.lingering <= 0 }

// Play begins a run, in place of whatever was on.
func (a *App) Play(launch play.Launch) error {
	a.Close()
	if !a.useMode(launch.Setup.Mode) {
		return play.ErrUnplayable
	}
	if launch.Counts() && len(a.editing.patch) > 0 {
		launch.Practice = true
		a.notify("editor_practice", nil)
	}
	begun, err := a.slot.Play(a.bundle, launch, a.playerInputs, a.scriptOptions())
	a.begin(begun)
	return err
}

// Watch shows a recording, in place of whatever was on.
func (a *App) Watch(recording *save.Recording) error {
	_, err := a.WatchFrom(recording, nil)
	return err
}

// WatchFrom is Watch with a detour, which may be nil. It returns why the run may go otherwise than it was recorded.
func (a *App) WatchFrom(recording *save.Recording, detour *play.Detour) (differences []string, err error) {
	a.Close()
	begun, differences, err := a.slot.Watch(a.bundle, recording, detour, a.scriptOptions())
	a.begin(begun)
	return differences, err
}

// resume goes on with the slot's suspended run.
func (a *App) resume() {
	a.Close()
	resumed := a.slot.Resume(a.playerInputs, a.scriptOptions())
	a.adopt()
	a.begin(resumed)
	a.pause()
	if len(a.editing.patch) > 0 {
		a.meddle()
	}
}

func (a *App) scriptOptions() script.Options {
	options := a.options.Journal.ScriptOptions()
	options.Paced = a.options.Paced
	return options
}

func (a *App) begin(begun *play.Session) {
	if begun == nil {
		return
	}
	a.session = &session{Session: begun, latched: map[seatInput]bool{}, lingering: game.Ticks(a.content().Feel.EndSeconds)}
	a.stack, a.banner, a.remark = nil, timedText{}, timedText{}
	a.editing.frozen, a.editing.extraSteps = false, 0
	clear(a.screens)
	a.take(begun.World.Events)
}

func (a *App) endSession() {
	a.endFlashback()
	if a.session != nil {
		a.session.End()
		a.session, a.stack = nil, nil
	}
}

// advanceSession lets the run take a step. frozen holds time still, as the editor does.
func (a *App) advanceSession(order game.Order, frozen bool) {
	s := a.session
	if !s.ByPeople() && order.Verb == game.GiveUp {
		a.endSession()
		return
	}
	tick, wasOver := s.World.Tick, s.Over()
	if order.Verb != "" {
		s.orders[a.seatOf(a.player())] = order
	}
	if s.ByPeople() && !frozen && !s.Over() && a.Screen() == a.hud() {
		a.admit()
	}
	defer clear(s.orders[:])
	held := frozen || len(a.stack) > 0 || (s.ByPeople() && a.Screen() != a.hud())
	if held && s.ByPeople() {
		a.latch()
	}
	if s.Advance(play.Control{Order: cmp.Or(s.orders[:]...), Held: held}) {
		a.Advanced = a.Advanced || s.World.Tick > tick
		a.take(s.World.Events)
		if s.returnsTo != nil || s.Loop() != nil { // the night does not end again
			a.Events = slices.DeleteFunc(a.Events, func(e game.Event) bool { return e.Kind == game.RunEnded })
		}
		s.attended = s.attended || (s.World.Tick > game.TicksPerSecond && slices.ContainsFunc(s.inputs, isActive))
	}
	switch {
	case !s.Over() && s.returnsTo != nil:
		s.lingering = max(game.Ticks(a.rewindRules().HoldSeconds), 1)
	case !s.Over():
		s.lingering = game.Ticks(a.content().Feel.EndSeconds)
	case wasOver: // a flashback ends on a still picture
		s.lingering, a.Advanced = max(s.lingering-1, 0), s.returnsTo == nil
	default:
		a.stack = nil
	}
	if over, difference := s.Verdict(); over && a.notice.text == "" && (difference != nil || !s.Over()) {
		a.tellVerdict(difference)
	}
}

func isActive(in game.Input) bool { return in.Buttons != 0 || in.MoveX != 0 || in.MoveY != 0 }

func (a *App) tellVerdict(difference error) {
	if difference != nil {
		a.notify("replay_differs", widget.Values{"reason": difference.Error()})
	} else {
		a.notify("replay_over", nil)
	}
}

func (a *App) advanceMenus(order game.Order) {
	if a.menus != nil && a.menus.World.Setup.Date != a.today() {
		a.closeMenus()
	}
	// After a crash no script runs until the player has said whether mods may.
	if a.menus == nil && !a.Quit && a.Screen() != crashScreen {
		a.menus = a.slot.Menus(a.bundle, game.Setup{Seed: a.options.Seed(), Date: a.today()}, a.scriptOptions())
	}
	if a.menus != nil && a.menus.Advance(play.Control{Order: order}) {
		a.take(a.menus.World.Events)
	}
}

func (a *App) today() string {
	if a.options.Today == nil {
		return ""
	}
	return a.options.Today()
}

func (a *App) closeMenus() {
	if a.menus != nil {
		a.menus.End()
		a.menus = nil
	}
}

// slotListener shows what the slot has to tell.
type slotListener struct{ *App }

func (l slotListener) Notify(label string, values map[string]any) { l.notify(label, values) }

func (l slotListener) Earned(id string) {
	if def := l.content().Achievements.Get(id); def != nil && (l.session == nil || !l.session.Over()) {
		l.notify("achievement_earned", widget.Values{"name": def.DisplayName})
	}
	l.sound(l.content().UI.Sounds.Achievement)
}
