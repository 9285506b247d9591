package sound

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskward/internal/asset/sound/soundtest"
)

// framesOf returns all of a sound.
func framesOf(sound *Sound) []frame {
	var frames []frame
	t := &tape{sound: sound}
	for next, ok := t.at(0); ok; next, ok = t.at(len(frames)) {
		frames = append(frames, next)
	}
	return frames
}

// sweep never repeats, so a copy of it that is early or late does not match.
func sweep(at float64) float64 { return math.Sin(2*math.Pi*(200+900*at)*at) / 2 }

// wantSweep checks a sound's length to the frame, and how far it is from sweep on average.
func wantSweep(t *testing.T, what string, sound *Sound, seconds, tolerance float64) {
	t.Helper()
	frames, sum := framesOf(sound), 0.0
	for i, f := range frames {
		want := sweep(float64(i) / float64(sound.Rate))
		sum += (math.Abs(float64(f[0])-want) + math.Abs(float64(f[1])-want)) / 2
	}
	if want := int(seconds * float64(sound.Rate)); len(frames) != want || sum/float64(want) > tolerance {
		t.Errorf("%s has %d of %d frames, which are off by %.4f", what, len(frames), want, sum/float64(want))
	}
}

// convert runs a shell command beside a sweep in a.wav, and decodes the file that its last word names.
func convert(t *testing.T, rate int, seconds float64, command string) *Sound {
	t.Helper()
	for _, tool := range []string{"sh", "ffmpeg", "sox", "lame"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed: apt-get install ffmpeg sox lame", tool)
		}
	}
	words, shell := strings.Fields(command), exec.Command("sh", "-c", command)
	shell.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(shell.Dir, "a.wav"), soundtest.WAV(rate, seconds, sweep), 0o644); err != nil {
		t.Fatal(err)
	}
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	content, err := os.ReadFile(filepath.Join(shell.Dir, words[len(words)-1]))
	if err != nil {
		t.Fatal(err)
	}
	return decoded(t, words[len(words)-1], content)
}

func TestWhatConvertersWritePlaysTheSame(t *testing.T) {
	const exact, coarse = 1e-4, 0.01
	for command, tolerance := range map[string]float64{
		"ffmpeg -i a.wav -c:a pcm_s24le b.wav":                    exact,
		"ffmpeg -i a.wav -c:a pcm_s32le -write_bext 1 b.wav":      exact,
		"ffmpeg -i a.wav -c:a pcm_f32le -metadata title=ab b.wav": exact,
		"ffmpeg -i a.wav -c:a pcm_f64le -rf64 auto b.wav":         exact,
		"ffmpeg -i a.wav -f wav - | cat > b.wav":                  exact,
		"ffmpeg -i a.wav -f flac - | cat > b.flac":                exact,
		"ffmpeg -i a.wav -sample_fmt s32 b.flac":                  exact,
		"ffmpeg -i a.wav -c:a libvorbis b.ogg":                    coarse,
		"sox a.wav -e float -c 2 b.wav":                           exact,
		"sox a.wav -b 24 -c 6 b.wav":                              exact,
		"sox a.wav -t wav - trim 0 | cat > b.wav":                 exact,
		"sox a.wav -b 8 b.wav":                                    coarse,
		"sox a.wav -e a-law b.wav":                                coarse,
		"sox a.wav -e mu-law b.wav":                               coarse,
		"ffmpeg -i a.wav -rf64 always b.wav":                      exact,
		"sox a.wav -e ms-adpcm b.wav":                             coarse,
		"sox a.wav -e ms-adpcm -c 2 b.wav":                        coarse,
		"sox a.wav -e ima-adpcm b.wav":                            coarse,
		"sox a.wav -e ima-adpcm -c 2 b.wav":                       coarse,
		"sox a.wav -c 2 b.flac":                                   exact,
		"sox a.wav -c 3 b.ogg":                                    coarse,
	} {
		wantSweep(t, command, convert(t, 48000, 0.5, command), 0.5, tolerance)
	}
	// ffmpeg fills the last block and counts all of it, so these rates give whole blocks.
	for codec, rate := range map[string]int{"adpcm_ms": 2036 * 20, "adpcm_ima_wav": 2041 * 20} {
		wantSweep(t, codec, convert(t, rate, 0.25, "ffmpeg -i a.wav -c:a "+codec+" b.wav"), 0.25, coarse)
	}
}

func TestAnMP3PlaysWithoutTheEncodersPadding(t *testing.T) {
	for command, rate := range map[string]int{
		"lame a.wav b.mp3": 44100,
		"lame -V 2 -p --id3v2-only --pad-id3v2 --tt x a.wav b.mp3": 48000,
		"lame -b 64 --tt x a.wav b.mp3":                            22050,
		"lame -b 96 a.wav b.mp3":                                   22050,
		"ffmpeg -i a.wav -b:a 128k b.mp3":                          44100,
		"ffmpeg -i a.wav -q:a 2 b.mp3":                             24000,
	} {
		wantSweep(t, command, convert(t, rate, 0.5, command), 0.5, 0.02)
	}
}

func TestAnMP3LoopsWithoutAGap(t *testing.T) {
	m := newMixer()
	m.Loop(Music, alone(decoded(t, "a.mp3", fixture(t, "stereo_44100.mp3"))), 0.001)
	for period := range slices.Chunk(soundtest.Listen(m, 1)[100:], SampleRate/440*2) {
		if slices.Max(period) < 0.3 {
			t.Fatalf("it falls to %.2f", slices.Max(period))
		}
	}
}

func TestMP3sJoinedEndToEndPlayWhole(t *testing.T) {
	content := fixture(t, "stereo_44100.mp3")
	one, two := framesOf(decoded(t, "a.mp3", content)), framesOf(decoded(t, "a.mp3", slices.Concat(content, content)))
	if len(two) < 2*len(one) {
		t.Errorf("twice %d frames make %d", len(one), len(two))
	}
}

func TestAWAVWithWrongSizesInItsHeaderPlays(t *testing.T) {
	const fileSizeAt, dataSizeAt = 4, 40
	for name, sizes := range map[string][2]uint32{"never counted": {36, 0}, "zeros": {0, 0}, "file too long": {1 << 30, 8000}} {
		content := soundtest.WAV(8000, 0.5, sweep)
		binary.LittleEndian.PutUint32(content[fileSizeAt:], sizes[0])
		binary.LittleEndian.PutUint32(content[dataSizeAt:], sizes[1])
		wantSweep(t, name, decoded(t, "a.wav", content), 0.5, 1e-4)
	}
}
