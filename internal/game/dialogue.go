package game

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/data/tree"
)

// Talk is a dialogue in progress. Time stands still while there is one.
type Talk struct {
	Player         ID
	Dialogue, Node string
	// Turns counts the answers so far.
	Turns int
}

// maxSilentNodes ends a talk whose branches lead round in a circle.
const maxSilentNodes = 100

// StartTalk opens a dialogue at a node, or at its start, in place of any that is open.
// It reports false if there is no such node.
func (w *World) StartTalk(p *Player, dialogue, node string) bool {
	def := w.content.Dialogue.Get(dialogue)
	if def == nil || w.Outcome != Running {
		return false
	}
	wanted := cmp.Or(node, def.Start)
	i := slices.IndexFunc(def.Nodes.Keys, func(key string) bool { return tree.SameName(key, wanted) })
	if i >= 0 {
		w.goTo(&Talk{Player: p.ID, Dialogue: dialogue}, def.Nodes.Keys[i])
	}
	return i >= 0
}

// EndTalk closes the dialogue that is open.
func (w *World) EndTalk() { w.Talk = nil }

// Line returns what is being said, and the answers on offer. The line is nil if there is no talk.
func (w *World) Line() (*data.Dialogue, *data.Line, []*data.Choice) {
	if w.Talk == nil {
		return nil, nil, nil
	}
	def := w.content.Dialogue.Get(w.Talk.Dialogue)
	if def == nil || def.Nodes.Get(w.Talk.Node) == nil {
		return nil, nil, nil
	}
	line := def.Nodes.Get(w.Talk.Node)
	var choices []*data.Choice
	for i := range line.Choices {
		if w.Holds(&line.Choices[i].When, w.Player(w.Talk.Player)) {
			choices = append(choices, &line.Choices[i])
		}
	}
	return def, line, choices
}

// goTo follows branches and silent nodes from a node to the next line.
func (w *World) goTo(talk *Talk, node string) {
	w.Talk = talk
	p := w.Player(talk.Player)
nodes:
	for range maxSilentNodes {
		talk.Node = node
		_, line, choices := w.Line()
		if line == nil {
			break
		}
		for _, branch := range line.Branches {
			if w.Holds(&branch.When, p) {
				node = branch.Next
				continue nodes
			}
		}
		offered, _ := w.RelicsOnOffer()
		if line.Offer != nil && line.Offer.Otherwise != "" && len(offered) == 0 {
			node = line.Offer.Otherwise
			continue
		}
		spoken := line.Text != "" || len(choices)+len(offered) > 0
		if spoken {
			w.emit(Event{Kind: LineShown, Subject: p.ID, Name: talk.Dialogue, Detail: node})
		}
		// An action may have begun another talk, or ended the run.
		w.Do(line.Actions, p.actionContext())
		if spoken || w.Talk != talk {
			return
		}
		node = line.Next
	}
	w.Talk = nil
}

func (w *World) answer(index int) {
	talk := w.Talk
	talk.Turns++
	_, line, choices := w.Line()
	offered, first := w.RelicsOnOffer()
	switch {
	case line == nil:
		w.Talk = nil
	case index >= first && index-first < len(offered):
		p := w.Player(talk.Player)
		p.Accepted = append(p.Accepted, w.offerName())
		w.GiveRelic(p, offered[index-first])
		if w.Talk == talk {
			w.goTo(talk, line.Offer.Next)
		}
	case len(choices) == 0:
		w.goTo(talk, line.Next)
	case index >= 0 && index < len(choices):
		choice := choices[index]
		w.emit(Event{Kind: Answered, Subject: talk.Player, Name: talk.Dialogue, Detail: choice.ID})
		w.Do(choice.Actions, w.Player(talk.Player).actionContext())
		if w.Talk == talk {
			w.goTo(talk, choice.Next)
		}
	}
}
