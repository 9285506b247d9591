package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// The format that the mixer gives: stereo, 32-bit floats.
const (
	SampleRate = 44100
	FrameSize  = 8 // bytes of one frame
)

// These bound the work of mixing, whatever sounds mods add. A voice that is costly to decode counts as several.
const (
	maxVoices = 48
	maxTunes  = 4 // fading in or out
)

// Mixer is an endless stream of all that is playing. It is safe for concurrent use.
type Mixer struct {
	mu     sync.Mutex
	voices []*voice
	// These multiply the music, and all else.
	musicVolume, effectsVolume float32
	sum                        []frame
	kept                       tapes
}

// voice is one playing sound.
type voice struct {
	id   string
	tape *tape
	// next is the index in the tape of the frame after to.
	next int
	gain float32
	// It stands between two frames, and goes step frames for each that is mixed.
	from, to    frame
	place, step float64
	over        bool
	// Music starts again when it ends, and its level moves by fade with each frame.
	music       bool
	level, fade float32
}

// load is how many ordinary voices this one is as much work as.
func (v *voice) load() float64 {
	const decoding, copying = 4, 0.25 // for each frame of the sound
	if v.tape.sound.compressed && !v.tape.ended {
		return max(v.step*decoding, 1)
	}
	return max(v.step*copying, 1)
}

// Start plays a sound at a pitch, in place of its oldest if it has all its voices already.
func (m *Mixer) Start(id string, sound *Sound, gain float32, pitch float64, voices int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var load float64
	for i, other := range slices.Backward(m.voices) {
		switch {
		case other.music:
		case other.id != id:
			load += other.load()
		case voices > 1:
			load += other.load()
			voices--
		default:
			m.voices = slices.Delete(m.voices, i, i+1)
		}
	}
	if load < maxVoices {
		step := pitch * float64(sound.Rate) / SampleRate
		m.voices = append(m.voices, &voice{id: id, tape: m.kept.of(sound), gain: gain, level: 1, place: 1, step: step})
	}
}

// CrossFade fades all music out over some seconds, and this one in, if it is not nil.
func (m *Mixer) CrossFade(sound *Sound, gain float32, seconds float64) {
	fade := float32(1 / (seconds * SampleRate))
	m.mu.Lock()
	defer m.mu.Unlock()
	tunes := 1
	for i, v := range slices.Backward(m.voices) {
		if !v.music {
			continue
		}
		v.fade = -fade
		tunes++
		if tunes > maxTunes {
			m.voices = slices.Delete(m.voices, i, i+1)
		}
	}
	if sound != nil {
		step := float64(sound.Rate) / SampleRate
		m.voices = append(m.voices, &voice{tape: m.kept.of(sound), music: true, gain: gain, fade: fade, place: 1, step: step})
	}
}

// SetVolumes sets what multiplies the music, and all else.
func (m *Mixer) SetVolumes(music, effects float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicVolume, m.effectsVolume = music, effects
}

// Read mixes the next frames. It never fails: a sound that does just ends.
func (m *Mixer) Read(buffer []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames := len(buffer) / FrameSize
	m.sum = slices.Grow(m.sum[:0], frames)[:frames]
	clear(m.sum)
	for _, v := range m.voices {
		if v.music {
			v.addTo(m.sum, m.musicVolume)
		} else {
			v.addTo(m.sum, m.effectsVolume)
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.over })
	for i, mixed := range m.sum {
		for channel, sample := range mixed {
			binary.LittleEndian.PutUint32(buffer[i*FrameSize+channel*4:], math.Float32bits(soften(sample)))
		}
	}
	return frames * FrameSize, nil
}

// soften bends what is too loud under 1, where clipping would crackle.
func soften(sample float32) float32 {
	const knee = 0.7
	if size := math.Abs(float64(sample)); size > knee {
		return float32(math.Copysign(knee+(1-knee)*math.Tanh((size-knee)/(1-knee)), float64(sample)))
	}
	return sample
}

func (v *voice) addTo(sum []frame, volume float32) {
	for i := range sum {
		v.level = min(v.level+v.fade, 1)
		if v.level < 0 {
			v.over = true
			return
		}
		for ; v.place >= 1; v.place-- {
			if !v.advance() {
				v.over = true
				return
			}
		}
		for channel := range 2 {
			sum[i][channel] += (v.from[channel] + (v.to[channel]-v.from[channel])*float32(v.place)) * v.gain * v.level * volume
		}
		v.place += v.step
	}
}

func (v *voice) advance() bool {
	next, ok := v.tape.at(v.next)
	if !ok && v.music {
		v.tape, v.next = v.tape.rewound(), 0
		next, ok = v.tape.at(0)
	}
	v.from, v.to = v.to, next
	v.next++
	return ok
}
