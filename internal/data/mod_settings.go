package data

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
)

// ModSetting is an option of a mod's own, which the Mods screen shows.
type ModSetting struct {
	Named
	Value   *tree.Node `doc:"True, false, a number or one of the choices, until the player chooses." flags:"required" alias:"default"`
	Min     float64    `doc:"The least that a number can be."`
	Max     *float64   `doc:"The most that a number can be."`
	Step    float64    `doc:"How much one press changes a number." range:"0.000001," default:"1"`
	Choices []string   `doc:"The words to choose from."`
}

var optionPath = regexp.MustCompile(`^mod_settings\.([\w-]+):[^.="]+\.value$`)

// OptionOwner returns the mod whose option the Mods screen stores under a path, or "" if it is of no option.
func OptionOwner(path string) string {
	if found := optionPath.FindStringSubmatch(path); found != nil {
		return found[1]
	}
	return ""
}

// constrainModSetting gives a setting a value that its declaration allows. What the player stored may date from
// another version of the mod; it stays stored, and holds again once it is allowed. --set is taken at its word.
func constrainModSetting(path string, setting *tree.Node, problems *diag.List) *tree.Node {
	value := setting.Get("value")
	if value == nil || value.Write == nil || value.Write.Source.Name == "--set" {
		return setting
	}
	declared := value
	if value.Write.Source.IsSettings() && value.Write.Beneath != nil {
		declared = value.Write.Beneath
	}
	allowed := nearestAllowed(setting, declared, declared)
	if !tree.Equal(allowed, declared) && !declared.Write.Source.IsSettings() {
		warning := diag.Warningf(declared.Pos, "%s.value: its min, max or choices do not allow %s, so it is %s",
			path, declared.JSON(), allowed.JSON())
		problems.Add(declared.Write.Source.Namespace, warning)
	}
	allowed = nearestAllowed(setting, allowed, value)
	if tree.Equal(allowed, value) {
		return setting
	}
	limited := *allowed
	limited.Pos = value.Pos
	limited.Write = &tree.Write{
		Source: value.Write.Source, Entry: value.Write.Entry, Op: "limit", Beneath: value, Prose: limited.Kind == tree.String,
	}
	setting = setting.Copy(0)
	setting.Set("value", &limited)
	return setting
}

// nearestAllowed returns the value of the declared one's type that is nearest to wish, or the declared one if none is near.
func nearestAllowed(setting, declared, wish *tree.Node) *tree.Node {
	switch choices := setting.Get("choices"); {
	case declared.Kind == tree.Number:
		number, ok := numberIn(wish)
		if !ok {
			return declared
		}
		if low := setting.Get("min"); low != nil {
			number = max(number, low.Number)
		}
		if high := setting.Get("max"); high != nil {
			number = min(number, high.Number)
		}
		return &tree.Node{Kind: tree.Number, Number: number}
	case declared.Kind == tree.Bool && wish.Kind != tree.Bool:
		if truth, err := strconv.ParseBool(wish.Text); err == nil {
			return &tree.Node{Kind: tree.Bool, Bool: truth}
		}
	case declared.Kind == tree.String && choices != nil && len(choices.Items) > 0:
		return nearestChoice(choices.Items, wish, declared)
	case declared.Kind == wish.Kind:
		return wish
	}
	return declared
}

// nearestChoice goes by spelling, then among numbers by size. Failing both it is the declared choice, or else the first.
func nearestChoice(choices []*tree.Node, wish, declared *tree.Node) *tree.Node {
	folded := tree.Fold(wish.Text)
	exact := slices.IndexFunc(choices, func(choice *tree.Node) bool { return choice.Text == wish.Text })
	alike := slices.IndexFunc(choices, func(choice *tree.Node) bool { return tree.Fold(choice.Text) == folded })
	if exact >= 0 {
		return choices[exact]
	} else if alike >= 0 {
		return choices[alike]
	}
	fallback := slices.IndexFunc(choices, func(choice *tree.Node) bool { return choice.Text == declared.Text })
	nearest, least := choices[max(fallback, 0)], math.Inf(1)
	if wished, ok := numberIn(wish); ok {
		for _, choice := range choices {
			if number, ok := numberIn(choice); ok && math.Abs(number-wished) < least {
				nearest, least = choice, math.Abs(number-wished)
			}
		}
	}
	return nearest
}

func numberIn(n *tree.Node) (float64, bool) {
	if n.Kind == tree.Number {
		return n.Number, true
	}
	number, err := strconv.ParseFloat(n.Text, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}
