package main

import (
	"encoding/binary"
	"fmt"
	"math"
)

// peakLimit is 3 dB below full scale, which leaves room for the engine to resample.
const peakLimit = 0.707

// sound is a rendered effect and its path from the repository root.
type sound struct {
	path    string
	samples []int16
}

func renderSounds() ([]sound, error) {
	recipes, err := loadRecipes(sources)
	if err != nil {
		return nil, err
	}
	var sounds []sound
	for _, r := range recipes {
		if len(r.voices) == 0 {
			return nil, fmt.Errorf("sound %s has no voices", r.name)
		}
		sounds = append(sounds, sound{"Assets/Audio/" + r.name + ".wav", r.render()})
	}
	return sounds, nil
}

func (r *recipe) render() []int16 {
	count := 0
	for _, v := range r.voices {
		count = max(count, samplesIn(v.at)+samplesIn(v.length))
	}
	signal := make([]float64, count+samplesIn(max(r.room, 0)/2))
	for i, v := range r.voices {
		v.addTo(signal, i)
	}
	if r.room > 0 {
		reverberate(signal, r.room, 0)
	}
	removeOffset(signal)
	peak := 0.0
	for _, s := range signal {
		peak = max(peak, math.Abs(s))
	}
	gain := min(math.Pow(10, r.level/20)/loudness(signal), peakLimit/peak)
	samples := make([]int16, len(signal))
	for i, s := range signal {
		fade := smooth(float64(len(signal)-1-i) / (0.1 * float64(len(signal))))
		samples[i] = int16(math.Round(s * gain * fade * math.MaxInt16))
	}
	return samples
}

// reverberate adds dulled echoes that fall by 60 dB in the given time. Two sides whose echoes are
// later by different numbers of samples sound wide.
func reverberate(signal []float64, seconds float64, later int) {
	dry := append([]float64(nil), signal...)
	echo := make([]float64, len(dry))
	for _, delay := range []int{1123, 1361, 1607, 1867, 2213, 2621} {
		delay += later
		feedback := math.Pow(0.001, float64(delay)/sampleRate/seconds)
		clear(echo)
		var dull lowPass
		for i := delay; i < len(dry); i++ {
			echo[i] = feedback * dull.step(dry[i-delay]+echo[i-delay], 6000)
			signal[i] += 0.13 * echo[i]
		}
	}
}

func removeOffset(signal []float64) {
	drift := 0.0
	for i, s := range signal {
		drift += (s - drift) * 2 * math.Pi * 25 / sampleRate
		signal[i] -= drift
	}
}

// loudness is the RMS of the loudest 50 ms, which compares short and long sounds fairly.
func loudness(signal []float64) float64 {
	window := samplesIn(0.05)
	sum, most := 0.0, 0.0
	for i, s := range signal {
		sum += s * s
		if i >= window {
			sum -= signal[i-window] * signal[i-window]
		}
		most = max(most, sum)
	}
	return math.Sqrt(most / float64(window))
}

// encodeWAV writes 16-bit mono PCM.
func encodeWAV(samples []int16) []byte {
	le := binary.LittleEndian
	size := uint32(2 * len(samples))
	out := le.AppendUint32([]byte("RIFF"), 36+size)
	out = le.AppendUint32(append(out, "WAVEfmt "...), 16)
	out = le.AppendUint16(out, 1) // PCM
	out = le.AppendUint16(out, 1) // channels
	out = le.AppendUint32(out, sampleRate)
	out = le.AppendUint32(out, 2*sampleRate) // bytes a second
	out = le.AppendUint16(out, 2)            // bytes a sample
	out = le.AppendUint16(out, 16)           // bits a sample
	out = le.AppendUint32(append(out, "data"...), size)
	for _, s := range samples {
		out = le.AppendUint16(out, uint16(s))
	}
	return out
}
