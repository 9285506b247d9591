package play

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"duskward/internal/game"
	"duskward/internal/mods"
	"duskward/internal/save"
)

// cursor is a place in a list of stretches: done of the stretch at an index are behind it, and steps in all.
type cursor struct{ stretch, done, steps int }

// peek returns the stretch that comes next, or nil at the end.
func (c *cursor) peek(log []save.Stretch) *save.Stretch {
	for i, done := c.stretch, c.done; i < len(log); i, done = i+1, 0 {
		if done < max(log[i].Steps, 1) {
			c.stretch, c.done = i, done
			return &log[i]
		}
	}
	return nil
}

// rest returns a copy of all that is ahead.
func (c *cursor) rest(log []save.Stretch) []save.Stretch {
	if c.peek(log) == nil {
		return nil
	}
	rest := slices.Clone(log[c.stretch:])
	rest[0].Steps -= c.done
	return rest
}

// recorder is the log of all that has been done to a run. It is both the recording and what the timeline steps along.
type recorder struct {
	save.Recording
	on bool
	// at is how far the world has come. That is the end, unless it has gone back.
	at     cursor
	summer summer
	// finished is the recording once it has been cut. The log may go on for the timeline's sake.
	finished *save.Recording
}

// These bound a recording. maxStretches is about two hours in which the input never rests.
const (
	maxStretches = 500_000
	maxReloads   = 1000
	maxTexts     = 16 << 20
)

func (r *recorder) begin(recording save.Recording) {
	recording.Sums = []uint32{}
	*r = recorder{Recording: recording, on: true}
}

// add writes at the end, which is where the world must be.
func (r *recorder) add(s save.Stretch) {
	if !r.on {
		return
	}
	if last := len(r.Inputs) - 1; last >= 0 && s.Steps > 0 && r.Inputs[last].Steps > 0 &&
		slices.Equal(r.Inputs[last].Inputs, s.Inputs) && slices.Equal(r.Inputs[last].Chosen, s.Chosen) {
		r.Inputs[last].Steps++
	} else {
		s.Inputs = slices.Clone(s.Inputs)
		r.Inputs = append(r.Inputs, s)
	}
	r.at.stretch = len(r.Inputs) - 1
	r.at.done = max(r.Inputs[r.at.stretch].Steps, 1)
}

// chosenIn returns the Stretch.Chosen of a step that is about to be taken.
func chosenIn(w *game.World, inputs []game.Input) []string {
	if !w.Waiting() {
		return nil
	}
	chosen := make([]string, max(len(inputs), 1))
	for seat, in := range inputs[:min(len(inputs), len(w.Players))] {
		if ids := w.OnOffer(w.Players[seat]); in.Order.Verb.Picks() && in.Order.Index >= 0 && in.Order.Index < len(ids) {
			chosen[seat] = ids[in.Order.Index]
		}
	}
	return chosen
}

// check follows each step. One that is taken again is summed again too, as the summer counts along.
func (r *recorder) check(run *Run) {
	r.at.steps++
	if !r.on || r.at.steps%save.CheckEvery != 0 {
		return
	}
	if sum := r.summer.sum(run); len(r.Checks) < r.at.steps/save.CheckEvery {
		r.Checks, r.Sums = append(r.Checks, outline(run.World)), append(r.Sums, sum)
	}
}

// dropRest ends the log where the world is.
func (r *recorder) dropRest() {
	end := r.at.stretch
	if r.at.done > 0 {
		r.Inputs[end].Steps = min(r.Inputs[end].Steps, r.at.done)
		end++
	}
	checks := r.at.steps / save.CheckEvery
	r.Inputs, r.Checks, r.Sums = slices.Delete(r.Inputs, end, len(r.Inputs)), r.Checks[:checks], r.Sums[:checks]
}

// keepOriginals notes what files held before their first change, which the disk can no longer tell a replay.
func (r *recorder) keepOriginals(texts mods.Texts) {
	if r.on && r.finished == nil && len(texts) > 0 {
		all := maps.Clone(texts)
		maps.Copy(all, r.Files)
		r.Files = all
	}
}

// hasRoomFor reports whether a reload fits in the recording.
func (r *recorder) hasRoomFor(reload *save.Reload) bool {
	count, size := 1, sizeOf(r.Files)+sizeOf(reload.Files)
	for i := range r.Inputs {
		if earlier := r.Inputs[i].Reload; earlier != nil {
			count, size = count+1, size+sizeOf(earlier.Files)
		}
	}
	return count <= maxReloads && size <= maxTexts
}

func sizeOf(texts mods.Texts) (size int) {
	for _, text := range texts {
		if text != nil {
			size += len(*text)
		}
	}
	return size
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

// CutRecording ends the recording here. A timeline goes on.
func (r *Run) CutRecording(why string) {
	if r.recorder.on && r.recorder.finished == nil {
		r.recorder.finished = r.Recording()
		r.recorder.finished.Cut = why
	}
	r.recorder.on = r.timeline != nil
}

// Recording returns the run up to where it is now, or to where its recording was cut.
func (r *Run) Recording() *save.Recording {
	if r.recorder.finished != nil {
		return new(*r.recorder.finished)
	}
	copied := r.recorder.clone()
	if copied.on {
		copied.dropRest()
		copied.Hash = r.Hash()
	}
	return &copied.Recording
}

func (r *recorder) clone() recorder {
	c := *r
	c.Inputs, c.Checks, c.Sums = slices.Clone(c.Inputs), slices.Clone(c.Checks), slices.Clone(c.Sums)
	return c
}
