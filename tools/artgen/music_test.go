package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCommittedSongsAreAsLongAsTheirScores(t *testing.T) {
	for _, s := range must(t, func() ([]*song, error) { return loadSongs(sources) }) {
		for _, st := range s.stems {
			if s.steps%s.stepsOf(st) != 0 {
				t.Errorf("the %d steps of %s do not divide the song's %d", s.stepsOf(st), s.path(st), s.steps)
			}
			ogg, want := committed(t, s.path(st)), s.sampleAt(s.stepsOf(st))/2
			lastPage := ogg[bytes.LastIndex(ogg, []byte("OggS\x00")):]
			if got := int(binary.LittleEndian.Uint64(lastPage[6:])); got != want {
				t.Errorf("%s has %d samples, not %d; run `go run ./tools/artgen --music`", s.path(st), got, want)
			}
		}
	}
}

func tinyScore(text string) ([]*song, error) {
	return loadSongs(fstest.MapFS{
		"music/instruments.txt": {Data: []byte("struck hum\nsine len=1 hz=440")},
		"music/a.song":          {Data: []byte("song a bar=2 room=0.1\n" + text)},
	})
}

func TestTheLastNoteRingsIntoTheStart(t *testing.T) {
	songs, err := tinyScore("phrase p . . | . a2\nsection Am Am\nhum p")
	if err != nil {
		t.Fatal(err)
	}
	left := songs[0].channels(songs[0].stems[0])[0]
	if start, jump := loudness(left[:samplesIn(0.1)]), math.Abs(left[0]-left[len(left)-1]); start < 0.05 || jump > 0.01 {
		t.Errorf("the loop starts at level %.3f, after a jump of %.3f", start, jump)
	}
}

func TestABandPlaysIntoItsLayersWithVoicesThatMoveLittle(t *testing.T) {
	songs, err := tinyScore("layer low\nphrase p v1+v2+v3 v1\nband b low:hum p\nsection C F,G gain=1>0.0625\nwith b")
	if err != nil {
		t.Fatal(err)
	}
	notes := songs[0].stems[1].notes
	var pitches []int
	for _, n := range notes {
		pitches = append(pitches, n.pitch)
	}
	// G C E, G; A C F, G.
	if want := []int{-14, -9, -5, -14, -12, -9, -4, -14}; !slices.Equal(pitches, want) || math.Abs(notes[4].gain-0.25) > 1e-9 {
		t.Errorf("got the pitches %v, want %v; the gain halfway is %v", pitches, want, notes[4].gain)
	}
}

func TestMistakesInScoresAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"phrase p 1 3 5":                       "has 3 steps, not 2",
		"section C\nwith brass":                `unknown band "brass"`,
		"phrase p 1 3\nsection C\nlow:hum p":   `unknown layer "low"`,
		"section Hm":                           `"Hm" is not a chord`,
		"phrase p 1 3\nsection C\nkazoo p":     `unknown instrument "kazoo"`,
		"phrase p 1 3 | 1 3\nsection C\nhum p": `no phrase "p" fits`,
		"phrase p 1 h4\nsection C\nhum p":      `"h4" is not a note`,
	} {
		if _, err := tinyScore(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
