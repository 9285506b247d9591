package data

// Settings are the player's preferences. The game's menus write over them.
type Settings struct {
	Language       string  `doc:"The name of a file in Locale/, such as \"de\"." default:"en"`
	Volume         float32 `doc:"Of everything, from 0 to 1." range:"0,1"`
	MusicVolume    float32 `doc:"Of the music, from 0 to 1." range:"0,1"`
	EffectsVolume  float32 `doc:"Of all other sounds, from 0 to 1." range:"0,1"`
	Fullscreen     bool    `doc:"Whether the game fills the screen."`
	Brightness     float32 `doc:"Of the night, from 0.5 to 1.5. It changes the picture, and never what counts as lit." range:"0.5,1.5" default:"1"`
	Shake          float32 `doc:"How much the camera shakes, from 0 to 1." range:"0,1"`
	Flashes        bool    `doc:"Whether effects may flash the screen."`
	DamageNumbers  bool    `doc:"Whether hits show numbers."`
	EffectOpacity  float32 `doc:"How strongly the players' own attacks are drawn, from 0 to 1." range:"0,1" default:"1"`
	AimByHand      bool    `doc:"Whether weapons fire where the mouse or the right stick points, instead of aiming themselves."`
	PauseUnfocused bool    `doc:"Whether the game pauses when its window loses the focus. It never does while F1 is open."`
	Extra
}
