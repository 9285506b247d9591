package script

import (
	"duskward/internal/data/diag"
	"duskward/internal/game"
)

// kindSet is a set of game.EventKind.
type kindSet uint64

const _ = kindSet(1) << (game.EventKinds - 1) // every kind must fit

// echo is what an event's hook has caused in one step. When events keep causing events, it tells
// the hooks that drive them from those that only listen.
type echo struct {
	step int
	// times counts its calls that caused any.
	times    int
	caused   kindSet
	silenced bool
}

// fewestEchoes is how often a hook must have caused events to be taken for part of a loop.
const fewestEchoes = 4

func (k *hook) noteCaused(events []game.Event) {
	if len(events) == 0 {
		return
	}
	if step := k.script.mod.host.step; k.step != step {
		k.echo = echo{step: step}
	}
	k.times++
	for i := range events {
		k.caused |= 1 << events[i].Kind
	}
}

func (k *hook) drives() kindSet {
	if k.step != k.script.mod.host.step || k.times < fewestEchoes {
		return 0
	}
	return k.caused
}

// silence reports whether a hook leads back to its own event, and blames it once in the step.
func (h *Host) silence(k *hook, own game.EventKind) bool {
	reached := k.drives()
	if reached == 0 || k.silenced {
		return reached != 0
	}
	for before := kindSet(0); before != reached; {
		before = reached
		for kind, index := range following {
			if index >= 0 && reached&(1<<kind) != 0 {
				for _, other := range h.registry().events[index] {
					reached |= other.drives()
				}
			}
		}
	}
	if k.silenced = reached&(1<<own) != 0; k.silenced {
		k.strike(diag.Errorf(k.pos, "hooks keep triggering each other: what this one does sets off %s again and again", k.name))
	} else {
		k.times = 0 // spares the search for its next few calls
	}
	return k.silenced
}
