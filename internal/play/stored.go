package play

import (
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

// withOwnTrust makes choices that are not the player's, such as a recording's, trust what the player does.
func (l *Library) withOwnTrust(choose func() mods.Choices, userDir string) func() mods.Choices {
	return func() mods.Choices {
		choices := choose()
		choices.Trusted = l.stored(userDir).TrustedKeys
		return choices
	}
}
