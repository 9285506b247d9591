package launcher

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/mods"
	"duskward/internal/save"
)

// stored returns the player's own settings, which hold even where a recording's choices stand in for them.
func (l *Library) stored(userDir string) save.Settings {
	if userDir != "" {
		if settings, _ := l.Settings.Load(); settings != nil { // storedChoices reports a fault
			return *settings
		}
	}
	return save.Settings{}
}

// withOwnPreferences gives choices that are not the player's, such as a recording's, the player's own volume,
// language and keys, and makes them trust what the player does.
func (l *Library) withOwnPreferences(choose func() mods.Choices, userDir string) func() mods.Choices {
	return func() mods.Choices {
		choices, stored := choose(), l.stored(userDir)
		own := stored.Choices()
		isRule := func(set string) bool { return !data.IsPreference(set) }
		choices.Trusted, choices.Sets = own.Trusted, append(slices.DeleteFunc(own.Sets, isRule), choices.Sets...)
		return choices
	}
}
