package ui

import (
	"maps"
	"slices"

	"duskward/internal/game"
	"duskward/internal/mods/script"
	"duskward/internal/save"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// The screens that the game shows by itself. All others are opened by buttons or scripts.
const (
	titleScreen       = "base:title"
	hudScreen         = "base:hud"
	pauseScreen       = "base:pause"
	cardsScreen       = "base:cards"
	partyScreen       = "base:party_cards"
	joinScreen        = "base:join"
	dialogueScreen    = "base:dialogue"
	victoryScreen     = "base:victory"
	defeatScreen      = "base:defeat"
	modScreen         = "base:mod_screen"
	diagnosticsScreen = "base:diagnostics"
	everywhereScreen  = "base:everywhere"
)

// screen is an entry of screens while it is shown.
type screen struct {
	id   string
	view widget.View
	// about is what it shows, where another of the same id can follow it. guard counts the frames
	// for which it still ignores presses.
	about any
	guard int32
	// interrupts is set if it has come up in the middle of play.
	interrupts bool
	// parts holds each seat's share of a screen that all work at once.
	parts []*screen
	// page is as it was last drawn, which is what the player acts on.
	page *widget.Page
	// lastFocused is the list element that last had the focus, and profiles those that it lists.
	lastFocused widget.Values
	profiles    []*save.Profile
	// speech is what a guest is saying on it.
	speech speech
}

// automatic returns the screen of an id that the state calls for, anew if it is about something else.
func (a *App) automatic(id string, about any) *screen {
	s := a.screens[id]
	if s == nil || s.about != about {
		s = &screen{id: id, about: about, interrupts: a.front != nil && a.front.id == a.hud()}
		if about != nil {
			a.raiseGuard(s)
		}
		a.screens[id] = s
	}
	return s
}

func (a *App) raiseGuard(s *screen) {
	s.guard = game.Ticks(a.content().UI.GuardSeconds)
	if s.interrupts {
		s.guard = max(s.guard, game.Ticks(a.content().UI.InterruptSeconds))
	}
}

// guarded reports whether a screen still ignores some hands. It does so for as long as they mash a key of play,
// and what they hold meanwhile counts only once it is pressed again.
func (a *App) guarded(s *screen, hands input.Hands) bool {
	if s.guard = max(s.guard-1, 0); s.guard == 0 {
		return false
	}
	// A line with one answer may be hurried through.
	if choice := s.page != nil && len(s.page.Buttons) > 1; (choice || s.interrupts) && slices.ContainsFunc(hands.Fresh(), a.actsInPlay) {
		a.raiseGuard(s)
	} else if hands.Pressed("confirm") {
		s.view.Skip()
	}
	hands.Mute()
	return true
}

// topScreen returns the screen that takes the player's input.
func (a *App) topScreen() *screen {
	if id := a.scriptsScreen(); a.content().Screens.Get(id) != nil {
		return a.automatic(id, id)
	} else if id != "" {
		return a.automatic(modScreen, id)
	}
	if len(a.stack) > 0 {
		return a.stack[len(a.stack)-1]
	}
	if s := a.session; s != nil {
		w := s.World
		switch {
		case s.returnsTo != nil:
			return a.automatic(flashbackScreen, s)
		case s.showsEnd() && w.Outcome == game.Victory:
			return a.automatic(victoryScreen, s)
		case s.showsEnd():
			return a.automatic(defeatScreen, s)
		case w.Choosing() != nil && len(w.Players) > 1 && a.content().Screens.Get(partyScreen) != nil:
			return a.automatic(partyScreen, w.Tick)
		case w.Choosing() != nil:
			return a.automatic(cardsScreen, &w.Choosing().Cards[0])
		case w.Talk != nil:
			return a.automatic(dialogueScreen, *w.Talk)
		}
	}
	if a.session != nil {
		return a.automatic(a.hud(), nil)
	}
	return a.automatic(titleScreen, nil)
}

// scriptsScreen returns the name of the screen that a script has opened for a person, or "".
func (a *App) scriptsScreen() string {
	if run := a.run(); run != nil && (a.session == nil || (a.session.ByPeople() && !run.Over())) {
		return run.Scripts.Interface().Screen
	}
	return ""
}

// Screen returns the id of the screen that takes the player's input.
func (a *App) Screen() string { return a.topScreen().id }

// open shows a screen over the others. If it is open beneath them, they close, so that the stack cannot grow for ever.
func (a *App) open(id string) {
	if i := slices.IndexFunc(a.stack, func(s *screen) bool { return s.id == id }); i >= 0 {
		a.stack = a.stack[:i+1]
	} else if a.content().Screens.Get(id) != nil && a.Screen() != id {
		a.stack = append(a.stack, &screen{id: id})
	}
}

func (a *App) pause() {
	if a.session != nil && !a.session.Over() && a.session.returnsTo == nil && len(a.stack) == 0 {
		a.open(pauseScreen)
	}
}

func (a *App) canGoBack() bool { return a.scriptsScreen() != "" || len(a.stack) > 0 }

// back closes the top screen, if the player may.
func (a *App) back() bool {
	switch {
	case a.scriptsScreen() != "":
		a.closingScreen = true
	case len(a.stack) > 0:
		a.stack = a.stack[:len(a.stack)-1]
	default:
		return false
	}
	return true
}

func (a *App) layout(s *screen) *widget.Page {
	// Values may ask the page before this one what has the focus.
	var page *widget.Page
	env := a.screenEnv()
	if def := env.Bundle.Content.Screens.Get(s.id); def != nil {
		page = widget.Layout(def, env, &s.view)
	}
	s.page = page
	if s.id == partyScreen {
		a.share(s)
	}
	return s.page
}

// operateScreens lets the player work the top screen, and returns the order that they gave by it.
func (a *App) operateScreens() game.Order {
	top := a.topScreen()
	if top != a.front {
		// A script's screen opens afresh each time, and not on the button that was pressed last.
		maps.DeleteFunc(a.screens, func(_ string, s *screen) bool {
			_, isScripts := s.about.(string)
			return isScripts && s != top
		})
		a.front = top
		clear(a.values)
		a.layout(top)
	}
	everybody, hands := a.tracker.Of(nil), a.tracker.Of(a.chooser(top))
	if a.diagnosing {
		a.scroll(a.automatic(diagnosticsScreen, nil), everybody)
	} else {
		a.scroll(top, everybody)
	}

	pausing := everybody.Pressed("pause")
	switch {
	case everybody.Pressed("back") && a.back(), pausing && top.id == pauseScreen && a.back():
		a.sound(a.content().UI.Sounds.Back)
		a.tracker.Mute()
		return game.Order{}
	case pausing:
		a.pause()
	}
	button := a.pressed(a.automatic(everywhereScreen, nil), everybody, false)
	if button == nil && a.touch.used {
		button = a.pressed(a.controls(), everybody, false)
	}
	switch {
	case button != nil || top != a.topScreen():
	case top.parts != nil:
		a.operateParts(top)
	case !a.guarded(top, hands):
		button = a.pressed(top, hands, top.id != a.hud())
	}
	return a.push(button, everybody)
}

// push does what a button does, if there is one and it can be pressed.
func (a *App) push(button *widget.Box, hands input.Hands) game.Order {
	if button == nil || !button.CanPress() {
		return game.Order{}
	}
	hands.Mute()
	a.sound(a.content().UI.Sounds.Confirm)
	return a.carryOut(button)
}

// scroll lets the wheel, fingers and the keys scroll a screen's lists.
func (a *App) scroll(s *screen, hands input.Hands) {
	if s.page == nil {
		return
	}
	s.page.Scroll(a.frame.Pointer.X, a.frame.Pointer.Y, a.frame.Wheel)
	a.touch.drag(s.page, a.topScreen())
	if hands.Repeated("scroll_down") {
		s.page.Turn(1)
	} else if hands.Repeated("scroll_up") {
		s.page.Turn(-1)
	}
}

// pressed returns the button of a screen that is pressed in this frame. Only a menu has a focus.
func (a *App) pressed(s *screen, hands input.Hands, menu bool) *widget.Box {
	page := s.page
	if page == nil {
		return nil
	}
	under := page.At(a.frame.Pointer.X, a.frame.Pointer.Y)
	if hands.Pressed("point") && under != nil {
		if page.Focus(under) && menu && under.TapTwice && a.touch.used {
			a.sound(a.content().UI.Sounds.Move)
			return nil
		}
		return under
	}
	if i := slices.IndexFunc(page.Buttons, func(b *widget.Box) bool { return b.Hotkey != "" && hands.Pressed(b.Hotkey) }); i >= 0 {
		return page.Buttons[i]
	}
	if !menu {
		return nil
	}
	page.Focused()
	moved := a.pointed && hands.Has(input.Keyboard) && page.Focus(under)
	for i, name := range input.Directions {
		if hands.Repeated(name) {
			moved = page.Move(input.Ways[i].X, input.Ways[i].Y) || moved
		}
	}
	if moved {
		a.sound(a.content().UI.Sounds.Move)
	}
	if hands.Pressed("confirm") {
		return page.Focused()
	}
	return nil
}

// foci returns the buttons that have a focus. None has while presses are ignored, so that the player sees when they count.
func (s *screen) foci() (buttons []*widget.Box) {
	for _, part := range s.parts {
		buttons = append(buttons, part.foci()...)
	}
	if s.parts == nil && s.page != nil && (s.guard == 0 || !s.interrupts) {
		buttons = append(buttons, s.page.Focused())
	}
	return buttons
}

// Draw appends this frame's screens to a draw list.
func (a *App) Draw(list []widget.Op) []widget.Op {
	clear(a.values)
	a.beginDrawing()
	top := a.topScreen()
	if !a.usable(top) {
		return a.drawLastResort(list)
	}
	draw := func(s *screen, menu bool) {
		page := a.layout(s)
		if page == nil {
			return
		}
		switch {
		case menu:
			list = page.Draw(list, s.foci()...)
		case a.touch.used:
			list = page.Draw(list, a.heldButtons(page)...)
		default:
			list = page.Draw(list, page.At(a.frame.Pointer.X, a.frame.Pointer.Y))
		}
		if page.Overfull() {
			a.noteOverfull(s.id)
		}
	}
	if a.session != nil && a.session.Loop() != nil {
		draw(a.automatic(ghostsScreen, nil), false)
	}
	list = a.appendLayer(list, script.HUDLayer)
	// In play the controls lie beneath the HUD, so that they hide none of it.
	beneath := top.id == a.hud() && !a.diagnosing
	if a.touch.used && beneath {
		draw(a.controls(), false)
	}
	if a.session != nil && top.id != a.hud() {
		draw(a.automatic(a.hud(), nil), false)
	}
	draw(top, top.id != a.hud())
	list = a.appendLayer(list, script.OverlayLayer)
	if e := &a.editing; e.open {
		list = e.drawOutlines(list, a.frame.Camera)
		draw(a.automatic(editorScreen, nil), e.hasFocus())
	}
	if bar := a.bar(); bar != "" {
		draw(a.automatic(bar, nil), false)
	}
	if a.diagnosing {
		draw(a.automatic(diagnosticsScreen, nil), false)
	}
	if a.touch.used && !beneath {
		draw(a.controls(), false)
	}
	draw(a.automatic(everywhereScreen, nil), false)
	return list
}
