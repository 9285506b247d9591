package data

import "duskward/internal/data/tree"

// Settings are the player's preferences. The game's menus write over them.
type Settings struct {
	Language       string  `doc:"The name of a file in Locale/, such as \"de\"." default:"en"`
	Volume         float32 `doc:"Of everything, from 0 to 1." range:"0,1"`
	MusicVolume    float32 `doc:"Of the music, from 0 to 1." range:"0,1"`
	EffectsVolume  float32 `doc:"Of all other sounds, from 0 to 1." range:"0,1"`
	Fullscreen     bool    `doc:"Whether the game fills the screen."`
	Shake          float32 `doc:"How much the camera shakes, from 0 to 1." range:"0,1"`
	Flashes        bool    `doc:"Whether effects may flash the screen."`
	DamageNumbers  bool    `doc:"Whether hits show numbers."`
	EffectOpacity  float32 `doc:"How strongly the players' own attacks are drawn, from 0 to 1." range:"0,1" default:"1"`
	PauseUnfocused bool    `doc:"Whether the game pauses when its window loses the focus. It never does while F1 is open."`
	Extra
}

// ModSetting is an option of a mod's own, which the Mods screen shows.
type ModSetting struct {
	Named
	Value   *tree.Node `doc:"True or false, a number, or one of the choices. The player's choice covers it." flags:"required" alias:"default"`
	Min     float64    `doc:"The least that a number can be."`
	Max     *float64   `doc:"The most that a number can be."`
	Step    float64    `doc:"How much one press changes a number." range:"0.000001," default:"1"`
	Choices []string   `doc:"The words to choose from."`
}
