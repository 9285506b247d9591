package sound

// Limits on the decoded sound that is kept for playing again.
const (
	longestKept   = 1 << 19 // frames of one sound: 12 seconds at 44,100 Hz
	maxKeptFrames = 8 << 20 // of all: 64 MiB
)

// tape is a sound that is being decoded. That of a short sound keeps its frames, and all its voices share it.
// That of a long one holds only the latest, and belongs to one voice.
type tape struct {
	sound  *Sound
	decode decoder
	frames []frame
	// first is the index in the sound of frames[0].
	first int
	ended bool
}

func (s *Sound) isShort() bool { return s.length > 0 && s.length <= longestKept }

// at returns a frame, or false past the end. A sound that turns out to be damaged ends there.
func (t *tape) at(index int) (frame, bool) {
	for index >= t.first+len(t.frames) {
		if t.ended {
			return frame{}, false
		}
		// A short sound that goes on past its stated length would outgrow its share of maxKeptFrames.
		t.ended = t.decodeMore() != nil || t.sound.isShort() && int64(len(t.frames)) >= t.sound.length
		if t.ended {
			t.decode = nil
		}
	}
	return t.frames[index-t.first], true
}

// decodeMore opens the sound only now, so that starting it costs the game's goroutine nothing.
func (t *tape) decodeMore() (err error) {
	defer survive(&err)
	if t.decode == nil {
		if t.first > 0 {
			t.decode, err = t.sound.openAt(int64(t.first))
		} else {
			t.decode, err = t.sound.open()
		}
		if err != nil {
			return err
		}
	}
	if !t.sound.isShort() {
		t.first, t.frames = t.first+len(t.frames), t.frames[:0]
	}
	t.frames, err = t.decode(t.frames)
	return err
}

// rewound returns a tape that can be read from the start.
func (t *tape) rewound() *tape {
	if t.first == 0 {
		return t
	}
	return &tape{sound: t.sound}
}

// tapes holds those of the short sounds that have been played lately.
type tapes struct {
	bySound map[*Sound]*tape
	frames  int64
}

// of returns the tape for a new voice.
func (k *tapes) of(sound *Sound) *tape {
	if !sound.isShort() {
		return &tape{sound: sound}
	}
	if k.bySound[sound] == nil {
		const decoderSize = 1 << 14 // about what an open decoder holds, in frames
		size := sound.length + decoderSize
		if k.bySound == nil || k.frames+size > maxKeptFrames {
			*k = tapes{bySound: map[*Sound]*tape{}}
		}
		k.bySound[sound] = &tape{sound: sound}
		k.frames += size
	}
	return k.bySound[sound]
}
