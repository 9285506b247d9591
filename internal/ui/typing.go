package ui

import (
	"unicode/utf8"

	"duskward/internal/ui/input"
)

// typing is a line of text that is being entered. It has the keyboard to itself.
type typing struct {
	// purpose names its label, editor_ask_PURPOSE.
	purpose, text string
	// done takes the line on Enter. It is nil while nothing is being typed.
	done func(string)
	// tab, if set, is called on Tab.
	tab func()
	// untouched is set while the text is the one offered, which the first letter replaces.
	untouched bool
	// recalled counts the lines of history gone back by.
	recalled int
}

const longestTyped = 2000

// take reads a frame's keys. Backspace repeats once it has been held for repeatDelay frames.
func (t *typing) take(typed string, keys *input.Tracker, repeatDelay int, history []string) {
	keys.Mute()
	if typed != "" && len(t.text) < longestTyped {
		if t.untouched {
			t.text = ""
		}
		t.text, t.untouched = t.text+typed, false
	}
	if frames := keys.HeldFor(input.OnKeyboard, "Backspace"); frames == 1 || frames > repeatDelay {
		_, size := utf8.DecodeLastRuneInString(t.text)
		t.text, t.untouched = t.text[:len(t.text)-size], false
	}
	fresh := keys.Of(nil).Fresh()
	if len(fresh) == 0 {
		return
	}
	switch key := fresh[0]; {
	case key.Kind != input.OnKeyboard || key.Name == "Escape":
		*t = typing{}
	case key.Name == "Enter" || key.Name == "NumpadEnter":
		done, text := t.done, t.text
		*t = typing{}
		done(text)
	case key.Name == "Tab" && t.tab != nil:
		t.tab()
	case key.Name == "Up" && t.purpose == "console" && t.recalled < len(history):
		t.recalled++
		t.text, t.untouched = history[len(history)-t.recalled], false
	}
}
