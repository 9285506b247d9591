package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// musicRate is that of the files. The instruments have little above it, and it halves the size and the decoding.
const musicRate = sampleRate / 2

func (s *song) path(st *stem) string {
	return "Assets/Audio/music/" + strings.TrimSuffix(s.name+"_"+st.name, "_") + ".ogg"
}

// sampleAt makes every step a whole number of a file's samples, so that a short layer divides its song exactly.
func (s *song) sampleAt(step int) int { return step * 2 * samplesIn(30/s.tempo) }

func (s *song) stepsOf(st *stem) int { return cmp.Or(int(st.bars*s.bar), s.steps) }

func (in *instrument) render(pitch int, seconds float64) []float64 {
	var signal []float64
	ratio := math.Exp2(float64(pitch) / 12)
	for i, v := range in.voices {
		v.hz = sweep{v.hz.from * ratio, v.hz.to * ratio}
		if in.held {
			v.length += seconds
		}
		signal = append(signal, make([]float64, max(samplesIn(v.at)+samplesIn(v.length)-len(signal), 0))...)
		v.addTo(signal, i)
	}
	return signal
}

// channels mixes a stem at musicRate. What rings past the end is added to the start, so that the loop has no seam.
func (s *song) channels(st *stem) [][]float64 {
	length, tail := s.sampleAt(s.stepsOf(st)), samplesIn(12+s.room)
	out := [][]float64{make([]float64, length+tail)}
	if st.name == "" {
		out = append(out, make([]float64, length+tail))
	}
	rendered := map[note][]float64{}
	for i, n := range st.notes {
		if n.start >= s.stepsOf(st) {
			continue
		}
		key := note{instrument: n.instrument, pitch: n.pitch}
		if n.instrument.held {
			key.steps = n.steps
		}
		if rendered[key] == nil {
			rendered[key] = n.instrument.render(n.pitch, float64(n.steps)*60/s.tempo)
		}
		gain := n.gain * (0.82 + 0.18*hash(i, 0, 210))
		if n.start%int(s.bar) == 0 {
			gain *= 1.15
		}
		right, left := math.Sincos((n.pan + 1) * math.Pi / 4)
		for side, signal := range out {
			share, signal := gain*[]float64{left, right}[side], signal[s.sampleAt(n.start):]
			for j, sample := range rendered[key][:min(len(rendered[key]), len(signal))] {
				signal[j] += sample * share
			}
		}
	}
	for side, signal := range out {
		reverberate(signal, s.room, 46*side)
		removeOffset(signal)
		for j, sample := range signal[length:] {
			signal[j%length] += sample
		}
		out[side] = halve(signal[:length])
	}
	return out
}

// halve returns a loop at half its sample rate, through a windowed sinc.
func halve(loop []float64) []float64 {
	const reach = 23
	var taps []float64 // at the odd distances; those at the even ones are 0
	for d := 1.0; d <= reach; d += 2 {
		taps = append(taps, math.Sin(math.Pi*d/2)/(math.Pi*d)*(0.54+0.46*math.Cos(math.Pi*d/reach)))
	}
	round := slices.Concat(loop[len(loop)-reach:], loop, loop[:reach])
	out := make([]float64, len(loop)/2)
	for i := range out {
		at := 2*i + reach
		out[i] = round[at] / 2
		for j, tap := range taps {
			out[i] += tap * (round[at-2*j-1] + round[at+2*j+1])
		}
	}
	return out
}

// pcm is channels at a level, in 16 bits.
func pcm(channels [][]float64, level float64) []byte {
	power, peak := 0.0, 0.0
	for _, signal := range channels {
		for _, sample := range signal {
			power += sample * sample / float64(len(channels)*len(signal))
			peak = max(peak, math.Abs(sample))
		}
	}
	gain := min(math.Pow(10, level/20)/math.Sqrt(power), peakLimit/peak) * math.MaxInt16
	var out []byte
	for i := range channels[0] {
		for _, signal := range channels {
			out = binary.LittleEndian.AppendUint16(out, uint16(int16(math.Round(signal[i]*gain))))
		}
	}
	return out
}

// writeMusic renders the stems whose path contains only.
func writeMusic(only string) error {
	songs, err := loadSongs(sources)
	if err != nil {
		return err
	}
	for _, s := range songs {
		for _, st := range s.stems {
			if !strings.Contains(s.path(st), only) {
				continue
			}
			if err := s.write(st); err != nil {
				return fmt.Errorf("%s: %w", s.path(st), err)
			}
			fmt.Println("rendered", s.path(st))
		}
	}
	return nil
}

func (s *song) write(st *stem) error {
	if len(st.notes) == 0 {
		return errors.New("it has no notes")
	}
	channels, quality := s.channels(st), s.quality
	if st.name != "" {
		quality = max(quality-2, -1) // a layer is never heard alone
	}
	// A fixed serial number makes the same song give the same file.
	encoder := exec.Command("oggenc", "--quiet", "--raw", "--serial=1", fmt.Sprint("--raw-rate=", musicRate),
		fmt.Sprint("--raw-chan=", len(channels)), fmt.Sprint("--quality=", quality), "-")
	encoder.Stdin, encoder.Stderr = bytes.NewReader(pcm(channels, st.level)), os.Stderr
	ogg, err := encoder.Output()
	if err != nil {
		return err
	}
	return writeFile(s.path(st), ogg)
}
