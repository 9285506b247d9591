package audio

import (
	"fmt"
	"math"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/launcher"
	"duskward/internal/mods"
)

// rig is a player of the base game's sounds, at full volume.
type rig struct {
	Player
	content *mods.Bundle
	music   string
}

// newRig puts a wave in place of the file of one entry of audio.
func newRig(t *testing.T, id string, wave func(float64) float64, sets ...string) *rig {
	t.Helper()
	loud := []string{"settings.volume=1", "settings.music_volume=1", "settings.effects_volume=1", "audio." + id + ".volume=1"}
	sets = append(loud, sets...)
	r := &rig{content: launcher.Open(mods.Options{Root: t.TempDir(), UserDir: t.TempDir(), Sets: sets, DecodeSound: Decode}).Bundle()}
	for _, problem := range r.content.Diagnostics {
		t.Log(problem)
	}
	r.content.Sounds[data.PathKey(r.content.Content.Audio.Get("base:"+id).File)] = decoded(t, "a.wav", wavOf(SampleRate, 0.09, wave))
	r.attach(t)
	r.pass(game.Dt)
	return r
}

// pass runs frames, and returns what is heard in them.
func (r *rig) pass(seconds float64) []float64 {
	var heard []float64
	for range int(math.Round(seconds / game.Dt)) {
		r.Update(r.content, r.music)
		heard = append(heard, listen(&r.Mixer, game.Dt)...)
	}
	return heard
}

func (r *rig) level() float64 { return levelAfter(&r.Mixer, 0.001) }

func TestGemsInARowClimbBySemitones(t *testing.T) {
	r := newRig(t, "gem", sine(1000))
	gem := r.content.Content.Audio.Get("base:gem")
	if gem.Climb == 0 {
		t.Fatal("the gem does not climb")
	}
	for i := range gem.Climb + 3 {
		r.Play("base:gem")
		wantNear(t, fmt.Sprint("the pitch of gem ", i), pitchOf(r.pass(0.1)), 1000*math.Exp2(float64(min(i, gem.Climb))/12))
	}
	r.pass(gem.ClimbReset)
	r.Play("base:gem")
	wantNear(t, "the pitch after a rest", pitchOf(r.pass(0.1)), 1000)
}

func TestPitchVariesWithinItsRange(t *testing.T) {
	r := newRig(t, "hit", sine(1000), "audio.hit.pitch_range=0.2", "audio.hit.min_gap=0")
	lowest, highest := math.Inf(1), 0.0
	for range 40 {
		r.Play("base:hit")
		pitch := pitchOf(r.pass(0.15))
		lowest, highest = min(lowest, pitch), max(highest, pitch)
	}
	if lowest < 795 || lowest > 900 || highest < 1100 || highest > 1205 {
		t.Errorf("pitches go from %.0f to %.0f Hz", lowest, highest)
	}
}

func TestASoundWaitsOutItsGap(t *testing.T) {
	r := newRig(t, "hit", steady(0.1), "audio.hit.min_gap=0.05", "audio.hit.voices=8", "audio.hit.pitch_range=0")
	for frame, want := range []float64{0.1, 0.1, 0.1, 0.2} {
		r.Play("base:hit")
		r.Play("base:hit")
		wantNear(t, fmt.Sprint("the level in frame ", frame), r.level(), want)
		r.pass(game.Dt)
	}
}

func TestTheVolumesMultiply(t *testing.T) {
	r := newRig(t, "hit", steady(0.4), "settings.volume=0.5", "settings.effects_volume=0.5", "settings.music_volume=0.25")
	r.Play("base:hit")
	wantNear(t, "a sound's level", r.level(), 0.1)
	r.music = "base:hit"
	r.pass(r.content.Content.Feel.MusicFadeSeconds + 0.2)
	wantNear(t, "the music's level", r.level(), 0.05)
}

func TestNothingStartsWithoutADevice(t *testing.T) {
	r := &rig{content: newRig(t, "hit", steady(0.4)).content, music: "base:hit"}
	r.Update(r.content, r.music)
	r.Play("base:hit")
	if len(r.Mixer.voices) > 0 {
		t.Errorf("%d voices wait for a device", len(r.Mixer.voices))
	}
}
