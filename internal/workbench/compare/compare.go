// Package compare tells what a mod does to a bot's runs.
package compare

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"duskward/internal/game"
	"duskward/internal/play"
)

// Comparison sets runs without a mod beside runs with it.
type Comparison struct {
	Mod      string    `json:"mod"`
	Runs     int       `json:"runs"`
	Measures []Measure `json:"measures"`
	// Weapons holds the damage of each, the largest first.
	Weapons []Measure `json:"weapons"`
	// Without and With hold the runs, seed for seed.
	Without []play.Summary `json:"without"`
	With    []play.Summary `json:"with"`
}

// Measure is a mean over the runs.
type Measure struct {
	Name    string  `json:"name"`
	Without float64 `json:"without"`
	With    float64 `json:"with"`
	Change  float64 `json:"change"`
	// Error is the standard error of Change, from the difference on each seed. One run gives none.
	Error *float64 `json:"standard_error"`
}

type measure struct {
	name, label string
	of          func(play.Summary) float64
	format      func(float64) string
}

var measures = []measure{
	{"win_rate", "win rate", func(s play.Summary) float64 { return share(s.Outcome == game.Victory) }, percent},
	{"seconds", "survival", func(s play.Summary) float64 { return s.Seconds }, clock},
	{"damage", "damage dealt", damage, figure},
	{"damage_per_second", "damage a second", func(s play.Summary) float64 { return damage(s) / max(s.Seconds, 1) }, figure},
	{"kills", "kills", func(s play.Summary) float64 { return float64(s.Kills) }, figure},
	{"level", "level", func(s play.Summary) float64 { return float64(s.Level) }, figure},
	{"gold", "gold", func(s play.Summary) float64 { return float64(s.Gold) }, figure},
	{"errors", "errors", func(s play.Summary) float64 { return float64(s.Errors) }, figure},
}

func share(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func damage(s play.Summary) (sum float64) {
	for _, weapon := range slices.Sorted(maps.Keys(s.Damage)) { // the order of a sum shows in its last digits
		sum += s.Damage[weapon]
	}
	return sum
}

// New compares runs on the same seeds. There must be at least one of each.
func New(mod string, without, with []play.Summary) Comparison {
	c := Comparison{Mod: mod, Runs: len(with), Weapons: []Measure{}, Without: without, With: with}
	for _, m := range measures {
		c.Measures = append(c.Measures, c.measure(m.name, m.of))
	}
	weapons := map[string]float64{}
	for _, s := range slices.Concat(without, with) {
		maps.Copy(weapons, s.Damage)
	}
	for _, weapon := range slices.Sorted(maps.Keys(weapons)) {
		c.Weapons = append(c.Weapons, c.measure(weapon, func(s play.Summary) float64 { return s.Damage[weapon] }))
	}
	slices.SortStableFunc(c.Weapons, func(a, b Measure) int { return cmp.Compare(max(b.With, b.Without), max(a.With, a.Without)) })
	return c
}

func (c Comparison) measure(name string, of func(play.Summary) float64) Measure {
	var without, with, squares float64
	n := float64(c.Runs)
	for i := range c.Runs {
		without, with = without+of(c.Without[i]), with+of(c.With[i])
	}
	m := Measure{Name: name, Without: rounded(without / n), With: rounded(with / n), Change: rounded((with - without) / n)}
	for i := range c.Runs {
		squares += math.Pow(of(c.With[i])-of(c.Without[i])-(with-without)/n, 2)
	}
	if c.Runs > 1 {
		standardError := rounded(math.Sqrt(squares / (n - 1) / n))
		m.Error = &standardError
	}
	return m
}

func rounded(n float64) float64 { return math.Round(n*1000) / 1000 }
