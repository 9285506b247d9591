package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"duskward/internal/game"
	"duskward/internal/ui/input"
)

// typing is a line of text that is being entered. It has the keyboard to itself.
type typing struct {
	// purpose names its label, editor_ask_PURPOSE.
	purpose, text string
	// done takes the line on Enter. It is nil while nothing is being typed.
	done func(string)
	// untouched is set while the text is the one offered, which the first letter replaces.
	untouched bool
	// erasing counts the frames for which Backspace has been held, and recalled the lines gone back by.
	erasing, recalled int
}

const longestTyped = 2000

func (a *App) ask(purpose, offered string, done func(string)) {
	a.editing.typing = typing{purpose: purpose, text: offered, done: done, untouched: true}
}

func (t *typing) take(a *App) {
	a.tracker.Mute()
	if typed := a.frame.Typed; typed != "" && len(t.text) < longestTyped {
		if t.untouched {
			t.text = ""
		}
		t.text, t.untouched = t.text+typed, false
	}
	t.erasing++
	if !slices.ContainsFunc(a.frame.Devices, func(d input.Device) bool { return slices.Contains(d.Keys, "Backspace") }) {
		t.erasing = 0
	} else if t.erasing == 1 || t.erasing > int(game.Ticks(a.content().Input.RepeatDelay)) {
		_, size := utf8.DecodeLastRuneInString(t.text)
		t.text, t.untouched = t.text[:len(t.text)-size], false
	}

	fresh, _ := a.tracker.Fresh()
	history := a.editing.history
	switch key := strings.Join(fresh.Keys, ""); {
	case key == "Enter" || key == "NumpadEnter":
		done, text := t.done, t.text
		*t = typing{}
		done(text)
	case key == "Escape" || fresh.Mouse != nil || fresh.Gamepad != nil:
		*t = typing{}
	case key == "Up" && t.purpose == "console" && t.recalled < len(history):
		t.recalled++
		t.text, t.untouched = history[len(history)-t.recalled], false
	}
}
