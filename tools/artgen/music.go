package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
)

func (s *song) path() string          { return "Assets/Audio/music/" + s.name + ".ogg" }
func (s *song) sampleAt(step int) int { return samplesIn(float64(step) * 60 / s.tempo) }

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

// channels mixes the left and the right. What rings past the end is added to the start, so that the loop has no seam.
func (s *song) channels() [2][]float64 {
	length, tail := s.sampleAt(s.steps), samplesIn(6+s.room)
	out := [2][]float64{make([]float64, length+tail), make([]float64, length+tail)}
	rendered := map[note][]float64{}
	for i, n := range s.notes {
		key := note{instrument: n.instrument, pitch: n.pitch, steps: n.steps}
		if rendered[key] == nil {
			rendered[key] = n.instrument.render(n.pitch, float64(n.steps)*60/s.tempo)
		}
		gain := n.gain * (0.82 + 0.18*hash(i, 0, 210))
		if n.start%int(s.bar) == 0 {
			gain *= 1.15
		}
		right, left := math.Sincos((n.pan + 1) * math.Pi / 4)
		start := s.sampleAt(n.start)
		for j, sample := range rendered[key] {
			out[0][(start+j)%len(out[0])] += sample * gain * left
			out[1][(start+j)%len(out[1])] += sample * gain * right
		}
	}
	for side, signal := range out {
		reverberate(signal, s.room)
		removeOffset(signal)
		for j, sample := range signal[length:] {
			signal[j%length] += sample
		}
		out[side] = signal[:length]
	}
	return out
}

// pcm is the song at its level, as 16-bit stereo.
func (s *song) pcm() []byte {
	sides := s.channels()
	power, peak := 0.0, 0.0
	for i, left := range sides[0] {
		right := sides[1][i]
		power += (left*left + right*right) / float64(2*len(sides[0]))
		peak = max(peak, math.Abs(left), math.Abs(right))
	}
	gain := min(math.Pow(10, s.level/20)/math.Sqrt(power), peakLimit/peak) * math.MaxInt16
	var out []byte
	for i := range sides[0] {
		for _, side := range sides {
			out = binary.LittleEndian.AppendUint16(out, uint16(int16(math.Round(side[i]*gain))))
		}
	}
	return out
}

// writeMusic renders the songs whose path contains only.
func writeMusic(only string) error {
	songs, err := loadSongs(sources)
	if err != nil {
		return err
	}
	songs = slices.DeleteFunc(songs, func(s *song) bool { return !strings.Contains(s.path(), only) })
	for _, s := range songs {
		// A fixed serial number makes the same song give the same file.
		encoder := exec.Command("oggenc", "--quiet", "--raw", "--quality", "2", "--serial", "1", "-")
		encoder.Stdin, encoder.Stderr = bytes.NewReader(s.pcm()), os.Stderr
		ogg, err := encoder.Output()
		if err != nil {
			return fmt.Errorf("encoding %s: %w", s.path(), err)
		}
		if err := writeFile(s.path(), ogg); err != nil {
			return err
		}
	}
	fmt.Printf("rendered %d songs\n", len(songs))
	return nil
}
