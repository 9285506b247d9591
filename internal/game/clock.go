package game

import (
	"cmp"
	"strconv"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Clock is the time of night.
type Clock struct {
	Hour int
	// Fraction is how much of the hour has passed, so a new seconds_per_hour takes over smoothly.
	Fraction float64
	// Nights counts the dawns that an endless run has gone past.
	Nights int `json:",omitempty"`
	// Held keeps it where it is in the next tick. It never lasts longer, so a script that is gone holds nothing.
	Held bool `json:",omitempty"`
}

func (w *World) advanceClock() {
	if w.Clock.Held {
		w.Clock.Held = false
		return
	}
	const rounding = 1e-9
	w.Clock.Fraction += Dt / w.content.Daynight.SecondsPerHour
	if w.Clock.Fraction < 1-rounding || w.Outcome != Running {
		return
	}
	w.Tally.Add("hours", "", 1)
	next := (w.Clock.Hour + 1) % 24
	if night := &w.content.Daynight; w.Setup.Endless && w.Clock.Hour == night.EndHour {
		next = night.StartHour
		w.Clock.Nights++
		w.escalate()
	}
	w.SetHour(next)
}

// SetHour moves the clock to the start of an hour.
func (w *World) SetHour(hour int) {
	w.Clock.Hour, w.Clock.Fraction = hour, 0
	w.emit(Event{Kind: HourStruck, Amount: float64(hour)})
	if night := &w.content.Daynight; hour == night.EndHour && night.DawnWins && !w.Setup.Endless {
		w.End(Victory, "")
		return
	}
	if weather := w.stage.Forecast.Get(strconv.Itoa(hour)); weather != nil && *weather != w.Weather {
		w.SetWeather(*weather)
	}
	w.EachNPC(func(body *Body, _ *NPCState, def *data.NPC) {
		w.budget.charge(1 + len(def.Visits))
		for _, visit := range def.Visits {
			if visit.Hour == hour && w.companionOf(body.ID) == nil {
				away := vec.Polar(w.Random.Between(0, vec.Turn), visit.Distance)
				body.Pos = w.freeSpot(w.NearestPlayer(body.Pos).Pos.Add(away), body.Radius)
				body.Last = body.Pos
				w.playEffect(visit.Effect, body.Pos)
			}
		}
	})
}

// SetWeather changes the weather.
func (w *World) SetWeather(id string) {
	w.Weather = id
	w.emit(Event{Kind: WeatherSet, Name: id})
	for _, p := range w.Players {
		w.updateStats(p)
	}
}

// between reports whether the clock is in a span of the night, either end of which may be open.
func (w *World) between(from, until *int) bool {
	night := &w.content.Daynight
	now, dawn := night.NightHour(w.Clock.Hour), cmp.Or(night.NightHour(night.EndHour), 24)
	first, last := 0, 24
	if until != nil {
		last = night.NightHour(*until)
	}
	if from != nil {
		first = night.NightHour(*from)
	}
	// A span that begins by day and reaches into the night has begun already.
	if first > dawn && (until == nil || last <= first) {
		first = 0
	}
	return now >= first && now < last
}
