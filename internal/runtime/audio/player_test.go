package audio

import (
	"fmt"
	"math"
	"testing"

	"duskward/internal/asset/sound"
	"duskward/internal/asset/sound/soundtest"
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
	world   *game.World
}

// newRig puts a wave in place of the file of one entry of audio.
func newRig(t *testing.T, id string, wave func(float64) float64, sets ...string) *rig {
	t.Helper()
	loud := []string{"settings.volume=1", "settings.music_volume=1", "settings.effects_volume=1", "audio." + id + ".volume=1"}
	sets = append(loud, sets...)
	r := &rig{content: launcher.Open(mods.Options{Root: t.TempDir(), UserDir: t.TempDir(), Sets: sets}).Bundle()}
	for _, problem := range r.content.Diagnostics {
		t.Log(problem)
	}
	file, err := sound.Decode("a.wav", soundtest.WAV(sound.SampleRate, 0.09, wave))
	if err != nil {
		t.Fatal(err)
	}
	r.content.Sounds[data.PathKey(r.content.Content.Audio.Get("base:"+id).File)] = file
	r.attach(t)
	r.pass(game.Dt)
	return r
}

// pass runs frames, and returns what is heard in them.
func (r *rig) pass(seconds float64) []float64 {
	var heard []float64
	for range int(math.Round(seconds / game.Dt)) {
		r.Update(r.content, r.music, r.world)
		heard = append(heard, soundtest.Listen(&r.Mixer, game.Dt)...)
	}
	return heard
}

func (r *rig) level() float64 { return soundtest.LevelAfter(&r.Mixer, 0.001) }

func TestGemsInARowClimbBySemitones(t *testing.T) {
	r := newRig(t, "gem", soundtest.Sine(1000))
	gem := r.content.Content.Audio.Get("base:gem")
	if gem.Climb == 0 {
		t.Fatal("the gem does not climb")
	}
	for i := range gem.Climb + 3 {
		r.Play("base:gem")
		soundtest.WantNear(t, fmt.Sprint("the pitch of gem ", i),
			soundtest.PitchOf(r.pass(0.1)), 1000*math.Exp2(float64(min(i, gem.Climb))/12))
	}
	r.pass(gem.ClimbReset)
	r.Play("base:gem")
	soundtest.WantNear(t, "the pitch after a rest", soundtest.PitchOf(r.pass(0.1)), 1000)
}

func TestPitchVariesWithinItsRange(t *testing.T) {
	r := newRig(t, "hit", soundtest.Sine(1000), "audio.hit.pitch_range=0.2", "audio.hit.min_gap=0")
	lowest, highest := math.Inf(1), 0.0
	for range 40 {
		r.Play("base:hit")
		pitch := soundtest.PitchOf(r.pass(0.15))
		lowest, highest = min(lowest, pitch), max(highest, pitch)
	}
	if lowest < 795 || lowest > 900 || highest < 1100 || highest > 1205 {
		t.Errorf("pitches go from %.0f to %.0f Hz", lowest, highest)
	}
}

func TestASoundWaitsOutItsGap(t *testing.T) {
	r := newRig(t, "hit", soundtest.Steady(0.1), "audio.hit.min_gap=0.05", "audio.hit.voices=8", "audio.hit.pitch_range=0")
	for frame, want := range []float64{0.1, 0.1, 0.1, 0.2} {
		r.Play("base:hit")
		r.Play("base:hit")
		soundtest.WantNear(t, fmt.Sprint("the level in frame ", frame), r.level(), want)
		r.pass(game.Dt)
	}
}

func TestTheVolumesMultiply(t *testing.T) {
	r := newRig(t, "hit", soundtest.Steady(0.4), "settings.volume=0.5", "settings.effects_volume=0.5", "settings.music_volume=0.25")
	r.Play("base:hit")
	soundtest.WantNear(t, "a sound's level", r.level(), 0.1)
	r.music = "base:hit"
	r.pass(r.content.Content.Feel.MusicFadeSeconds + 0.2)
	soundtest.WantNear(t, "the music's level", r.level(), 0.05)
}

func TestNothingStartsWithoutADevice(t *testing.T) {
	r := &rig{content: newRig(t, "hit", soundtest.Steady(0.4)).content, music: "base:hit"}
	r.Update(r.content, r.music, r.world)
	r.Play("base:hit")
	if level := r.level(); level != 0 {
		t.Errorf("voices wait for a device, at a level of %v", level)
	}
}
