package play

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"duskward/internal/game"
	"duskward/internal/save"
)

// recorder writes down a run's inputs.
type recorder struct {
	save.Recording
	on     bool
	steps  int
	summer summer
}

// maxStretches bounds a recording's memory: about two hours in which the input never rests.
const maxStretches = 500_000

func (r *recorder) begin(recording save.Recording) {
	recording.Sums = []uint32{}
	*r = recorder{Recording: recording, on: true}
}

func (r *recorder) add(inputs []game.Input) {
	if !r.on {
		return
	}
	if last := len(r.Inputs) - 1; last >= 0 && r.Inputs[last].Steps > 0 && slices.Equal(r.Inputs[last].Inputs, inputs) {
		r.Inputs[last].Steps++
	} else {
		r.Inputs = append(r.Inputs, save.Stretch{Steps: 1, Inputs: slices.Clone(inputs)})
	}
}

func (r *recorder) check(run *Run) {
	r.steps++
	if r.on && r.steps%save.CheckEvery == 0 {
		r.Checks, r.Sums = append(r.Checks, outline(run.World)), append(r.Sums, r.summer.sum(run))
	}
}

func (r *recorder) saved(slot int) {
	if r.on {
		r.Inputs = append(r.Inputs, save.Stretch{SavedTo: &slot})
	}
}

// summer makes a recording's checksums, of every entity and all of Lua.
type summer struct {
	// luaWait counts the checks that leave Lua out. A large state is summed less often, so as to drop no frames.
	luaWait int
}

func (s *summer) sum(run *Run) uint32 {
	const luaBytesPerCheck = 256 << 10
	sum := sha256.New()
	sum.Write(binary.LittleEndian.AppendUint64(nil, run.World.Checksum()))
	s.luaWait--
	if s.luaWait < 0 {
		s.luaWait = run.Scripts.Digest(sum) / luaBytesPerCheck
	}
	return binary.LittleEndian.Uint32(sum.Sum(nil))
}

// outline sums up only what a viewer would notice. Unlike a checksum, it does not depend on how a
// release lays out its state.
func outline(w *game.World) uint32 {
	sum := uint64(w.Random) + uint64(w.NextID)<<20 + uint64(w.Kills)<<40 + uint64(w.Tick)
	for _, p := range w.Players {
		for _, n := range [...]float32{p.Pos.X, p.Pos.Y, p.Health.Current} {
			sum = sum*1099511628211 + uint64(math.Float32bits(n))
		}
	}
	return uint32(sum ^ sum>>32)
}

// CutRecording ends the recording here, before something that no input stands for.
func (r *Run) CutRecording(why string) {
	if r.recorder.on {
		r.recorder.on, r.recorder.Hash, r.recorder.Cut = false, r.Hash(), why
	}
}

// Recording returns the run so far, or up to where its recording was cut.
func (r *Run) Recording() *save.Recording {
	recording := r.recorder.Recording
	recording.Inputs = slices.Clone(recording.Inputs) // the last stretch goes on growing
	if r.recorder.on {
		recording.Hash = r.Hash()
	}
	return &recording
}
