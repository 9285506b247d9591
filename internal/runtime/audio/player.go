// Package audio plays the sounds that the data describes, if there is a device to play them on.
package audio

import (
	"math"
	"sync/atomic"

	"duskward/internal/asset/sound"
	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/rng"
	"duskward/internal/mods"
)

// Player starts sounds by the rules that the data gives each.
type Player struct {
	Mixer sound.Mixer

	// output keeps the device's player alive. It is nil while there is none, and nothing is started.
	output  atomic.Value
	bundle  *mods.Bundle
	seconds float64
	dice    rng.Source
	history map[string]history
	layers  []sound.Layer
}

// history is when a sound last started, and how many semitones it had climbed.
type history struct {
	at      float64
	climbed int
}

// attach tells the player that something is reading its mixer, and keeps that alive.
func (p *Player) attach(output any) { p.output.Store(output) }

// Update begins a frame, in which this entry of audio is the music, or with "" none is. Outside a run the world is nil.
func (p *Player) Update(bundle *mods.Bundle, music string, w *game.World) {
	p.bundle, p.seconds = bundle, p.seconds+game.Dt
	p.loop(sound.Music, music, w)
	p.loop(sound.Ambience, ambienceOf(bundle.Content, w), w)
	settings := &bundle.Content.Settings
	p.Mixer.SetVolumes(settings.Volume*settings.MusicVolume, settings.Volume*settings.EffectsVolume)
}

// Play starts an entry of audio, unless it has only just started.
func (p *Player) Play(id string) {
	def := p.bundle.Content.Audio.Get(id)
	if def == nil || p.output.Load() == nil {
		return
	}
	last, played := p.history[id]
	if played && (last.at == p.seconds || p.seconds-last.at < def.MinGap-game.Dt/2) {
		return
	}
	file := p.bundle.Sounds[data.PathKey(def.File)]
	if file == nil {
		return
	}
	now := history{at: p.seconds}
	if played && p.seconds-last.at < def.ClimbReset {
		now.climbed = min(last.climbed+1, def.Climb)
	}
	if p.history == nil {
		p.history = map[string]history{}
	}
	p.history[id] = now
	const semitones = 12
	pitch := math.Exp2(float64(now.climbed)/semitones) * (1 + def.PitchRange*(2*p.dice.Float()-1))
	p.Mixer.Start(id, file, def.Volume, pitch, def.Voices)
}
