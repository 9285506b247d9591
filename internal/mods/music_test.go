package mods_test

import (
	"fmt"
	"strings"
	"testing"

	"duskward/internal/asset/sound/soundtest"
	"duskward/internal/mods/modstest"
)

func TestLayersPlayOnlyUnderThePieceThatTheyWereMadeFor(t *testing.T) {
	lasting := func(seconds float64) string { return string(soundtest.WAV(8000, seconds, soundtest.Steady(0))) }
	crowd := "[song.layers]\n"
	for i := range 8 {
		crowd += fmt.Sprintf("l%d.file = 'Audio/more.wav'\n", i)
	}
	const more = "song.layers.more.file = 'Audio/more.wav'"
	for name, c := range map[string]struct {
		mod     modstest.Files
		layers  int
		warning string
	}{
		"an added layer":      {modstest.Files{"Audio/more.wav": lasting(0.25), "Data/audio.toml": more}, 2, ""},
		"a replaced layer":    {modstest.Files{"Audio/drums.wav": lasting(1)}, 1, ""},
		"a replaced piece":    {modstest.Files{"Audio/song.wav": lasting(1)}, 0, ""},
		"both replaced":       {modstest.Files{"Audio/song.wav": lasting(2), "Audio/drums.wav": lasting(2)}, 1, ""},
		"another file":        {modstest.Files{"Audio/own.wav": lasting(1), "Data/audio.toml": "song.file = 'Audio/own.wav'"}, 0, ""},
		"another base file":   {modstest.Files{"Data/audio.toml": "song.file = 'Audio/other.wav'"}, 0, ""},
		"a layer out of step": {modstest.Files{"Audio/more.wav": lasting(0.75), "Data/audio.toml": more}, 1, "it lasts 0.75000 seconds"},
		"too many":            {modstest.Files{"Audio/more.wav": lasting(1), "Data/audio.toml": crowd}, 8, "at most 8"},
	} {
		w := modstest.New(t, modstest.Files{
			"Assets/Audio/song.wav": lasting(1), "Assets/Audio/drums.wav": lasting(0.5), "Assets/Audio/other.wav": lasting(0.75),
			"Assets/Data/audio.toml": "[song]\nfile = 'Audio/song.wav'\nlayers.drums.file = 'Audio/drums.wav'",
		})
		w.Write(c.mod.Under("Mods/m/"))
		w.Want("the layers with "+name, len(w.Load().MusicLayers["base:song"]), c.layers)
		if said := strings.Join(w.Messages(), "\n"); !strings.Contains(said, c.warning) || c.warning == "" && said != "" {
			t.Errorf("%s: got %q, want %q", name, said, c.warning)
		}
	}
}
