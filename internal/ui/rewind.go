package ui

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/play"
	"duskward/internal/ui/widget"
)

// The screens of going back. The first two are the bar along the bottom, for the editor and for a replay.
const (
	timelineScreen  = "base:timeline"
	replayBarScreen = "base:replay_bar"
	ghostsScreen    = "base:ghosts"
	flashbackScreen = "base:flashback"
)

// rewinding is what the screens know of a session's timeline.
type rewinding struct {
	// dragged is the track that the pointer has hold of.
	dragged *widget.Box
	// paused and speed, an index of ui.rewind.speeds, are a replay's.
	paused bool
	speed  int
	// ready holds time still after a player has gone back, until they do something.
	ready bool
	// failure is the latest script error that has been offered, and offer counts the frames for which it still is.
	failure *play.Failure
	offer   int32
	// killer is who felled the last player to fall, and fallen that player.
	killer, fallen game.ID
	// flashed is set once the defeat has been shown again. returnsTo is set in the session that does so.
	flashed   bool
	returnsTo *session
}

func rewindCommands() []Command {
	move := func(ticks func(*App) int) handler {
		return inSession(func(a *App, s *session) { a.goTo(s.Tick() + ticks(a)) })
	}
	leap := func(a *App) int {
		if a.bar() == replayBarScreen {
			return ticksOf(a.rewindRules().ReplayLeapSeconds)
		}
		return ticksOf(a.rewindRules().LeapSeconds)
	}
	speed := func(by int) handler {
		return inSession(func(a *App, s *session) { s.speed = min(max(s.speed+by, 0), max(len(a.rewindRules().Speeds)-1, 0)) })
	}
	return []Command{
		{"scrub", "Goes to the place on the timeline that the pointer is at, across the widget, and follows it while it is held.", "",
			withButton((*App).grab)},
		{"leap_back", "Goes a leap back on the timeline.", "", move(func(a *App) int { return -leap(a) })},
		{"leap_on", "Goes a leap on.", "", move(leap)},
		{"tick_back", "Goes one tick back.", "", move(func(*App) int { return -1 })},
		{"tick_on", "Goes one tick on.", "", move(func(*App) int { return 1 })},
		{"play_on", "Stops time, or lets it run on from here.", "", inSession((*App).togglePause)},
		{"slower", "Plays a replay at the speed before.", "", speed(-1)},
		{"faster", "Plays it at the next.", "", speed(1)},
		{"loop", "Loops the last seconds, or ends the loop.", "", inSession((*App).toggleLoop)},
		{"to_error", "Goes to just before `script_failure`, and once a file has been saved, loops round it.", "", inSession((*App).toError)},
		{"flashback", "After a defeat, shows the last seconds again; or stops showing them.", "", inSession((*App).toggleFlashback)},
		{"go_back", "After the end, goes on from a little before it, as practice.", "", inSession((*App).goBack)},
	}
}

func inSession(do func(*App, *session)) handler {
	return plainly(func(a *App) {
		if a.session != nil {
			do(a, a.session)
		}
	})
}

func ticksOf(seconds float64) int { return int(game.Ticks(seconds)) }

func (a *App) rewindRules() *data.Rewind { return &a.content().UI.Rewind }

// bar returns the id of the timeline's screen that is shown, or "".
func (a *App) bar() string {
	switch s := a.session; {
	case s == nil || s.returnsTo != nil || a.editing.typing.done != nil:
	case a.editing.open || (s.Loop() != nil && len(a.stack) == 0):
		return timelineScreen
	case s.Watching() && len(a.stack) == 0 && !s.showsEnd():
		return replayBarScreen
	}
	return ""
}

// operateTimeline comes before the editor and the screens, which lie beneath it.
func (a *App) operateTimeline() {
	s, hands := a.session, a.tracker.Of(nil)
	if s == nil {
		return
	}
	if s.returnsTo != nil && slices.ContainsFunc([]string{"confirm", "back", "pause", "point"}, hands.Pressed) {
		a.endFlashback()
		hands.Mute()
		return
	}
	s.ready = s.ready && (s.Seeking() || (len(hands.Fresh()) == 0 && hands.Move().Len() == 0))
	id := a.bar()
	if id == "" || !a.pointerIsDown() {
		s.dragged = nil
	} else if s.dragged != nil {
		a.drag()
	}
	if id == "" || a.automatic(id, nil).page == nil {
		return
	}
	page := a.automatic(id, nil).page
	if under := page.At(a.frame.Pointer.X, a.frame.Pointer.Y); under != nil && hands.Pressed("point") {
		if hands.Mute(); under.CanPress() {
			a.carryOut(under)
		}
		return
	}
	for _, b := range page.Buttons {
		repeats := slices.Contains([]string{"leap_back", "leap_on", "tick_back", "tick_on"}, b.Action)
		if b.Hotkey != "" && b.CanPress() && (hands.Pressed(b.Hotkey) || (repeats && hands.Repeated(b.Hotkey))) {
			a.carryOut(b)
			return
		}
	}
}

// pointerIsDown asks the devices themselves, as the press that began a drag has been muted.
func (a *App) pointerIsDown() bool {
	point := deref(a.content().Input.Bindings.Get("point"))
	for _, device := range a.frame.Devices {
		if slices.ContainsFunc(device.Mouse, func(button string) bool { return slices.Contains(point.Mouse, button) }) {
			return true
		}
	}
	return false
}

func (a *App) grab(track *widget.Box) {
	if a.session != nil {
		a.session.dragged = track
		a.drag()
	}
}

