package sound

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"duskward/internal/asset/sound/soundtest"
)

// tones are the files in testdata that play 440 Hz.
var tones = []string{
	"8bit.wav", "stereo_48000.ogg", "mono_22050.ogg", "long.ogg",
	"stereo_44100.mp3", "mono_48000.mp3", "mono_22050.mp3", "stereo_22050.mp3", "long.mp3",
	"24bit.wav", "float.wav", "surround.wav", "adpcm.wav", "24bit.flac",
}

func TestEveryFormatAndCommonRatePlaysAtItsPitch(t *testing.T) {
	files := map[string][]byte{"long.wav": soundtest.WAV(8000, 9, soundtest.Sine(440))}
	for _, rate := range []int{8000, 11025, 16000, 22050, 32000, 44100, 48000, 88200, 96000, 192000} {
		files[fmt.Sprint(rate, ".WAV")] = soundtest.WAV(rate, 0.3, soundtest.Sine(440))
	}
	for _, name := range tones {
		files[name] = fixture(t, name)
	}
	for name, content := range files {
		m := newMixer()
		m.Start("tone", decoded(t, name, content), 1, 1, 1)
		soundtest.WantNear(t, "the pitch of "+name, soundtest.PitchOf(soundtest.Listen(m, 0.3)), 440)
	}
}

func TestASoundThatIsCutOffIsRefused(t *testing.T) {
	files := map[string][]byte{"long.wav": soundtest.WAV(8000, 9, soundtest.Sine(440))}
	for _, name := range tones {
		files[name] = fixture(t, name)
	}
	for name, content := range files {
		for _, size := range []int{20, len(content) / 3, len(content)/2 + 10, len(content) - 2} {
			if _, err := Decode(name, content[:size]); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Errorf("%d bytes of %s: %v", size, name, err)
			}
		}
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	ogg, mp3, wav := fixture(t, "long.ogg"), fixture(t, "stereo_44100.mp3"), fixture(t, "8bit.wav")
	damaged := slices.Clone(ogg)
	damaged[len(damaged)-100] ^= 1
	const encodingAt, gsm = 20, 0x31
	compressed := slices.Clone(wav)
	compressed[encodingAt] = gsm
	for _, c := range []struct {
		name    string
		content []byte
		want    string
	}{
		{"a.wav", compressed, "the WAV is compressed"},
		{"a.wav", soundtest.WAV(100, 1, soundtest.Sine(1)), "100 Hz"},
		{"a.wav", ogg, "the WAV is some other kind of file"},
		{"a.ogg", wav, "the OGG is some other kind of file"},
		{"a.ogg", damaged, "the OGG is damaged"},
		{"a.ogg", fixture(t, "opus.ogg"), "Opus"},
		{"a.mp3", mp3[:id3Size(mp3)+mp3FrameSize(mp3[id3Size(mp3):])], "the MP3 is cut off"}, // between two frames
		{"a.mp3", []byte("just some text"), "the MP3 cannot be read"},
		{"a.mp3", nil, "the MP3 cannot be read"},
	} {
		if _, err := Decode(c.name, c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestATagAtTheEndOfAnMP3IsNoDamage(t *testing.T) {
	decoded(t, "a.mp3", slices.Concat(fixture(t, "mono_48000.mp3"), []byte("TAG"), make([]byte, 125)))
}

func TestADamagedSoundIsRefusedOrPlaysInRange(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, name := range tones {
		for range 10 {
			content := fixture(t, name)
			for _, within := range []int{64, len(content)} {
				content[dice.IntN(within)] = byte(dice.Uint32())
			}
			wantRefusedOrPlayable(t, name, content)
		}
	}
}

func wantRefusedOrPlayable(t *testing.T, name string, content []byte) {
	sound, err := Decode(name, content)
	if err != nil {
		return
	}
	m := newMixer()
	m.Loop(Music, []Layer{{Sound: sound, Gain: 4}}, 0.01)
	for _, sample := range soundtest.Listen(m, 0.1) {
		if !(sample >= -1 && sample <= 1) {
			t.Fatalf("a sample of %s is %v", name, sample)
		}
	}
}

// FuzzDecode checks that any file is either refused, or mixes into samples that a device can play.
func FuzzDecode(f *testing.F) {
	for _, name := range tones {
		f.Add(path.Ext(name), fixture(f, name))
	}
	f.Fuzz(wantRefusedOrPlayable)
}
