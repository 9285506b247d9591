package game

import (
	"slices"
)

// Step advances the world by one tick, or only carries out orders while time stands still.
// inputs has an element for each player; one more than there are players makes another join.
func (w *World) Step(inputs []Input) {
	w.Events = w.Events[:copy(w.Events, w.Events[w.delivered:])]
	w.delivered = 0
	w.walls() // what was changed between steps is no cost of this one
	w.lightField()
	w.budget.reset()
	w.hooks.StepBegins()
	if w.CanStay() && slices.ContainsFunc(inputs, func(in Input) bool { return in.Order.Verb == Stay }) {
		w.Outcome, w.Setup.Endless = Running, true
	}
	if w.Outcome != Running {
		w.settle()
		w.budget.reset()
		return
	}
	w.reindex()
	hold := w.Waiting()
	if len(inputs) > len(w.Players) && len(w.Players) < MaxPlayers {
		w.join(inputs[len(w.Players)].Order)
	}
	hold = hold || slices.ContainsFunc(inputs[:min(len(inputs), len(w.Players))], func(in Input) bool { return in.Hold })
	for i, p := range w.Players {
		var in Input
		if i < len(inputs) {
			in = inputs[i]
		}
		if !hold {
			in = w.filterInput(p, in)
		}
		p.Pressed, p.Input, p.hasCrit = in.Buttons&^p.Input.Buttons, in, false
		w.applyOrder(p, in.Order)
	}
	if !hold {
		w.tick()
	}
	w.settle()
	w.finishStep()
}

// tick first collects what the queries find, then lets settle apply it, where scripts can run.
func (w *World) tick() {
	w.Tick++
	w.noteIdling()
	w.rememberPlaces()
	w.movePlayers()
	w.moveCompanions()
	w.expireNPCs()
	w.fireWeapons()
	w.moveShots()
	w.relight()
	w.touchPlayers()
	w.batterBreakables()
	w.tickStatuses()
	w.landHits()
	w.announceEndedShots()
	w.movePickups()
	w.settle()
	w.removeEndedShots()

	w.advanceClock()
	if w.Outcome == Running {
		w.advanceWaves()
		w.sample()
		w.emit(Event{Kind: Ticked, Amount: Dt})
	}
	w.settle()
	w.moveEnemies()
}

func (w *World) finishStep() {
	w.offerCards()
	w.hooks.StepDone()
	w.settle()
	w.leaveRaisedWalls()
	w.reindex()
	w.relight()
	w.noteScore() // again: what ended the run may have counted since
	w.PeakAlive = max(w.PeakAlive, w.Count(ClassEnemy))
	w.budget.reset()
}

const (
	// deathRounds is how many links of a chain of deaths one settle follows. The rest wait.
	deathRounds = 8
	// echoRounds is how often events may cause events before Echoing holds.
	echoRounds = 32
)

// settle tells scripts of the events so far, and of those that they cause in turn, and carries out deaths.
func (w *World) settle() {
	for w.round = 0; w.round < 2*echoRounds; w.round++ {
		if w.delivered == len(w.Events) && (len(w.Dying) == 0 || w.round >= deathRounds) {
			break
		}
		w.deliver()
		if w.round < deathRounds {
			w.applyDeaths()
		}
	}
	w.round, w.delivered = 0, len(w.Events)
}

func (w *World) deliver() {
	for end := len(w.Events); w.delivered < end; {
		e := w.Events[w.delivered]
		w.delivered++
		if !w.Echoing() {
			w.react(e)
		}
		w.hooks.Notify(e)
	}
}

// Echoing reports whether events have been causing events for too long. Scripts must then cause no more.
func (w *World) Echoing() bool { return w.round >= echoRounds }
