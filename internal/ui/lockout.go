package ui

import (
	"fmt"
	"slices"
	"strings"

	"duskward/internal/asset/font"
	"duskward/internal/data"
	"duskward/internal/save"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// This file is the way out of content that locks the player out. Its keys and words are in Go so that no content can take them away.

const modsScreen = "base:mods"

// askedToDropMods reports whether the chord that data.WithoutModsChord names was completed in this frame.
func (a *App) askedToDropMods() bool {
	return a.tracker.HeldFor(input.OnKeyboard, "Control", "Shift", "F8") == 1 ||
		a.tracker.HeldFor(input.OnGamepad, "LB", "RB", "Back", "Start") == 1
}

// dropMods saves and leaves whatever is on, switches every mod off for this launch, and shows the Mods screen.
func (a *App) dropMods() {
	a.Close()
	a.options.TitleMode = ""
	a.useMode("")
	a.options.Library.WithoutMods()
	a.catchUp()
	a.tracker.Mute()
	a.stack, a.rebinding, a.diagnosing, a.droppedMods = nil, timedText{}, false, true
	a.editing.close()
	a.open(modsScreen)
	a.notify("mods_dropped_notice", nil)
}

// keepModsOff makes the mods that are off in this launch stay off.
func (a *App) keepModsOff() {
	var off []string
	for _, mod := range a.bundle.Mods {
		if !mod.Enabled && !mod.Spare {
			off = append(off, mod.ID)
		}
	}
	a.droppedMods = false
	a.saved(a.options.Library.Choose(func(s *save.Settings) {
		for _, id := range off {
			s.Enable(id, false)
		}
	}))
}

// usable reports whether the content can show a screen, be played, and tell of its own faults.
func (a *App) usable(top *screen) bool {
	c := a.content()
	has := func(id string) bool { return c.Screens.Get(id) != nil }
	return c.Playable() && len(c.Input.Bindings.Keys) > 0 && len(c.Styles.Keys) > 0 && len(c.UI.Colors.Keys) > 0 &&
		(has(top.id) || top.id == a.hud()) && (has(diagnosticsScreen) || !a.diagnosing)
}

// drawLastResort lists the problems with no help from the content, which has none to give.
func (a *App) drawLastResort(list []widget.Op) []widget.Op {
	const margin = 16
	list = append(list, widget.Op{Rect: widget.Rect{W: data.ViewWidth, H: data.ViewHeight}, Color: data.Color{A: 1}})
	paragraphs := []string{"The game has no character, stage, controls, styles, colours or " + a.Screen() +
		" screen that it can use. It goes on once its files are mended."}
	var on []string
	for _, mod := range a.bundle.Mods {
		if mod.Active {
			on = append(on, mod.ID)
		}
	}
	if on != nil {
		paragraphs = append(paragraphs, "A mod may have removed them. Press "+data.WithoutModsChord+" to go on without mods.",
			"\"duskward mod disable ID\" switches one off. These are on: "+strings.Join(on, ", "))
	}
	const width, room = data.ViewWidth - 2*margin, (data.ViewHeight-2*margin)/font.LineHeight - 1
	lines, left := slices.Clone(font.Wrap(strings.Join(paragraphs, "\n"), width)), a.problems()
	for ; len(left) > 0 && len(lines) < room; left = left[1:] {
		lines = append(lines, font.Wrap(left[0].String(), width)...)
	}
	lines = lines[:min(len(lines), room)]
	if len(left) > 0 {
		lines = append(lines, fmt.Sprintf(`And %d more. "duskward check" lists them all.`, len(left)))
	}
	for i, line := range lines {
		at := widget.Rect{X: margin, Y: float32(margin + i*font.LineHeight)}
		list = append(list, widget.Op{Rect: at, Text: line, Size: 1, Color: widget.Untinted})
	}
	return list
}
