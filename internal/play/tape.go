package play

import (
	"slices"

	"duskward/internal/game"
	"duskward/internal/play/bot"
	"duskward/internal/save"
)

// tape plays a log into a run that may have other rules. Under the same rules it gives exactly the steps that were logged.
// Under others each move still comes in its tick, and cards and answers are dealt with whenever they come.
type tape struct {
	log []save.Stretch
	at  cursor
	// reload follows the log's changes of the rules. Without it they are passed over.
	reload func(*save.Reload)

	// spare holds the ids of choices that were not there to be made in their time.
	spare []string
	// improvised counts the choices in a row that were not the log's.
	improvised int
	inputs     []game.Input
}

// These bound the search for a choice that the player would have made, in stretches and in ids.
const lookAhead, mostSpare = 4000, 64

// next does what the log has before its next step, and returns that step's inputs, or false at the end.
func (t *tape) next(r *Run) ([]game.Input, bool) {
	for s := t.at.peek(t.log); s != nil; s = t.at.peek(t.log) {
		w := r.World
		switch {
		case s.Steps == 0 && s.Reload == nil:
			r.do(*s)
		case s.Steps == 0 && t.reload != nil:
			t.reload(s.Reload)
		case s.Steps == 0:
		case s.Chosen != nil && !t.fit(w, s):
			t.spare = append(t.spare[max(len(t.spare)-mostSpare, 0):], taken(s)...)
		case s.Chosen != nil:
			t.at.done++
			return t.inputs, true
		case w.Waiting() && w.Outcome == game.Running && takesTime(s):
			t.improvised++
			return t.improvise(w), t.improvised <= maxWaiting
		default:
			t.at.done, t.improvised = t.at.done+1, 0
			return s.Inputs, true
		}
		t.at.done = max(s.Steps, 1)
	}
	return nil, false
}

// takesTime reports whether a stretch is of steps in which time passed.
func takesTime(s *save.Stretch) bool {
	return s.Chosen == nil && !slices.ContainsFunc(s.Inputs, func(in game.Input) bool { return in.Hold || in.Order.Verb.Answers() })
}

func ticksIn(log []save.Stretch) (ticks int) {
	for i := range log {
		if takesTime(&log[i]) {
			ticks += log[i].Steps
		}
	}
	return ticks
}

// fit makes t.inputs a logged step's, with each pick at the index that its id has now. It reports whether all are on offer.
func (t *tape) fit(w *game.World, s *save.Stretch) bool {
	t.inputs = append(t.inputs[:0], s.Inputs...)
	for seat, id := range s.Chosen[:min(len(s.Chosen), len(s.Inputs), len(w.Players))] {
		order, ids := &t.inputs[seat].Order, w.OnOffer(w.Players[seat])
		if id == "" || (order.Index >= 0 && order.Index < len(ids) && ids[order.Index] == id) {
			continue
		}
		if order.Index = slices.Index(ids, id); order.Index < 0 {
			return false
		}
	}
	return w.Waiting()
}

// taken returns the ids that a step took, and not those that it banished.
func taken(s *save.Stretch) (ids []string) {
	for seat, id := range s.Chosen[:min(len(s.Chosen), len(s.Inputs))] {
		if id != "" && s.Inputs[seat].Order.Verb == game.Choose {
			ids = append(ids, id)
		}
	}
	return ids
}

// improvise makes a choice that the log lacks here: one that it missed, or one that it makes soon, or else the bot's.
func (t *tape) improvise(w *game.World) []game.Input {
	t.inputs = bot.Inputs(bot.New(bot.Usual), w, t.inputs[:0])
	const fewTurns = 16 // past these the log's own answers lead round in a circle
	wanted := slices.Clone(t.spare)
	for i := t.at.stretch; i < min(t.at.stretch+lookAhead, len(t.log)) && t.improvised <= fewTurns; i++ {
		wanted = append(wanted, taken(&t.log[i])...)
	}
	for seat, p := range w.Players {
		in, ids := &t.inputs[seat], w.OnOffer(p)
		*in = game.Input{Hold: true, Order: in.Order}
		if i := slices.IndexFunc(wanted, func(id string) bool { return slices.Contains(ids, id) }); i >= 0 {
			in.Order = game.Order{Verb: game.Choose, Index: slices.Index(ids, wanted[i])}
			if spare := slices.Index(t.spare, wanted[i]); spare >= 0 {
				t.spare = slices.Delete(t.spare, spare, spare+1)
			}
		}
	}
	return t.inputs
}

// putBack makes some stretches come next.
func (t *tape) putBack(log []save.Stretch) {
	t.log, t.at = slices.Concat(log, t.at.rest(t.log)), cursor{}
}
