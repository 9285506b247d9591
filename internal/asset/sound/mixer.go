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

// maxVoices bounds the work of mixing, whatever sounds mods add. A voice that is costly to decode counts as several.
const maxVoices = 48

// Mixer is an endless stream of all that is playing. It is safe for concurrent use.
type Mixer struct {
	mu     sync.Mutex
	voices []*voice
	pieces [tracks][]*piece
	// These multiply the tracks, and all else.
	musicVolume, effectsVolume float32
	sum, part                  []frame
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
	over, loops bool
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
		m.voices = append(m.voices, &voice{id: id, tape: m.kept.of(sound), gain: gain, place: 1, step: step})
	}
}

// SetVolumes sets what multiplies the tracks, and all else.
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
	m.sum = silence(m.sum, frames)
	m.addMusic()
	for _, v := range m.voices {
		gain := float64(v.gain * m.effectsVolume)
		v.addTo(m.sum, &ramp{level: gain, goal: gain})
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.over })
	for i, mixed := range m.sum {
		for channel, sample := range mixed {
			binary.LittleEndian.PutUint32(buffer[i*FrameSize+channel*4:], math.Float32bits(soften(sample)))
		}
	}
	return frames * FrameSize, nil
}

// silence returns so many silent frames, in the memory of these if it can.
func silence(frames []frame, count int) []frame {
	frames = slices.Grow(frames[:0], count)[:count]
	clear(frames)
	return frames
}

// soften bends what is too loud under 1, where clipping would crackle.
func soften(sample float32) float32 {
	const knee = 0.7
	if size := math.Abs(float64(sample)); size > knee {
		return float32(math.Copysign(knee+(1-knee)*math.Tanh((size-knee)/(1-knee)), float64(sample)))
	}
	return sample
}

func (v *voice) addTo(sum []frame, gain *ramp) {
	for i := range sum {
		level := gain.next()
		for ; v.place >= 1; v.place-- {
			if !v.advance() {
				v.over = true
				return
			}
		}
		for channel := range 2 {
			sum[i][channel] += (v.from[channel] + (v.to[channel]-v.from[channel])*float32(v.place)) * level
		}
		v.place += v.step
	}
}

func (v *voice) advance() bool {
	next, ok := v.tape.at(v.next)
	if !ok && v.loops {
		v.tape, v.next = v.tape.rewound(), 0
		next, ok = v.tape.at(0)
	}
	v.from, v.to = v.to, next
	v.next++
	return ok
}
