package audio

import (
	"slices"
	"testing"

	"duskward/internal/asset/sound/soundtest"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/launcher"
	"duskward/internal/mods"
	"duskward/internal/mods/modstest"
)

func steady(level, seconds float64) string {
	return string(soundtest.WAV(8000, seconds, soundtest.Steady(level)))
}

// night is a rig in a run of two players, with these files beside the base game.
func night(t *testing.T, files modstest.Files) *rig {
	t.Helper()
	root := modstest.New(t, files).Root
	sets := []string{"settings.volume=1", "settings.music_volume=1", "feel.music_fade_seconds=0.05"}
	r := &rig{content: launcher.Open(mods.Options{Root: root, UserDir: t.TempDir(), Sets: sets}).Bundle()}
	for _, problem := range r.content.Diagnostics {
		t.Error(problem)
	}
	r.world = game.New(r.content.Rules, game.Setup{Stage: "base:moor", Characters: []string{"base:warden", "base:warden"}})
	r.world.Start()
	r.attach(t)
	return r
}

func TestLayersFollowTheNight(t *testing.T) {
	r := night(t, modstest.Files{
		"Mods/m/Audio/piece.wav": steady(0.1, 1), "Mods/m/Audio/layer.wav": steady(0.1, 0.5), "Mods/m/Audio/rain.wav": steady(0.02, 0.3),
		"Mods/m/Data/weather.toml": "clear._replace = true\nrain.ambience = 'm:rain'",
		"Mods/m/Data/audio.toml": `
"m:rain".file = "Audio/rain.wav"
["m:piece"]
file = "Audio/piece.wav"
mix = [{ when.status = "shuttered", everyone = true, volume = 0, seconds = 0.05 }]
layers.more.file = "Audio/layer.wav"
layers.more.mix = [
  { when.health_below = 0.3, volume = 4, seconds = 0.05 },
  { when.boss_below = 0.5, volume = 3.5 },
  { when.boss = true, volume = 3, seconds = 0.05 },
  { when.flag = "tide", volume = 2 },
  { when.from_hour = 22, seconds = 0.05 },
  { volume = 0, seconds = 0.05 },
]`})
	w, boss := r.world, game.ID(0)
	r.music = "m:piece"
	for _, step := range []struct {
		what   string
		change func()
		want   float64
	}{
		{"at dusk", func() { w.SetWeather("base:clear") }, 0.1},
		{"after midnight", func() { w.SetHour(1) }, 0.2},
		{"in a tide", func() { w.SetFlag("base", "tide", true) }, 0.3},
		{"at a boss", func() { boss = w.Spawn("base:sexton", vec.V{X: 300}) }, 0.4},
		{"at a wounded boss", func() { w.SetHealth(boss, 1) }, 0.45},
		{"with one player hurt", func() { w.SetHealth(w.Players[1].ID, 1) }, 0.5},
		{"with one shutter closed", func() { w.ApplyStatus(w.Players[0].ID, 0, "base:shuttered", "", 9) }, 0.5},
		{"with the other player down", func() { w.Players[1].Down = true }, 0.35},
		{"in the rain", func() { w.SetWeather("base:rain") }, 0.37},
		{"outside a run", func() { r.world = nil }, 0.1},
	} {
		step.change()
		before := w.Checksum()
		r.pass(0.1)
		soundtest.WantNear(t, "the level "+step.what, r.level(), step.want)
		if w.Checksum() != before {
			t.Errorf("%s, the music has changed the world", step.what)
		}
	}
}

func TestAModsOwnPieceIsHeardWithoutTheBaseLayers(t *testing.T) {
	r := night(t, modstest.Files{
		"Mods/m/Audio/own.wav": steady(0.1, 1), "Mods/m/Data/audio.toml": "music_moor.file = 'Audio/own.wav'",
		"Mods/m/Data/weather.toml": "clear._replace = true",
	})
	r.music = "base:music_moor"
	r.world.SetWeather("base:clear")
	r.world.SetHour(1)
	r.world.SetFlag("base", "tide", true)
	r.pass(0.1)
	heard := r.pass(0.5)
	soundtest.WantNear(t, "the lowest level", slices.Min(heard), 0.1)
	soundtest.WantNear(t, "the highest level", slices.Max(heard), 0.1)
}

func TestEveryBaseLayerFitsItsPiece(t *testing.T) {
	bundle := night(t, nil).content
	for id, def := range bundle.Content.Audio.All() {
		if playing := len(bundle.MusicLayers[id]); playing != len(def.Layers.Keys) {
			t.Errorf("%d of the %d layers of %s can play", playing, len(def.Layers.Keys), id)
		}
	}
}
