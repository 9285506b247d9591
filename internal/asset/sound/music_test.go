package sound

import (
	"math"
	"slices"
	"testing"

	"duskward/internal/asset/sound/soundtest"
)

func alone(s *Sound) []Layer { return []Layer{{Sound: s, Gain: 1}} }

func TestMusicCrossFades(t *testing.T) {
	m := newMixer()
	m.Loop(Music, alone(hum(t, 0.4, 0.3)), 1)
	soundtest.WantNear(t, "the first, half in", soundtest.LevelAfter(m, 0.5), 0.2)
	soundtest.WantNear(t, "the first", soundtest.LevelAfter(m, 1), 0.4)
	m.Loop(Music, alone(hum(t, -0.2, 0.3)), 1)
	soundtest.WantNear(t, "half of each", soundtest.LevelAfter(m, 0.5), 0.1)
	soundtest.WantNear(t, "the second", soundtest.LevelAfter(m, 0.6), -0.2)
	m.Loop(Music, nil, 1)
	soundtest.WantNear(t, "none", soundtest.LevelAfter(m, 1.1), 0)
	if len(m.pieces[Music]) > 0 {
		t.Errorf("%d pieces are left", len(m.pieces[Music]))
	}
}

func TestMusicLoopsWithoutAGap(t *testing.T) {
	for _, seconds := range []float64{0.05, 9} {
		m := newMixer()
		m.Loop(Music, alone(hum(t, 0.5, seconds)), 0.01)
		soundtest.Listen(m, 0.02)
		soundtest.WantNear(t, "the lowest level", slices.Min(soundtest.Listen(m, 2.5*seconds)), 0.5)
	}
	for _, name := range []string{"long.ogg", "long.mp3"} {
		m := newMixer()
		m.Loop(Music, alone(decoded(t, name, fixture(t, name))), 0.01)
		soundtest.Listen(m, 10)
		soundtest.WantNear(t, "the pitch of "+name+" the second time", soundtest.PitchOf(soundtest.Listen(m, 0.3)), 440)
	}
}

func TestMusicThatIsEmptyOrBreaksItsDecoderJustEnds(t *testing.T) {
	breaking := &Sound{Rate: 8000, open: func() (decoder, error) { panic("index out of range") }}
	for _, sound := range []*Sound{hum(t, 0.5, 0), breaking} {
		m := newMixer()
		m.Loop(Music, alone(sound), 0.01)
		if soundtest.LevelAfter(m, 0.1) != 0 || !m.pieces[Music][0].layers[0].voice.over {
			t.Error("it plays on")
		}
	}
}

func TestMusicThatKeepsChangingDoesNotPileUp(t *testing.T) {
	m, sounds := newMixer(), []*Sound{hum(t, 0.5, 1), hum(t, 0.5, 1)}
	for i := range 1000 {
		m.Loop(Music, alone(sounds[i%2]), 60)
	}
	if len(m.pieces[Music]) != maxPieces {
		t.Errorf("%d pieces play", len(m.pieces[Music]))
	}
}

func TestALayerFadesInTheShorterTimeWhileThePieceGoesOn(t *testing.T) {
	m := newMixer()
	layers := []Layer{{Sound: hum(t, 0.1, 1), Gain: 1}, {Sound: hum(t, 0.4, 0.5), Seconds: 10}}
	m.Loop(Music, layers, 0.01)
	m.Loop(Ambience, alone(hum(t, 0.05, 0.3)), 0.01)
	soundtest.WantNear(t, "the piece and the ambience", soundtest.LevelAfter(m, 0.1), 0.15)
	layers[1].Gain, layers[1].Seconds = 1, 1
	for range 5 {
		m.Loop(Music, layers, 0.01)
		soundtest.Listen(m, 0.05)
	}
	soundtest.WantNear(t, "the layer half in", soundtest.LevelAfter(m, 0.25), 0.35)
	soundtest.WantNear(t, "the layer in", soundtest.LevelAfter(m, 0.6), 0.55)
	layers[1].Gain, layers[1].Seconds = 0, 10
	m.Loop(Music, layers, 0.01)
	soundtest.WantNear(t, "the layer half out", soundtest.LevelAfter(m, 0.5), 0.35)
}

func TestASilentLayerIsNotDecodedAndComesBackInStep(t *testing.T) {
	// Noise from a file that is long enough to be streamed: a frame out of step would show.
	file := decoded(t, "noise.ogg", fixture(t, "noise.ogg"))
	file.Rate *= 12 // to get through it sooner
	for _, wait := range []float64{0.001, 1.2345, file.Seconds() - 0.01, file.Seconds() + 0.7} {
		always, woken := newMixer(), newMixer()
		always.Loop(Music, alone(file), 0)
		woken.Loop(Music, []Layer{{Sound: file}}, 0)
		soundtest.Listen(always, wait)
		soundtest.Listen(woken, wait)
		if woken.pieces[Music][0].layers[0].voice != nil {
			t.Error("a silent layer is decoded")
		}
		woken.Loop(Music, alone(file), 0)
		want, got := soundtest.Listen(always, 0.1)[2:], soundtest.Listen(woken, 0.1)[2:]
		if slices.Max(want) < 0.1 || !slices.EqualFunc(want, got, func(a, b float64) bool { return math.Abs(a-b) < 1e-4 }) {
			t.Errorf("woken after %v seconds, it gives %.4f, want %.4f", wait, got[:4], want[:4])
		}
		woken.Loop(Music, []Layer{{Sound: file}}, 0)
		for _, seconds := range []float64{0.1, float64(restFrames) / SampleRate, 0.1} {
			soundtest.Listen(woken, seconds)
		}
		if woken.pieces[Music][0].layers[0].voice != nil {
			t.Error("it does not go back to sleep")
		}
	}
}

func TestAShortLayerStaysInStepUnderALongPiece(t *testing.T) {
	// The two cancel for as long as they are in step.
	saw := func(sign float64) func(float64) float64 {
		return func(at float64) float64 { return sign * math.Mod(math.Round(at*8000), 80) / 200 }
	}
	long, short := decoded(t, "a.wav", soundtest.WAV(8000, 1, saw(1))), decoded(t, "b.wav", soundtest.WAV(8000, 0.25, saw(-1)))
	if !short.Fits(long) || long.Fits(short) || hum(t, 0, 0.3).Fits(long) || hum(t, 0, 0).Fits(long) {
		t.Error("Fits does not go by whether one length divides the other")
	}
	m := newMixer()
	m.Loop(Music, []Layer{{Sound: long, Gain: 1}, {Sound: short}}, 0)
	if slices.Max(soundtest.Listen(m, 1.37)) < 0.3 {
		t.Fatal("the piece is not heard")
	}
	m.Loop(Music, []Layer{{Sound: long, Gain: 1}, {Sound: short, Gain: 1}}, 0)
	if left := slices.Max(soundtest.Listen(m, 3)); left > 1e-4 {
		t.Errorf("%v is left", left)
	}
}
