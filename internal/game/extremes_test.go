package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/data"
	"duskward/internal/data/schema"
	"duskward/internal/game"
	"duskward/internal/game/rng"
)

// knob is a number in the content, with the limits that its declaration gives it.
type knob struct {
	path      string
	value     reflect.Value
	low, high float64
}

// knobs finds every number beneath a value.
func knobs(path string, v reflect.Value, tag reflect.StructTag) (found []knob) {
	switch {
	case v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface:
		if !v.IsNil() {
			return knobs(path, v.Elem(), tag)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			found = append(found, knobs(fmt.Sprint(path, ".", i), v.Index(i), tag)...)
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() {
				found = append(found, knobs(path+"."+field.Name, v.Field(i), field.Tag)...)
			}
		}
	case tag.Get("doc") != "" && (v.CanFloat() || v.CanInt()):
		k := knob{path, v, -schema.Limit, schema.Limit}
		_, _ = fmt.Sscanf(tag.Get("range"), "%g,%g", &k.low, &k.high) // an open end keeps the general limit
		return []knob{k}
	}
	return found
}

func (k knob) set(to float64) {
	if k.value.CanFloat() {
		k.value.SetFloat(to)
	} else {
		k.value.SetInt(int64(to))
	}
}

// ruleKnobs returns the numbers of the files that the rules read.
func ruleKnobs(c *data.Content) []knob {
	return knobs("", reflect.ValueOf([]any{
		&c.Player, &c.Progression, &c.Spawning, &c.Daynight, &c.Characters, &c.Stats, &c.Enemies, &c.Weapons, &c.Abilities, &c.Upgrades,
		&c.Items, &c.Recipes, &c.Statuses, &c.Stages, &c.Weather, &c.Npcs, &c.Dialogue, &c.Breakables, &c.Companions, &c.Difficulty,
	}), "")
}

// survive plays a while, and sees that the world can then be saved and restored.
func survive(s *scene, m *monkey, steps int) {
	const crowd = 600 // more than this would only make the test slow
	for i := 0; i < steps && s.Count(game.ClassEnemy)+s.Count(game.ClassShot) < crowd; i++ {
		s.Step(m.next(s.World))
	}
	if s.Count(game.ClassEnemy)+s.Count(game.ClassShot) < 4*crowd {
		s.resumed(s.Content())
	}
}

func TestNumbersAtTheirLimitsBreakNothing(t *testing.T) {
	t.Parallel()
	layers := [][]string{{busy}, {busy, walled}}
	rapid.Check(t, func(t *rapid.T) {
		patches := rapid.SampledFrom(layers).Draw(t, "layers")
		dice, share := rng.Source(rapid.Uint64().Draw(t, "knobs")), rapid.SampledFrom([]float64{0.03, 0.1, 0.3, 1}).Draw(t, "share")
		extreme := func() *data.Content {
			content := build(t, patches...)
			for _, k := range ruleKnobs(content) {
				// A crowd would end the run before the other numbers had been tried.
				if strings.HasSuffix(k.path, ".Params.Count") || strings.HasSuffix(k.path, "Numbers.Amount") ||
					strings.HasSuffix(k.path, "Stats.Amount") {
					k.high = min(k.high, 8)
				}
				if dice.Chance(share) {
					k.set([]float64{k.low, k.high, k.high, min(max(1e-30, k.low), k.high)}[dice.Index(4)])
				}
			}
			return content
		}
		content := extreme()
		s, m := beginWith(t, content, drawSetup(t, content)), &monkey{dice: dice}
		survive(s, m, 120)
		s.SetContent(extreme())
		survive(s, m, 40)
	})
}

func TestRemovedEntriesAndReplacedFilesBreakNothing(t *testing.T) {
	t.Parallel()
	var cuts []string
	for _, root := range []string{base, busy} {
		files := parsed(t, root)
		for i, file := range files.Keys {
			cuts = append(cuts, file+"._replace = true")
			for _, entry := range files.Items[i].Keys {
				cuts = append(cuts, file+"."+entry+"._remove = true")
			}
		}
	}
	cuts = slices.Compact(slices.Sorted(slices.Values(cuts)))
	whole := build(t, busy)
	rapid.Check(t, func(t *rapid.T) {
		dice := rng.Source(rapid.Uint64().Draw(t, "cuts"))
		chosen := slices.DeleteFunc(slices.Clone(cuts), func(string) bool { return !dice.Chance(0.08) })
		cut, _ := merged(t, busy, strings.Join(chosen, "\n"))
		if !cut.Playable() {
			return
		}
		setup, m := drawSetup(t, whole), &monkey{dice: dice}
		survive(beginWith(t, cut, setup), m, 100)

		s := beginWith(t, whole, setup)
		survive(s, m, 100)
		resumed := s.resumed(cut)
		s.SetContent(cut)
		for _, s := range []*scene{s, resumed} {
			survive(s, m, 100)
			s.SetContent(whole)
			survive(s, m, 20)
		}
	})
}
