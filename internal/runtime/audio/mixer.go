package audio

import (
	"bufio"
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// The format that the mixer gives: stereo, 32-bit floats.
const (
	SampleRate = 44100
	mixedSize  = 8 // bytes of one frame
)

// maxVoices bounds the work of mixing, however many sounds mods add.
const maxVoices = 48

// Mixer is an endless stream of all that is playing. It is safe for concurrent use.
type Mixer struct {
	mu     sync.Mutex
	voices []*voice
	// These multiply the music, and all else.
	musicVolume, effectsVolume float32
	sum                        [][2]float32
}

// voice is one playing sound.
type voice struct {
	id     string
	frames *bufio.Reader
	gain   float32
	// It stands between two frames, and goes step frames for each that is mixed.
	from, to    [2]float32
	place, step float64
	over        bool
	// Music starts again when it ends, and its level moves by fade with each frame.
	again       *Sound
	level, fade float32
}

// start plays a sound at a pitch, in place of its oldest if it has all its voices already.
func (m *Mixer) start(id string, sound *Sound, gain float32, pitch float64, voices int) {
	v := &voice{id: id, frames: bufio.NewReader(sound.open()), gain: gain, level: 1, place: 1, step: pitch * float64(sound.rate) / SampleRate}
	m.mu.Lock()
	defer m.mu.Unlock()
	for i, other := range slices.Backward(m.voices) {
		if other.id == id && other.again == nil {
			if voices--; voices <= 0 {
				m.voices = slices.Delete(m.voices, i, i+1)
			}
		}
	}
	if len(m.voices) < maxVoices {
		m.voices = append(m.voices, v)
	}
}

// crossFade fades all music out over some seconds, and this one in, if it is not nil.
func (m *Mixer) crossFade(sound *Sound, gain float32, seconds float64) {
	fade := float32(1 / (seconds * SampleRate))
	var next *voice
	if sound != nil {
		next = &voice{frames: bufio.NewReader(sound.open()), again: sound, gain: gain, fade: fade, place: 1, step: float64(sound.rate) / SampleRate}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		if v.again != nil {
			v.fade = -fade
		}
	}
	if next != nil {
		m.voices = append(m.voices, next)
	}
}

// Read mixes the next frames. It never fails: a sound that does just ends.
func (m *Mixer) Read(buffer []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames := len(buffer) / mixedSize
	m.sum = slices.Grow(m.sum[:0], frames)[:frames]
	clear(m.sum)
	for _, v := range m.voices {
		if v.again != nil {
			v.addTo(m.sum, m.musicVolume)
		} else {
			v.addTo(m.sum, m.effectsVolume)
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.over })
	for i, frame := range m.sum {
		for channel, sample := range frame {
			binary.LittleEndian.PutUint32(buffer[i*mixedSize+channel*4:], math.Float32bits(soften(sample)))
		}
	}
	return frames * mixedSize, nil
}

// soften bends what is too loud under 1, where clipping would crackle.
func soften(sample float32) float32 {
	const knee = 0.7
	if size := math.Abs(float64(sample)); size > knee {
		return float32(math.Copysign(knee+(1-knee)*math.Tanh((size-knee)/(1-knee)), float64(sample)))
	}
	return sample
}

func (v *voice) addTo(sum [][2]float32, volume float32) {
	for i := range sum {
		if v.level = min(v.level+v.fade, 1); v.level < 0 {
			v.over = true
			return
		}
		for ; v.place >= 1; v.place-- {
			if v.over = !v.advance(); v.over {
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
	frame, err := v.frames.Peek(frameSize)
	if err != nil && v.again != nil {
		v.frames.Reset(v.again.open())
		frame, err = v.frames.Peek(frameSize)
	}
	if err != nil {
		return false
	}
	v.from = v.to
	for channel := range 2 {
		v.to[channel] = float32(int16(binary.LittleEndian.Uint16(frame[2*channel:]))) / -math.MinInt16
	}
	_, err = v.frames.Discard(frameSize)
	return err == nil
}
