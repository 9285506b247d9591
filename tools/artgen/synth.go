package main

import "math"

const sampleRate = 44100

// partial is a sine at a multiple of the pitch. fade makes it die sooner than its voice.
type partial struct{ ratio, gain, fade float64 }

// waves are sums of sines, so that none of them aliases.
var waves = map[string][]partial{
	"sine":  {{1, 1, 0}},
	"reed":  {{1, 1, 0}, {3, 0.3, 1}, {5, 0.14, 2}, {7, 0.06, 3}},
	"pluck": {{1, 1, 0}, {2, 0.45, 3}, {3, 0.22, 6}, {4, 0.1, 9}},
	"glass": {{1, 1, 0}, {2.76, 0.25, 5}, {5.4, 0.07, 10}},
	"bell":  {{0.5, 0.5, 0}, {1, 1, 0.5}, {1.004, 0.3, 0}, {1.19, 0.5, 2}, {1.5, 0.25, 3}, {2, 0.55, 3}, {2.66, 0.25, 7}, {4.07, 0.15, 12}},
	"flute": {{1, 1, 0}, {2, 0.22, 0}, {3, 0.1, 1}, {4, 0.03, 1}},
	"organ": {{1, 1, 0}, {2, 0.6, 0}, {3, 0.3, 0}, {4, 0.25, 0}, {6, 0.1, 0}, {8, 0.06, 0}},
	"saw":   sawPartials(),
}

func sawPartials() []partial {
	var partials []partial
	for n := 1.0; n <= 20; n++ {
		partials = append(partials, partial{n, 1 / n, 0})
	}
	return partials
}

func samplesIn(seconds float64) int { return int(math.Round(seconds * sampleRate)) }

func (s sweep) at(progress float64) float64 { return s.from * math.Pow(s.to/s.from, progress) }

// lowPass is two one-pole filters in series.
type lowPass struct{ first, second, cutoff, k float64 }

func (f *lowPass) step(in, cutoff float64) float64 {
	if cutoff != f.cutoff {
		f.cutoff, f.k = cutoff, 1-math.Exp(-2*math.Pi*cutoff/sampleRate)
	}
	f.first += f.k * (in - f.first)
	f.second += f.k * (f.first - f.second)
	return f.second
}

// addTo mixes the voice into out. Its envelope starts and ends at zero, so it cannot click.
func (v voice) addTo(out []float64, seed int) {
	var low, high lowPass
	phase := 0.0
	start, count := samplesIn(v.at), samplesIn(v.length)
	for i := range count {
		t, progress := float64(i)/sampleRate, float64(i)/float64(count)
		wobble := math.Sin(2 * math.Pi * v.rate * t)
		var sample float64
		if v.wave == "noise" {
			sample = 4*hash(i, 0, seed) - 2
		} else {
			hz := v.hz.at(progress) * (1 + v.vibrato*wobble)
			phase += 2 * math.Pi * hz / sampleRate
			sample = tone(waves[v.wave], hz, phase, progress)
		}
		if v.low.from > 0 {
			sample = low.step(sample, v.low.at(progress))
		}
		if v.high.from > 0 {
			sample -= high.step(sample, v.high.at(progress))
		}
		envelope := smooth(t/v.attack) * math.Exp(-v.decay*progress) * smooth((1-progress)*4)
		out[start+i] += sample * envelope * v.gain * (1 - v.tremolo*(wobble+1)/2)
	}
}

func tone(partials []partial, hz, phase, progress float64) float64 {
	sum := 0.0
	// Each harmonic follows from the two below it, which is far cheaper than its sine.
	harmonic, cosine := math.Sincos(phase)
	below, n := 0.0, 1.0
	for _, p := range partials {
		if hz*p.ratio >= sampleRate/2 {
			continue
		}
		for ; n < p.ratio; n++ {
			below, harmonic = harmonic, 2*cosine*harmonic-below
		}
		sample := harmonic
		if n != p.ratio {
			sample = math.Sin(phase * p.ratio)
		}
		if p.fade != 0 {
			sample *= math.Exp(-p.fade * progress)
		}
		sum += p.gain * sample
	}
	return sum
}
