package game

import (
	"slices"
	"strconv"

	"duskward/internal/data"
)

// Waves is the state of the pace that spawning sets.
type Waves struct {
	Count int
	// Since counts the ticks since the last wave, and Owed the fraction of an enemy that it left over.
	Since int32
	Owed  float64
}

// Pressure returns what spawning says of this hour.
func (w *World) Pressure() data.SpawnHour {
	for back := range 24 {
		if hour := w.content.Spawning.Hours.Get(strconv.Itoa((w.Clock.Hour - back + 24) % 24)); hour != nil {
			return *hour
		}
	}
	return data.SpawnHour{Health: 1, Damage: 1}
}

func (w *World) advanceWaves() {
	rules := &w.content.Spawning
	w.Waves.Since++
	if w.Waves.Count > 0 && w.Waves.Since < Ticks(rules.WaveSeconds) {
		return
	}
	players := 1 + float64(rules.PerExtraPlayer*float64(len(w.Players)-1))
	wanted := min(w.Waves.Owed+float64(w.Pressure().PerWave*w.escalation.WaveSize*players), MaxEntities)
	count := int(wanted)
	w.Waves = Waves{Count: w.Waves.Count + 1, Owed: wanted - float64(count)}
	w.emit(Event{Kind: WaveDue, Amount: float64(max(min(count, rules.MaxAlive-w.Count(ClassEnemy)), 0))})
}

// InSeason reports whether an enemy's spawn rule brings it with the waves of this hour, whatever its pool.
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
