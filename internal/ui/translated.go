package ui

import (
	"cmp"

	"duskward/internal/data"
	"duskward/internal/game"
)

// The world knows its definitions only as the rules have them. These give them in the player's language,
// unless a reload has dropped them.

func (a *App) weapon(id string) *data.Weapon {
	return cmp.Or(a.content().Weapons.Get(id), a.session.World.Weapon(id))
}

func (a *App) upgrade(id string) *data.Upgrade {
	return cmp.Or(a.content().Upgrades.Get(id), a.session.World.Upgrade(id))
}

func (a *App) item(id string) *data.Item {
	return cmp.Or(a.content().Items.Get(id), a.session.World.Item(id))
}

func (a *App) enemy(id string) *data.Enemy {
	return cmp.Or(a.content().Enemies.Get(id), a.session.World.Enemy(id))
}

func (a *App) character(p *game.Player) *data.Character {
	return cmp.Or(a.content().Characters.Get(p.Def().ID), p.Def())
}

// line is World.Line.
func (a *App) line() (*data.Dialogue, *data.Line, []*data.Choice) {
	w := a.session.World
	dialogue, line, choices := w.Line()
	if line == nil {
		return nil, nil, nil
	}
	shown := cmp.Or(a.content().Dialogue.Get(w.Talk.Dialogue), dialogue)
	shownLine := shown.Nodes.Get(w.Talk.Node)
	if shownLine == nil || len(shownLine.Choices) != len(line.Choices) {
		return dialogue, line, choices
	}
	next := 0
	for i := range line.Choices {
		if next < len(choices) && choices[next] == &line.Choices[i] {
			choices[next] = &shownLine.Choices[i]
			next++
		}
	}
	return shown, shownLine, choices
}
