package e2e

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"

	mixer "duskward/internal/asset/sound"
)

// sound is the left channel of what the game has played.
type sound []float64

// listen takes what the game plays next. Its mixer goes on only as it is listened to.
func (g *guest) listen(seconds float64) sound {
	g.t.Helper()
	if !eventually(func() bool {
		g.tick(1)
		return g.sound != nil
	}) {
		g.t.Fatal("the game never began to play")
	}
	frames := make([][2]float32, int(seconds*mixer.SampleRate))
	raw := make([]byte, binary.Size(frames))
	_, err := io.ReadFull(g.sound, raw)
	must(g.t, err)
	_, err = binary.Decode(raw, binary.LittleEndian, frames)
	must(g.t, err)
	heard := make(sound, len(frames))
	for i, frame := range frames {
		heard[i] = float64(frame[0])
	}
	return heard
}

func (s sound) peak() float64 { return max(slices.Max(s), -slices.Min(s)) }

func (s sound) audible() bool { return s.peak() > 0.01 }

// has reports whether a tone is in the sound.
func (s sound) has(hertz float64) bool {
	var sin, cos float64
	for i, sample := range s {
		y, x := math.Sincos(2 * math.Pi * hertz * float64(i) / mixer.SampleRate)
		sin, cos = sin+sample*y, cos+sample*x
	}
	return 2*math.Hypot(sin, cos)/float64(len(s)) > 0.02
}

// tone returns a WAV of one second, at another rate than the game's.
func tone(hertz float64) string {
	const rate = 22050
	samples := make([]int16, rate)
	for i := range samples {
		samples[i] = int16(math.Sin(2*math.Pi*hertz*float64(i)/rate) * math.MaxInt16 / 2)
	}
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), uint32(36 + 2*rate), []byte("WAVEfmt "), uint32(16),
		uint16(1), uint16(1), uint32(rate), uint32(2 * rate), uint16(2), uint16(16),
		[]byte("data"), uint32(2 * rate), samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, field)
	}
	return file.String()
}

func TestTheTitleTheStageAndABossEachHaveTheirMusic(t *testing.T) {
	in := newInstall(t).quiet()
	in.write("Assets/Audio/stage.wav", tone(1300))
	in.write("Mods/own/Audio/boss.wav", tone(1700)) // from a mod, so that it wins over the boss's theme
	g := in.start(slices.Concat(arena, sets(
		`audio.music_moor={file="Audio/stage.wav", volume=1}`, `audio.music_boss={file="Audio/boss.wav", volume=1}`,
		"settings.effects_volume=0",
	))...)
	settled := func() sound {
		g.listen(base().Feel.MusicFadeSeconds + 1)
		return g.listen(1)
	}
	if heard := settled(); !heard.audible() || heard.has(1300) {
		t.Errorf("the title's music is not heard; the peak is %v", heard.peak())
	}
	g.keyboard().choose(label("play"))
	g.keyboard().choose(label("start"))
	if !settled().has(1300) {
		t.Error("the stage's music is not heard")
	}
	g.cue(`for _, id in ipairs(game.ids("enemies")) do
    if game.data("enemies." .. id).boss then game.spawnEntity(id, x + 600, y) break end
  end`)
	if heard := settled(); !heard.has(1700) || heard.has(1300) {
		t.Error("the boss's music has not taken over")
	}
}

func TestMenusAndFightingAreHeard(t *testing.T) {
	// An achievement would chime whenever the save that earns it is written.
	g := newInstall(t).quiet().start(sets("settings.music_volume=0", "achievements._replace=true")...)
	if heard := g.listen(1); heard.peak() > 0 {
		t.Errorf("with the music off, the title has a peak of %v", heard.peak())
	}
	keys := g.keyboard()
	keys.choose(label("play"))
	if !g.listen(1).audible() {
		t.Error("a button makes no sound")
	}
	keys.choose(label("start"))
	g.listen(10)
	if g.listen(0.5).audible() {
		t.Fatal("the run's first sounds never end")
	}
	g.cue(`game.spawnEntity("slime", x + 80, y)`)
	g.tick(120)
	if !g.listen(1).audible() {
		t.Error("a fight makes no sound")
	}
}

func TestTheVolumeTurnsDownToSilence(t *testing.T) {
	g := newInstall(t).start(sets("settings.music_volume=1")...)
	if !g.listen(3).audible() {
		t.Fatal("there is nothing to turn down")
	}
	m := mouse{g}
	m.choose(label("open_settings"))
	f := g.see(label("setting_volume"), "<")
	arrows := f.find("<")
	less := arrows[slices.IndexFunc(arrows, f.find(label("setting_volume"))[0].beside)]
	for clicks := 0; ; clicks++ {
		g.live(func() { m.click(less) })
		g.look() // a click acts on what was last drawn
		g.listen(0.2)
		if g.listen(1).peak() == 0 {
			break
		} else if clicks > 20 {
			t.Fatal("the game is still heard")
		}
	}
	m.back()
	if g.listen(2).peak() > 0 {
		t.Error("a button is still heard")
	}
}

func TestASoundChangesWhileTheGameRuns(t *testing.T) {
	g := newInstall(t).quiet().play(sets("settings.music_volume=0")...)
	for _, hertz := range [][2]float64{{700, 1900}, {1900, 700}} {
		g.save("Assets/"+base().Audio.Get("base:gem").File, tone(hertz[0]))
		g.tick(120) // the next gem does not climb
		g.listen(5)
		g.cue(`game.dropItem("gem", x, y, 1)`)
		g.tick(60)
		if heard := g.listen(1); !heard.has(hertz[0]) || heard.has(hertz[1]) {
			t.Errorf("a gem does not sound at %v Hz alone", hertz[0])
		}
	}
}
