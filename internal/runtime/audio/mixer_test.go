package audio

import (
	"fmt"
	"slices"
	"testing"
)

func hum(t *testing.T, level, seconds float64) *Sound {
	t.Helper()
	return decoded(t, "hum.wav", wavOf(8000, seconds, steady(level)))
}

func TestASoundPlaysOnce(t *testing.T) {
	m := newMixer()
	m.start("hum", hum(t, 0.5, 0.1), 0.5, 1, 1)
	wantNear(t, "the level before its end", levelAfter(m, 0.099), 0.25)
	wantNear(t, "the level after it", levelAfter(m, 0.002), 0)
	if len(m.voices) > 0 {
		t.Error("its voice is still there")
	}
}

func TestASoundsOldestVoiceGivesWay(t *testing.T) {
	m := newMixer()
	for _, gain := range []float32{1, 2, 4} {
		m.start("hum", hum(t, 0.1, 1), gain, 1, 2)
	}
	wantNear(t, "the level", levelAfter(m, 0.01), 0.6)
}

func TestVoicesAreCappedButMusicStillStarts(t *testing.T) {
	m := newMixer()
	for i := range 10 * maxVoices {
		m.start(fmt.Sprint(i), hum(t, 0.5, 1), 0.01, 1, 1)
	}
	wantNear(t, "the level", levelAfter(m, 0.01), maxVoices*0.005)
	m.crossFade(hum(t, 0.1, 1), 1, 0.01)
	wantNear(t, "the level with music", levelAfter(m, 0.1), maxVoices*0.005+0.1)
}

func TestALoudMixStaysInRange(t *testing.T) {
	m := newMixer()
	for range 8 {
		m.start("tone", decoded(t, "tone.wav", wavOf(8000, 1, sine(440))), 4, 1, 8)
	}
	if samples := listen(m, 0.1); slices.Max(samples) > 1 || slices.Min(samples) < -1 {
		t.Errorf("samples go from %v to %v", slices.Min(samples), slices.Max(samples))
	}
}

func TestMusicCrossFades(t *testing.T) {
	m := newMixer()
	m.crossFade(hum(t, 0.4, 0.3), 1, 1)
	wantNear(t, "the first, half in", levelAfter(m, 0.5), 0.2)
	wantNear(t, "the first", levelAfter(m, 1), 0.4)
	m.crossFade(hum(t, -0.2, 0.3), 1, 1)
	wantNear(t, "half of each", levelAfter(m, 0.5), 0.1)
	wantNear(t, "the second", levelAfter(m, 0.6), -0.2)
	m.crossFade(nil, 1, 1)
	wantNear(t, "none", levelAfter(m, 1.1), 0)
	if len(m.voices) > 0 {
		t.Errorf("%d voices are left", len(m.voices))
	}
}

func TestMusicLoopsWithoutAGap(t *testing.T) {
	for _, seconds := range []float64{0.05, 9} {
		m := newMixer()
		m.crossFade(hum(t, 0.5, seconds), 1, 0.01)
		listen(m, 0.02)
		wantNear(t, "the lowest level", slices.Min(listen(m, 2.5*seconds)), 0.5)
	}
	for _, name := range []string{"long.ogg", "long.mp3"} {
		m := newMixer()
		m.crossFade(decoded(t, name, fixture(t, name)), 1, 0.01)
		listen(m, 10)
		wantNear(t, "the pitch of "+name+" the second time", pitchOf(listen(m, 0.3)), 440)
	}
}

func TestMusicThatIsEmptyOrBreaksItsDecoderJustEnds(t *testing.T) {
	breaking := &Sound{rate: 8000, open: func() (decoder, error) { panic("index out of range") }}
	for _, sound := range []*Sound{hum(t, 0.5, 0), breaking} {
		m := newMixer()
		m.crossFade(sound, 1, 0.01)
		listen(m, 0.1)
		if len(m.voices) > 0 {
			t.Error("it plays on")
		}
	}
}

func TestCostlyVoicesCountAsSeveral(t *testing.T) {
	m, sound := newMixer(), decoded(t, "a.ogg", fixture(t, "stereo_48000.ogg"))
	for i := range maxVoices {
		m.start(fmt.Sprint(i), sound, 1, 4, 1)
	}
	if len(m.voices) != 3 {
		t.Errorf("%d voices decode four times as fast as they play", len(m.voices))
	}
	listen(m, 0.1)
	for i := range maxVoices {
		m.start(fmt.Sprint(i), sound, 1, 1, 1)
	}
	if len(m.voices) != maxVoices {
		t.Errorf("%d voices play a sound that has been decoded", len(m.voices))
	}
}

func TestMusicThatKeepsChangingDoesNotPileUp(t *testing.T) {
	m, sound := newMixer(), hum(t, 0.5, 1)
	for range 1000 {
		m.crossFade(sound, 1, 60)
	}
	if len(m.voices) != maxTunes {
		t.Errorf("%d tunes play", len(m.voices))
	}
}

func TestDecodedSoundIsKeptOnlyUpToALimit(t *testing.T) {
	m, content := newMixer(), wavOf(SampleRate, 8, steady(0.5))
	for range 600 {
		m.start("hum", decoded(t, "hum.wav", content), 1, 1, 1)
		if held := int64(len(m.kept.bySound)) * 8 * SampleRate; held > maxKeptFrames {
			t.Fatalf("%d frames are kept", held)
		}
	}
	m.start("hum", hum(t, 0.5, 70), 1, 8, 1)
	wantNear(t, "a long sound near its end", levelAfter(m, 8.7), 0.5)
	if held := cap(m.voices[0].tape.frames); held > 2*blockFrames {
		t.Errorf("%d frames of a long sound are held", held)
	}
}
