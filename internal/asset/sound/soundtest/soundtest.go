// Package soundtest makes sounds for tests, and measures what a mixer gives.
package soundtest

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"testing"
)

// The format of package sound's mixer, which is not imported so that its own tests can use this.
const mixedRate, frameSize = 44100, 8

// WAV returns a 16-bit mono WAV of a wave, which is given the time in seconds.
func WAV(rate int, seconds float64, wave func(float64) float64) []byte {
	samples := make([]int16, int(seconds*float64(rate)))
	for i := range samples {
		samples[i] = int16(wave(float64(i)/float64(rate)) * math.MaxInt16)
	}
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), uint32(36 + 2*len(samples)), []byte("WAVEfmt "), uint32(16),
		uint16(1), uint16(1), uint32(rate), uint32(2 * rate), uint16(2), uint16(16),
		[]byte("data"), uint32(2 * len(samples)), samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, field)
	}
	return file.Bytes()
}

// Sine is a tone at half of the full level.
func Sine(hertz float64) func(float64) float64 {
	return func(at float64) float64 { return math.Sin(2*math.Pi*hertz*at) / 2 }
}

// Steady is a wave that stays at one level, so that what is mixed shows how many voices play, and how loud.
func Steady(level float64) func(float64) float64 { return func(float64) float64 { return level } }

// Listen returns the left channel of what is mixed next.
func Listen(m io.Reader, seconds float64) []float64 {
	left := make([]float64, int(seconds*mixedRate))
	buffer := make([]byte, len(left)*frameSize)
	_, _ = m.Read(buffer)
	for i := range left {
		left[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[i*frameSize:])))
	}
	return left
}

// LevelAfter returns the last sample of what is mixed next.
func LevelAfter(m io.Reader, seconds float64) float64 {
	samples := Listen(m, seconds)
	return samples[len(samples)-1]
}

// PitchOf returns the frequency of a tone, from the times at which it swings up. It ignores quiet noise.
func PitchOf(samples []float64) float64 {
	const swing = 0.1
	var rises []int
	low := false
	for i, sample := range samples {
		if low && sample > swing {
			rises = append(rises, i)
		}
		low = sample < -swing || (low && sample <= swing)
	}
	if len(rises) < 2 {
		return 0
	}
	return float64(len(rises)-1) * mixedRate / float64(rises[len(rises)-1]-rises[0])
}

// WantNear allows an error of one in a hundred.
func WantNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 0.01*math.Abs(want)+1e-4 {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}
