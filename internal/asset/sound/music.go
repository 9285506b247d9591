package sound

import "slices"

// Track is a place where one piece at a time loops.
type Track int

// The tracks.
const (
	Music Track = iota
	Ambience
	tracks
)

// These bound the work of a track.
const (
	MaxLayers = 8 // of a piece, beside its own sound
	maxPieces = 4 // fading in or out
)

// restFrames is how long a silent layer is still decoded, since opening it again costs more than a short wait.
const restFrames = 5 * SampleRate

// Layer is one sound of a piece.
type Layer struct {
	Sound *Sound
	Gain  float32
	// Seconds is how long a change to this gain takes, or from it. Of two, the shorter counts.
	Seconds float64
}

// Fits reports whether a sound stays in step when it loops under a piece: whether its length divides the piece's.
func (s *Sound) Fits(piece *Sound) bool {
	return s.length > 0 && piece.length > 0 && piece.length*int64(s.Rate)%(s.length*int64(piece.Rate)) == 0
}

// piece is layers that began together.
type piece struct {
	layers []*playingLayer
	fader  ramp
	// mixed counts the frames since it began.
	mixed int64
}

type playingLayer struct {
	Layer
	// voice is nil while the layer sleeps, which costs nothing.
	voice *voice
	gain  ramp
	// silent counts the frames since it was last heard.
	silent int
}

// ramp is a level that moves evenly to a goal.
type ramp struct{ level, goal, step float64 }

func (r *ramp) aim(goal, seconds float64) {
	r.goal, r.step = goal, (goal-r.level)/max(seconds*SampleRate, 1)
}

func (r *ramp) next() float32 {
	if r.level += r.step; (r.goal-r.level)*r.step <= 0 {
		r.level, r.step = r.goal, 0
	}
	return float32(r.level)
}

func (r *ramp) silent() bool { return r.level == 0 && r.goal == 0 }

// Loop says what a track is to play; with no layers, nothing. If those sounds are playing already, only their gains
// change. Otherwise they start together, and what was playing gives way over some seconds.
func (m *Mixer) Loop(track Track, layers []Layer, seconds float64) {
	layers = layers[:min(len(layers), 1+MaxLayers)]
	m.mu.Lock()
	defer m.mu.Unlock()
	pieces := m.pieces[track]
	if len(pieces) > 0 && pieces[len(pieces)-1].fader.goal > 0 {
		current := pieces[len(pieces)-1]
		if current.follow(layers) {
			return
		}
		current.fader.aim(0, seconds)
	}
	if len(layers) == 0 {
		return
	}
	p := &piece{}
	p.fader.aim(1, seconds)
	for _, layer := range layers {
		l := &playingLayer{Layer: layer, silent: restFrames}
		l.gain.level, l.gain.goal = float64(layer.Gain), float64(layer.Gain)
		p.layers = append(p.layers, l)
	}
	m.pieces[track] = append(slices.Delete(pieces, 0, max(len(pieces)+1-maxPieces, 0)), p)
}

// follow takes on the gains of these layers, if they are the piece's own.
func (p *piece) follow(layers []Layer) bool {
	if !slices.EqualFunc(p.layers, layers, func(l *playingLayer, wanted Layer) bool { return l.Sound == wanted.Sound }) {
		return false
	}
	for i, l := range p.layers {
		if wanted := layers[i]; wanted != l.Layer {
			l.gain.aim(float64(wanted.Gain), min(wanted.Seconds, l.Seconds))
			l.Layer = wanted
		}
	}
	return true
}

// addMusic mixes every piece into the sum, and drops those that have faded out.
func (m *Mixer) addMusic() {
	for track, pieces := range m.pieces {
		for _, p := range pieces {
			m.part = silence(m.part, len(m.sum))
			for _, l := range p.layers {
				l.addTo(m.part, p.mixed, &m.kept)
			}
			p.mixed += int64(len(m.part))
			for i, mixed := range m.part {
				gain := p.fader.next() * m.musicVolume
				m.sum[i][0] += mixed[0] * gain
				m.sum[i][1] += mixed[1] * gain
			}
		}
		m.pieces[track] = slices.DeleteFunc(pieces, func(p *piece) bool { return p.fader.silent() })
	}
}

// addTo mixes the layer from so many frames into its piece.
func (l *playingLayer) addTo(sum []frame, from int64, kept *tapes) {
	switch {
	case !l.gain.silent():
		l.silent = 0
	case l.silent < restFrames:
		l.silent += len(sum)
	case l.Sound.openAt != nil && !l.Sound.isShort(): // any other has to keep up
		l.voice = nil
		return
	}
	if l.voice == nil {
		l.voice = loopFrom(from, kept.of(l.Sound))
	}
	if !l.voice.over {
		l.voice.addTo(sum, &l.gain)
	}
}

// loopFrom returns a voice that stands where it would if it had looped for so many frames of the mixer.
func loopFrom(frames int64, t *tape) *voice {
	rate := int64(t.sound.Rate)
	v := &voice{tape: t, loops: true, place: 1 + float64(frames*rate%SampleRate)/SampleRate, step: float64(rate) / SampleRate}
	if frames > 0 {
		v.next = int(frames * rate / SampleRate % t.sound.length)
		t.first = v.next
	}
	return v
}
