package sound

import (
	"fmt"
	"slices"
	"testing"

	"duskward/internal/asset/sound/soundtest"
)

func hum(t *testing.T, level, seconds float64) *Sound {
	t.Helper()
	return decoded(t, "hum.wav", soundtest.WAV(8000, seconds, soundtest.Steady(level)))
}

func TestASoundPlaysOnce(t *testing.T) {
	m := newMixer()
	m.Start("hum", hum(t, 0.5, 0.1), 0.5, 1, 1)
	soundtest.WantNear(t, "the level before its end", soundtest.LevelAfter(m, 0.099), 0.25)
	soundtest.WantNear(t, "the level after it", soundtest.LevelAfter(m, 0.002), 0)
	if len(m.voices) > 0 {
		t.Error("its voice is still there")
	}
}

func TestASoundsOldestVoiceGivesWay(t *testing.T) {
	m := newMixer()
	for _, gain := range []float32{1, 2, 4} {
		m.Start("hum", hum(t, 0.1, 1), gain, 1, 2)
	}
	soundtest.WantNear(t, "the level", soundtest.LevelAfter(m, 0.01), 0.6)
}

func TestVoicesAreCappedButMusicStillStarts(t *testing.T) {
	m := newMixer()
	for i := range 10 * maxVoices {
		m.Start(fmt.Sprint(i), hum(t, 0.5, 1), 0.01, 1, 1)
	}
	soundtest.WantNear(t, "the level", soundtest.LevelAfter(m, 0.01), maxVoices*0.005)
	m.Loop(Music, alone(hum(t, 0.1, 1)), 0.01)
	soundtest.WantNear(t, "the level with music", soundtest.LevelAfter(m, 0.1), maxVoices*0.005+0.1)
}

func TestALoudMixStaysInRange(t *testing.T) {
	m := newMixer()
	for range 8 {
		m.Start("tone", decoded(t, "tone.wav", soundtest.WAV(8000, 1, soundtest.Sine(440))), 4, 1, 8)
	}
	if samples := soundtest.Listen(m, 0.1); slices.Max(samples) > 1 || slices.Min(samples) < -1 {
		t.Errorf("samples go from %v to %v", slices.Min(samples), slices.Max(samples))
	}
}

func TestCostlyVoicesCountAsSeveral(t *testing.T) {
	m, sound := newMixer(), decoded(t, "a.ogg", fixture(t, "stereo_48000.ogg"))
	for i := range maxVoices {
		m.Start(fmt.Sprint(i), sound, 1, 4, 1)
	}
	if len(m.voices) != 3 {
		t.Errorf("%d voices decode four times as fast as they play", len(m.voices))
	}
	soundtest.Listen(m, 0.1)
	for i := range maxVoices {
		m.Start(fmt.Sprint(i), sound, 1, 1, 1)
	}
	if len(m.voices) != maxVoices {
		t.Errorf("%d voices play a sound that has been decoded", len(m.voices))
	}
}

func TestDecodedSoundIsKeptOnlyUpToALimit(t *testing.T) {
	m, content := newMixer(), soundtest.WAV(SampleRate, 8, soundtest.Steady(0.5))
	for range 600 {
		m.Start("hum", decoded(t, "hum.wav", content), 1, 1, 1)
		if held := int64(len(m.kept.bySound)) * 8 * SampleRate; held > maxKeptFrames {
			t.Fatalf("%d frames are kept", held)
		}
	}
	m.Start("hum", hum(t, 0.5, 70), 1, 8, 1)
	soundtest.WantNear(t, "a long sound near its end", soundtest.LevelAfter(m, 8.7), 0.5)
	if held := cap(m.voices[0].tape.frames); held > 2*blockFrames {
		t.Errorf("%d frames of a long sound are held", held)
	}
}
