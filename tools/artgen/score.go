package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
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

// stem is one file of a song: the song's own, which is stereo, or a layer.
type stem struct {
	name  string  // of a layer
	level float64 // dB RMS of the whole
	bars  float64 // after which it loops, if it is shorter than the song
	notes []note
}

type song struct {
	name       string
	tempo, bar float64 // steps a minute, and steps a bar
	room       float64 // seconds of reverberation
	quality    float64 // as oggenc counts it
	steps      int
	stems      []*stem
}

// score is everything that the music files declare.
type score struct {
	instruments map[string]*instrument
	songs       []*song
	open        *instrument           // receives the voices that follow
	phrases     map[string][]string   // of the latest song, a word a step
	bands       map[string][][]string // of the latest song, the words of each line
	chords      []chord               // of the latest section, one a step
	swell       sweep                 // the gain over the latest section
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
		s := &song{name: words[1], tempo: 240, bar: 8, room: 1.8, quality: 1, stems: []*stem{{level: -29}}}
		sc.songs, sc.phrases, sc.bands, sc.chords = append(sc.songs, s), map[string][]string{}, map[string][][]string{}, nil
		return readSettings(words[2:], map[string]any{
			"tempo": &s.tempo, "bar": &s.bar, "level": &s.stems[0].level, "room": &s.room, "quality": &s.quality,
		})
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
	case "layer":
		layer := &stem{name: words[1], level: -32}
		s.stems = append(s.stems, layer)
		return readSettings(words[2:], map[string]any{"level": &layer.level, "bars": &layer.bars})
	case "band":
		for line := range strings.SplitSeq(strings.Join(words[2:], " "), ";") {
			sc.bands[words[1]] = append(sc.bands[words[1]], strings.Fields(line))
		}
		return nil
	case "section":
		return sc.begin(s, words[1:])
	case "with":
		return sc.playBands(s, words[1:])
	}
	return sc.play(s, words)
}

// begin reads the chords of a section, and perhaps its gain.
func (sc *score) begin(s *song, words []string) (err error) {
	sc.swell = sweep{1, 1}
	if last := len(words) - 1; strings.Contains(words[last], "=") {
		if err := readSettings(words[last:], map[string]any{"gain": &sc.swell}); err != nil {
			return err
		}
		words = words[:last]
	}
	sc.chords, err = parseChords(words, int(s.bar))
	s.steps += len(sc.chords)
	return err
}

func (sc *score) playBands(s *song, names []string) error {
	for _, name := range names {
		if sc.bands[name] == nil {
			return fmt.Errorf("unknown band %q", name)
		}
		for _, words := range sc.bands[name] {
			if err := sc.play(s, words); err != nil {
				return fmt.Errorf("in the band %s: %w", name, err)
			}
		}
	}
	return nil
}

// play reads "[LAYER:]INSTRUMENT PHRASE [SETTING...]", and repeats the phrase through the latest section.
func (sc *score) play(s *song, words []string) error {
	if len(words) < 2 {
		return errors.New("expected an instrument and a phrase")
	}
	layer, player, layered := strings.Cut(words[0], ":")
	if !layered {
		layer, player = "", layer
	}
	into := slices.IndexFunc(s.stems, func(st *stem) bool { return st.name == layer })
	n, phrase, length := note{instrument: sc.instruments[player]}, sc.phrases[words[1]], len(sc.chords)
	switch {
	case into < 0:
		return fmt.Errorf("unknown layer %q", layer)
	case n.instrument == nil:
		return fmt.Errorf("unknown instrument %q", player)
	case len(phrase) == 0 || length == 0 || length%len(phrase) != 0:
		return fmt.Errorf("no phrase %q fits the section", words[1])
	}
	gain, octave := 1.0, 0.0
	if err := readSettings(words[2:], map[string]any{"gain": &gain, "pan": &n.pan, "octave": &octave}); err != nil {
		return err
	}
	for step := range length {
		word := phrase[step%len(phrase)]
		if word == "." || word == "-" {
			continue
		}
		n.start, n.steps, n.gain = s.steps-length+step, 1, gain*sc.swell.at(float64(step)/float64(length))
		for step+n.steps < length && phrase[(step+n.steps)%len(phrase)] == "-" {
			n.steps++
		}
		for name := range strings.SplitSeq(word, "+") {
			pitch, err := sc.chords[step].pitch(name)
			if err != nil {
				return err
			}
			n.pitch = pitch + 12*int(octave)
			s.stems[into].notes = append(s.stems[into].notes, n)
		}
	}
	return nil
}
