package ui

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// lessons is how far a run has come with feel.hints.
type lessons struct {
	// hint names the one that is shown or waited for. Its age counts from before its wait, and its end is set once it is followed.
	hint     string
	age, end int32
	taught   []string
	// resumed is set in a run that was taken up midway.
	resumed bool
}

// nextHint returns the name of the first hint that is due, or "".
func (a *App) nextHint() string {
	l, w := &a.moments.lessons, a.session.World
	for name, hint := range a.content().Feel.Hints.All() {
		needed := w.Setup.Progress.Runs == 0 && !l.resumed
		if hint.Until != "" {
			needed = !w.Flags[hint.Until]
		}
		if needed && !w.Setup.Daily && (hint.When == "" || w.Flags[hint.When]) && !slices.Contains(l.taught, name) {
			return name
		}
	}
	return ""
}

// shownHint returns the hint whose wait is over, or nil.
func (a *App) shownHint() *data.Hint {
	l := &a.moments.lessons
	hint := a.content().Feel.Hints.Get(l.hint)
	if hint == nil || l.age <= game.Ticks(hint.Wait) || !a.session.ByPeople() || a.session.Over() {
		return nil
	}
	return hint
}

// announcing reports whether there is news to read, which a hint does not begin beside.
func (a *App) announcing() bool {
	return a.banner.text != "" || a.moments.entrance.text != "" || a.moments.weather.text != ""
}

func (a *App) followHint() {
	l, hint := &a.moments.lessons, a.shownHint()
	if hint == nil {
		// Until one shows, it gives way to an earlier one whose flag has come.
		if next := a.nextHint(); next != l.hint {
			l.hint, l.age, l.end = next, 0, 0
		}
		if !a.announcing() {
			l.age++
		}
		return
	}
	l.age++
	followed := a.session.World.Flags[hint.Until]
	if hint.Until == "" {
		followed = slices.ContainsFunc(hint.Inputs, a.tracker.Of(nil).Held)
	}
	if l.end == 0 && followed {
		l.end = l.age + game.Ticks(hint.Linger)
	}
	if l.age == l.end || (l.end == 0 && l.age >= game.Ticks(hint.Wait+hint.Seconds)) {
		l.hint, l.taught = "", append(l.taught, l.hint)
	}
}

func (a *App) lessonRow() any {
	hint := a.shownHint()
	if hint == nil || a.Screen() != a.hud() {
		return nil
	}
	prompts := []widget.Values{}
	for _, name := range hint.Inputs {
		prompt, _ := a.prompt(name).(string)
		if buttons := deref(a.content().Input.Bindings.Get(name)).Mouse; a.tracker.ByMouse && len(buttons) > 0 {
			prompt = a.keyName(input.Key{Kind: input.OnMouse, Name: buttons[0]})
		}
		if prompt != "" && !slices.ContainsFunc(prompts, func(row widget.Values) bool { return row["text"] == prompt }) {
			prompts = append(prompts, widget.Values{"text": prompt})
		}
	}
	if hint.Stick != "" && a.tracker.Last != input.Keyboard {
		prompts = []widget.Values{{"text": a.label(hint.Stick, nil)}}
	}
	return []widget.Values{{"key": hint.Label, "text": a.label(hint.Label, nil), "followed": a.moments.lessons.end > 0, "prompts": prompts}}
}
