package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCommittedSongsAreAsLongAsTheirScores(t *testing.T) {
	for _, s := range must(t, func() ([]*song, error) { return loadSongs(sources) }) {
		want := s.sampleAt(s.steps)
		if want < samplesIn(60) || want > samplesIn(80) {
			t.Errorf("%s lasts %d seconds", s.name, want/sampleRate)
		}
		ogg := committed(t, s.path())
		lastPage := ogg[bytes.LastIndex(ogg, []byte("OggS\x00")):]
		if got := int(binary.LittleEndian.Uint64(lastPage[6:])); got != want {
			t.Errorf("%s has %d samples, not %d; run `go run ./tools/artgen --music`", s.path(), got, want)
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
	left := songs[0].channels()[0]
	if start, jump := loudness(left[:samplesIn(0.1)]), math.Abs(left[0]-left[len(left)-1]); start < 0.05 || jump > 0.01 {
		t.Errorf("the loop starts at level %.3f, after a jump of %.3f", start, jump)
	}
}

func TestMistakesInScoresAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"phrase p 1 3 5":                       "has 3 steps, not 2",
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
