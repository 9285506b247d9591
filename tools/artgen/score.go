package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// instrument is voices tuned for the A at 440 Hz. If it is held, a note's length is added to theirs.
type instrument struct {
	held   bool
	voices []voice
}

// note is timed in steps, and pitched in semitones above the A at 440 Hz.
type note struct {
	instrument   *instrument
	start, steps int
	pitch        int
	gain, pan    float64
}

type song struct {
	name        string
	tempo, bar  float64 // steps a minute, and steps a bar
	level, room float64 // dB RMS of the whole, and seconds of reverberation
	steps       int
	notes       []note
}

// score is everything that the music files declare.
type score struct {
	instruments map[string]*instrument
	songs       []*song
	open        *instrument         // receives the voices that follow
	phrases     map[string][]string // of the latest song, a word a step
	chords      []chord             // of the latest section, one a bar
}

func loadSongs(files fs.FS) ([]*song, error) {
	sc := &score{instruments: map[string]*instrument{}}
	if err := readLines(files, "music/instruments.txt", sc.readInstrument); err != nil {
		return nil, err
	}
	err := readLines(files, "music/*.song", sc.readSong)
	return sc.songs, err
}

func (sc *score) readInstrument(words []string) error {
	if (words[0] == "held" || words[0] == "struck") && len(words) == 2 {
		sc.open = &instrument{held: words[0] == "held"}
		sc.instruments[words[1]] = sc.open
		return nil
	}
	if sc.open == nil {
		return errors.New("a voice needs a held or struck line before it")
	}
	v, err := parseVoice(words)
	sc.open.voices = append(sc.open.voices, v)
	return err
}

func (sc *score) readSong(words []string) error {
	if len(words) < 2 {
		return errors.New("expected at least two words")
	}
	if words[0] == "song" {
		s := &song{name: words[1], tempo: 240, bar: 8, level: -29, room: 1.8}
		sc.songs, sc.phrases, sc.chords = append(sc.songs, s), map[string][]string{}, nil
		return readSettings(words[2:], map[string]any{"tempo": &s.tempo, "bar": &s.bar, "level": &s.level, "room": &s.room})
	}
	if len(sc.songs) == 0 {
		return errors.New("a song line must come first")
	}
	s := sc.songs[len(sc.songs)-1]
	switch words[0] {
	case "phrase":
		for bar := range strings.SplitSeq(strings.Join(words[2:], " "), "|") {
			steps := strings.Fields(bar)
			if len(steps) != int(s.bar) {
				return fmt.Errorf("the bar %q has %d steps, not %g", bar, len(steps), s.bar)
			}
			sc.phrases[words[1]] = append(sc.phrases[words[1]], steps...)
		}
		return nil
	case "section":
		var err error
		sc.chords, err = parseChords(words[1:])
		s.steps += len(sc.chords) * int(s.bar)
		return err
	}
	return sc.play(s, words)
}

// play reads "INSTRUMENT PHRASE [SETTING...]", and repeats the phrase through the latest section.
func (sc *score) play(s *song, words []string) error {
	n, phrase := note{instrument: sc.instruments[words[0]], gain: 1}, sc.phrases[words[1]]
	length := len(sc.chords) * int(s.bar)
	if n.instrument == nil {
		return fmt.Errorf("unknown instrument %q", words[0])
	}
	if len(phrase) == 0 || length == 0 || length%len(phrase) != 0 {
		return fmt.Errorf("no phrase %q fits the section", words[1])
	}
	var octave float64
	if err := readSettings(words[2:], map[string]any{"gain": &n.gain, "pan": &n.pan, "octave": &octave}); err != nil {
		return err
	}
	for step := range length {
		word := phrase[step%len(phrase)]
		if word == "." || word == "-" {
			continue
		}
		n.start, n.steps = s.steps-length+step, 1
		for step+n.steps < length && phrase[(step+n.steps)%len(phrase)] == "-" {
			n.steps++
		}
		for name := range strings.SplitSeq(word, "+") {
			pitch, err := sc.chords[step/int(s.bar)].pitch(name)
			if err != nil {
				return err
			}
			n.pitch = pitch + 12*int(octave)
			s.notes = append(s.notes, n)
		}
	}
	return nil
}
