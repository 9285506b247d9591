package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// sweep moves from one value to another over a voice's length, evenly in pitch.
type sweep struct{ from, to float64 }

// voice is one line of a recipe. Times are in seconds and frequencies in hertz.
type voice struct {
	wave                     string
	at, length, attack, gain float64
	decay                    float64 // how many times the level falls by e over the length
	vibrato, tremolo, rate   float64
	hz, low, high            sweep
}

type recipe struct {
	name   string
	level  float64 // dB below full scale of the loudest stretch
	room   float64 // seconds of reverberation
	voices []voice
}

func loadRecipes(files fs.FS) ([]*recipe, error) {
	var recipes []*recipe
	err := readLines(files, "sounds/*.txt", func(words []string) error {
		if words[0] == "sound" && len(words) > 1 {
			r := &recipe{name: words[1], level: -18}
			recipes = append(recipes, r)
			return readSettings(words[2:], map[string]any{"level": &r.level, "room": &r.room})
		}
		if len(recipes) == 0 {
			return errors.New("a voice needs a sound line before it")
		}
		v, err := parseVoice(words)
		r := recipes[len(recipes)-1]
		r.voices = append(r.voices, v)
		return err
	})
	return recipes, err
}

func parseVoice(words []string) (voice, error) {
	v := voice{wave: words[0], attack: 0.003, gain: 1, decay: 4, rate: 6}
	if _, ok := waves[v.wave]; !ok && v.wave != "noise" {
		return v, fmt.Errorf("unknown wave %q", v.wave)
	}
	err := readSettings(words[1:], map[string]any{
		"at": &v.at, "len": &v.length, "attack": &v.attack, "gain": &v.gain, "decay": &v.decay,
		"vibrato": &v.vibrato, "tremolo": &v.tremolo, "rate": &v.rate,
		"hz": &v.hz, "low": &v.low, "high": &v.high,
	})
	if err == nil && (v.length <= 0 || v.attack <= 0 || v.at < 0) {
		err = errors.New("len and attack must be above 0, and at must not be below it")
	}
	if err == nil && v.wave != "noise" && v.hz.from == 0 {
		err = fmt.Errorf("%s needs hz", v.wave)
	}
	return v, err
}

// readSettings stores each "name=value" through the *float64 or *sweep of that name.
func readSettings(words []string, fields map[string]any) error {
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		var err error
		switch field := fields[name].(type) {
		case *float64:
			*field, err = strconv.ParseFloat(value, 64)
		case *sweep:
			*field, err = parseSweep(value)
		default:
			err = fmt.Errorf("unknown setting %q", name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func parseSweep(text string) (sweep, error) {
	first, second, moves := strings.Cut(text, ">")
	if !moves {
		second = first
	}
	from, errFrom := strconv.ParseFloat(first, 64)
	to, errTo := strconv.ParseFloat(second, 64)
	if errFrom != nil || errTo != nil || from <= 0 || to <= 0 {
		return sweep{}, fmt.Errorf("%q is not a frequency, or two joined by >", text)
	}
	return sweep{from, to}, nil
}
