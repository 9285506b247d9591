package ui

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

// moments is what a run makes a show of: a boss's entrance, a chest, the hints.
type moments struct {
	of *session
	// entrance is the enemy that is being announced, and greeted the bosses that have been.
	entrance timedText
	greeted  map[game.ID]bool
	// prize is the item that has brought the cards on offer.
	prize   string
	lessons lessons
}

func momentValues() []Value {
	return []Value{
		inRun("entrance", "The boss that has just come, as a list of one: name, description, icon.", func(a *App) any {
			if def := a.content().Enemies.Get(a.moments.entrance.text); def != nil {
				return namedRow(&def.Named, def.Sprite.Sheet)
			}
			return nil
		}),
		inRun("prize", "The item, such as a chest, that has brought the cards, as a list of one: "+
			"name, description, icon.", func(a *App) any {
			if def := a.content().Items.Get(a.moments.prize); def != nil {
				return namedRow(&def.Named, def.Sprite.Sheet)
			}
			return nil
		}),
		inRun("lesson", "The control that is being taught, as a list of one: text, followed, prompts. Each prompt has text.",
			(*App).lessonRow),
		always("gamepad", "Whether a gamepad was used last.", func(a *App) any { return a.tracker.Last != input.Keyboard }),
	}
}

func namedRow(def *data.Named, icon string) []widget.Values {
	return []widget.Values{{"key": def.ID, "name": def.DisplayName, "description": def.Description, "icon": icon}}
}

// Still shows every screen as it is once all has come in, for a single picture.
func (a *App) Still() { a.env.Still = true }

// followMoments comes last in a frame, after the world's step.
func (a *App) followMoments() {
	a.env.Seconds += game.Dt
	if top := a.front; top != nil && top.guard > 0 && top.page != nil && a.tracker.Of(nil).Pressed("confirm") {
		top.view.Skip()
	}
	m := &a.moments
	if m.of != a.session {
		*m = moments{of: a.session, greeted: map[game.ID]bool{}}
		if w := a.World(); w != nil && w.Tick > 1 { // a run that is taken up midway has had these
			m.greet(w)
			m.lessons.resumed = true
		}
	}
	if a.session == nil {
		return
	}
	w := a.session.World
	if !slices.ContainsFunc(w.Players, func(p *game.Player) bool { return p.Owed > 0 || len(p.Cards) > 0 }) {
		m.prize = ""
	}
	for i := range a.Events {
		if e := &a.Events[i]; e.Kind == game.PickedUp && bringsCards(w.Item(e.Name)) {
			m.prize = e.Name
		}
	}
	if !a.Advanced {
		return
	}
	m.entrance.age()
	for _, id := range w.Bosses() {
		if boss, alive := w.Entity(id); alive && !m.greeted[id] {
			m.entrance = timedText{boss.Type, game.Ticks(a.content().Feel.EntranceSeconds)}
			break
		}
	}
	m.greet(w)
	a.followHint()
}

func (m *moments) greet(w *game.World) {
	clear(m.greeted)
	for _, id := range w.Bosses() {
		m.greeted[id] = true
	}
}

func bringsCards(item *data.Item) bool {
	return item != nil && slices.ContainsFunc(item.OnPickup, func(action data.Part) bool {
		_, levels := action.Params.(*data.LevelUp)
		return levels
	})
}
