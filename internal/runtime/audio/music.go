package audio

import (
	"math"

	"duskward/internal/asset/sound"
	"duskward/internal/data"
	"duskward/internal/game"
)

// loop has a track play an entry of audio, or with "" nothing, mixed as the world now asks.
func (p *Player) loop(track sound.Track, id string, w *game.World) {
	p.layers = p.layers[:0]
	if def := p.bundle.Content.Audio.Get(id); def != nil && p.output.Load() != nil {
		add := func(file string, mix []data.MixLevel) {
			if s := p.bundle.Sounds[data.PathKey(file)]; s != nil {
				level := levelOf(mix, w)
				p.layers = append(p.layers, sound.Layer{Sound: s, Gain: def.Volume * level.Volume, Seconds: level.Seconds})
			}
		}
		add(def.File, def.Mix)
		for _, layer := range p.bundle.MusicLayers[id] {
			add(layer.File, layer.Mix)
		}
	}
	p.Mixer.Loop(track, p.layers, p.bundle.Content.Feel.MusicFadeSeconds)
}

// asRecorded stands in where no level holds. It leaves the time of a fade to the other level.
var asRecorded = data.MixLevel{Volume: 1, Seconds: math.Inf(1)}

func levelOf(mix []data.MixLevel, w *game.World) *data.MixLevel {
	for i := range mix {
		if level := &mix[i]; level.When == nil || w != nil && holds(level, w) {
			return level
		}
	}
	return &asRecorded
}

func holds(level *data.MixLevel, w *game.World) bool {
	standing, holding := 0, 0
	for _, player := range w.Players {
		if player.Down {
			continue
		}
		standing++
		if w.Holds(level.When, player) {
			holding++
		}
	}
	return holding > 0 && (!level.Everyone || holding == standing)
}

// ambienceOf returns the sound of the weather, while a run goes on.
func ambienceOf(content *data.Content, w *game.World) string {
	if w == nil || w.Outcome != game.Running {
		return ""
	}
	if weather := content.Weather.Get(w.Weather); weather != nil {
		return weather.Ambience
	}
	return ""
}
