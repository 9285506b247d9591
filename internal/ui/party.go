package ui

import (
	"slices"

	"duskward/internal/game"
	"duskward/internal/ui/widget"
)

// This file lets a company choose its cards at once, each player among the buttons that are repeated for them.

// share gives each seat its part of a screen that has just been laid out.
func (a *App) share(s *screen) {
	if a.session == nil || s.page == nil || s.about == nil {
		return
	}
	for seat, p := range a.session.World.Players {
		var hand *game.Card
		if len(p.Cards) > 0 {
			hand = &p.Cards[0]
		}
		if first := seat == len(s.parts); first || s.parts[seat].about != hand {
			part := &screen{id: s.id, about: hand, interrupts: first && s.interrupts}
			a.raiseGuard(part)
			s.parts = slices.Replace(s.parts, seat, min(seat+1, len(s.parts)), part)
		}
		part := s.parts[seat]
		part.page = s.page.Part(&part.view, func(b *widget.Box) bool { return max(int(b.Scope.Number("number")), 1) == seat+1 })
	}
	s.guard = 0
}

func (a *App) operateParts(top *screen) {
	s := a.session
	players := s.World.Players[:len(top.parts)]
	waitsFor := func(p *game.Player) bool { return len(p.Cards) > 0 && a.handsOf(a.seatOf(p)).Present() }
	for seat, p := range players {
		hands := a.handsOf(seat)
		// Someone whose gamepad has gone is helped out by the others, once they are done.
		if !hands.Present() && p == s.World.Choosing() && !slices.ContainsFunc(players, waitsFor) {
			hands = a.tracker.Of(nil)
		}
		if part := top.parts[seat]; !a.guarded(part, hands) {
			s.orders[seat] = a.push(a.pressed(part, hands, true), hands)
		}
		if a.session != s { // a mod's button has left the run
			return
		}
	}
}

// focusOf returns the index of the card that a player has last looked at while a company chooses, and the action in focus.
func (a *App) focusOf(seat int) (index int, action string) {
	s := a.screens[partyScreen]
	if s == nil || seat >= len(s.parts) {
		return 0, ""
	}
	part := s.parts[seat]
	if b := part.page.Focused(); b != nil {
		if action = b.Action; b.Scope.Get("index") != nil {
			part.lastFocused = widget.Values{"index": b.Scope.Get("index")}
		}
	}
	index, _ = part.lastFocused["index"].(int)
	return index, action
}

func (a *App) partyRows() any {
	var rows []widget.Values
	for seat, p := range a.session.World.Players {
		row, cards := a.playerRow(p), a.cardRows(p)
		index, action := a.focusOf(seat)
		row["cards"], row["banishing"] = cards, action == "banish"
		row["focused_card"] = cards[min(index, len(cards)):min(index+1, len(cards))]
		rows = append(rows, row)
	}
	return rows
}
