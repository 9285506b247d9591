package game

import (
	"cmp"
	"slices"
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
}

// Waves is the state of the pace that spawning sets.
type Waves struct {
	Count int
	// Since counts the ticks since the last wave, and Owed the fraction of an enemy that it left over.
	Since int32
	Owed  float64
}

func (w *World) advanceClock() {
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
	w.EachNPC(func(body *Body, _ *Person, def *data.NPC) {
		for _, visit := range def.Visits {
			if visit.Hour == hour && w.companionOf(body.ID) == nil {
				body.Pos = w.freeSpot(w.NearestPlayer(body.Pos).Pos.Add(vec.Polar(w.Random.Between(0, vec.Turn), visit.Distance)), body.Radius)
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
		w.restat(p)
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

// Pressure returns what spawning says of this hour.
func (w *World) Pressure() data.SpawnHour {
	for back := range 24 {
		if hour := w.content.Spawning.Hours.Get(strconv.Itoa((w.Clock.Hour - back + 24) % 24)); hour != nil {
			return *hour
		}
	}
	return data.SpawnHour{Health: 1}
}

func (w *World) advanceWaves() {
	rules := &w.content.Spawning
	if w.Waves.Since++; w.Waves.Count > 0 && w.Waves.Since < Ticks(rules.WaveSeconds) {
		return
	}
	wanted := min(w.Waves.Owed+w.Pressure().PerWave*w.escalation.WaveSize*(1+rules.PerExtraPlayer*float64(len(w.Players)-1)), MaxEntities)
	count := int(wanted)
	w.Waves = Waves{Count: w.Waves.Count + 1, Owed: wanted - float64(count)}
	w.emit(Event{Kind: WaveDue, Amount: float64(max(min(count, rules.MaxAlive-w.Count(ClassEnemy)), 0))})
}

// InSeason reports whether an enemy's spawn rule brings it with the waves of this hour.
func (w *World) InSeason(def *data.Enemy) bool {
	rule := def.Spawn
	return rule != nil && rule.AtHour == nil && rule.Weight > 0 && w.OnThisStage(rule) && w.between(rule.FromHour, rule.UntilHour)
}

// OnThisStage reports whether a spawn rule covers the stage.
func (w *World) OnThisStage(rule *data.SpawnRule) bool {
	return len(rule.Stages) == 0 || slices.Contains(rule.Stages, w.stage.ID)
}

// escalate works out what the stage, the difficulty and the nights gone by multiply.
func (w *World) escalate() {
	w.escalation = w.stage.Escalation
	multiply := func(by *data.Escalation) {
		const most, fastest = 1e6, 10 // however many nights pass, the numbers stay finite
		e := &w.escalation
		e.EnemyHealth, e.EnemyDamage = min(max(e.EnemyHealth*by.EnemyHealth, 1/most), most), min(e.EnemyDamage*by.EnemyDamage, most)
		e.EnemySpeed, e.WaveSize = min(e.EnemySpeed*by.EnemySpeed, fastest), min(e.WaveSize*by.WaveSize, most)
	}
	if difficulty := w.content.Difficulty.Get(w.Setup.Difficulty); difficulty != nil {
		multiply(&difficulty.Escalation)
	}
	const mostNights = 1000
	for range min(w.Clock.Nights, mostNights) {
		multiply(&w.content.Spawning.Endless)
	}
}