func (a *App) drag() {
	s := a.session
	first, last := s.Span()
	share := min(max((a.frame.Pointer.X-s.dragged.X)/max(s.dragged.W, 1), 0), 1)
	if tick := first + int(share*float32(last-first)+0.5); tick != s.Tick() {
		a.goTo(tick)
	}
}

// travel does something that makes the run practice, and tells the player if it was not before.
func (a *App) travel(do func(*session)) {
	if s := a.session; s.returnsTo == nil {
		counted := s.ID() != ""
		if do(s); counted && s.ID() == "" {
			a.notify("editor_practice", nil)
		}
	}
}

// goTo stops time in the editor, so that only playing on from there drops what came after. A replay just goes on.
func (a *App) goTo(tick int) {
	a.travel(func(s *session) {
		if s.GoTo(tick); a.editing.open || !s.Watching() {
			a.editing.show()
			a.editing.frozen = true
		}
	})
}

func (a *App) togglePause(s *session) {
	if a.editing.open {
		a.meddle()
		a.editing.frozen = !a.editing.frozen
	} else {
		s.paused = !s.paused
	}
}

func (a *App) isPaused() bool {
	if a.editing.open {
		return a.editing.frozen
	}
	return a.session.paused && a.bar() != ""
}

func (a *App) toggleLoop(s *session) {
	if s.Loop() == nil {
		a.loop(s.Tick()-ticksOf(a.rewindRules().LoopSeconds), s.Tick())
		return
	}
	s.EndLoop()
	a.editing.frozen, s.ready = a.editing.open, !a.editing.open && !s.Watching()
}

func (a *App) loop(first, last int) {
	a.travel(func(s *session) {
		s.BeginLoop(first, last)
		a.editing.frozen, s.paused, a.stack = false, false, nil
	})
}

func (a *App) toError(s *session) {
	failure, around := s.Failure(), ticksOf(a.rewindRules().ErrorSeconds)
	if failure == nil {
		return
	}
	s.offer, a.stack = 0, nil
	if a.editing.show(); failure.Mended {
		a.loop(failure.Tick-1-around, failure.Tick+around)
	} else {
		a.goTo(failure.Tick - 1 - around)
	}
}

func (a *App) goBack(s *session) {
	if s.Over() {
		a.travel(func(s *session) {
			s.GoTo(s.Tick() - ticksOf(a.rewindRules().GoBackSeconds))
			s.ready, a.stack = s.ByPeople(), nil
		})
	}
}

func (a *App) canFlashBack() bool {
	s := a.session
	return s.World.Outcome == game.Defeat && s.fallen != 0 && s.returnsTo == nil && a.rewindRules().FlashbackSeconds > 0 &&
		a.content().Screens.Get(flashbackScreen) != nil
}

// toggleFlashback stands a session that only shows in front of the one that has ended.
func (a *App) toggleFlashback(s *session) {
	if !a.canFlashBack() {
		a.endFlashback()
		return
	}
	s.flashed = true
	if shown := s.Flashback(ticksOf(a.rewindRules().FlashbackSeconds)); shown != nil {
		a.session = &session{Session: shown, seats: s.seats, rewinding: rewinding{returnsTo: s, killer: s.killer, fallen: s.fallen}}
		a.session.lingering, a.stack = 1, nil
	}
}

func (a *App) endFlashback() {
	if s := a.session; s != nil && s.returnsTo != nil {
		s.Close()
		a.session = s.returnsTo
		a.session.Reload(a.bundle)
	}
}

// steps returns how many steps the run takes in this frame.
func (a *App) steps() int {
	s, e := a.session, &a.editing
	if e.open && e.stepping && s.HasFuture() {
		e.stepping = false
		s.GoTo(s.Tick() + 1)
	}
	speeds := a.rewindRules().Speeds
	switch {
	case s.Seeking() || s.ready || s.dragged != nil:
		return 0
	case e.open || a.bar() == "":
		return e.steps()
	case s.paused:
		return 0
	case s.Watching() && s.speed < len(speeds):
		return speeds[s.speed]
	}
	return 1
}

// advance gives the run its steps for this frame.
func (a *App) advance(order game.Order) {
	const mostChoices = 32
	s, steps := a.session, a.steps()
	world, seeking := s.World, s.Seeking()
	for i := 0; a.session == s && (i < max(steps, 1) || (steps > 0 && i < mostChoices && s.hurries())); i++ {
		a.advanceSession(order, steps == 0)
		order = game.Order{}
	}
	if a.session != s {
		return
	}
	if a.Jumped = seeking || s.World != world; a.Jumped {
		a.banner, a.remark = timedText{}, timedText{}
	}
	a.followFailure(s)
	s.flashed = s.flashed && s.Over()
	switch {
	case s.returnsTo != nil && (s.showsEnd() || (!s.Over() && !s.InPast())):
		a.endFlashback()
	case s.showsEnd() && !s.flashed && s.ByPeople() && !a.editing.open && a.canFlashBack():
		a.toggleFlashback(s)
	}
}

// hurries reports whether a loop or flashback is at something that would only flicker: cards, or a lap's defeat.
func (s *session) hurries() bool {
	return (s.World.Waiting() && (s.Loop() != nil || s.returnsTo != nil)) || (s.Over() && s.Loop() != nil)
}

// followFailure offers each error for a while, and again when a file has been saved.
func (a *App) followFailure(s *session) {
	s.offer = max(s.offer-1, 0)
	if failure := s.Failure(); failure != s.failure {
		s.failure, s.offer = failure, game.Ticks(a.rewindRules().OfferSeconds)
	}
}

// noteFall remembers who felled a player.
func (s *session) noteFall(e *game.Event) {
	if s != nil && s.World.Player(e.Subject) != nil {
		s.killer, s.fallen = e.Source, e.Subject
	}
}
