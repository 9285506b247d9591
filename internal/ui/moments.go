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
	prize string
	// weather is the one that is being announced, and lastWeather the latest that has been.
	weather     timedText
	lastWeather string
	// elites lists those that were in view at the last look.
	elites   []game.ID
	lessons  lessons
	ceremony ceremony
}

func momentValues() []Value {
	return []Value{
		inRun("entrance", "The boss that has just come, as a list of one: name, description, icon.", func(a *App) any {
			if def := a.content().Enemies.Get(a.moments.entrance.text); def != nil {
				return namedRow(&def.Named, def.Sprite.Sheet)
			}
			return nil
		}),
		inRun("new_weather", "The weather that has just come, as a list of one: name, description.", func(a *App) any {
			if def := a.content().Weather.Get(a.moments.weather.text); def != nil && !a.session.Over() {
				return namedRow(&def.Named, "")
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
		inRun("ceremony", "The weapon that another has just become, as a list of one: name, description, icon, "+
			"old_name, old_icon, partner_name, partner_icon, is_fusion, and what it fuses with.", (*App).ceremonyRow),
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
	m := &a.moments
	if m.of != a.session {
		*m = moments{of: a.session, greeted: map[game.ID]bool{}}
		if w := a.World(); w != nil && w.Tick > 1 { // a run that is taken up midway has had these
			m.greet(w)
			m.lessons.resumed = true
		}
		if a.session != nil && a.session.returnsTo != nil {
			m.lastWeather = a.World().Weather
		}
	}
	if a.session == nil {
		return
	}
	w := a.session.World
	if a.Jumped {
		*m = moments{of: m.of, greeted: m.greeted, lessons: m.lessons, lastWeather: w.Weather}
		m.greet(w)
	}
	if w.Choosing() == nil {
		m.prize = ""
	}
	for i := range a.Events {
		if e := &a.Events[i]; e.Kind == game.PickedUp && bringsCards(w.Item(e.Name)) {
			m.prize = e.Name
		}
	}
	a.followCeremony()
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
	a.followWeather()
	a.findElites()
	a.followHint()
}

// followWeather announces each change, and the weather that a run opens with if it has a rule.
func (a *App) followWeather() {
	m, now := &a.moments, a.session.World.Weather
	m.weather.age()
	def := a.content().Weather.Get(now)
	if def != nil && now != m.lastWeather && (m.lastWeather != "" || def.EnemySpeed != 1 || len(def.Modifiers.Keys) > 0) {
		m.weather = timedText{now, game.Ticks(a.content().UI.WeatherSeconds)}
	}
	m.lastWeather = now
}

// findElites looks only now and then, since it goes through the whole horde.
func (a *App) findElites() {
	const every = game.TicksPerSecond / 4
	m, w, ui := &a.moments, a.session.World, &a.content().UI
	if w.Tick%every != 0 && m.elites != nil {
		return
	}
	m.elites = []game.ID{}
	centre := w.ViewCentre()
	w.EachEnemy(func(body *game.Body, _ *game.Health, _ *game.AIState, def *data.Enemy) {
		if !def.Boss && len(m.elites) < ui.BossBars && slices.Contains(def.Tags, ui.EliteTag) {
			if off := body.Pos.Sub(centre); max(off.X, -off.X) < data.ViewWidth/2 && max(off.Y, -off.Y) < data.ViewHeight/2 {
				m.elites = append(m.elites, body.ID)
			}
		}
	})
	slices.Sort(m.elites)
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
