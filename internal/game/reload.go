package game

import (
	"cmp"
	"slices"

	"duskward/internal/data"
)

// SetContent makes the world play by new content from now on, what is already alive included.
// Content that is not Playable is ignored.
func (w *World) SetContent(content *data.Content) {
	if content == w.content || !content.Playable() {
		return
	}
	before := slices.Clone(w.defs.enemies.defs)
	w.content = content
	w.defs.load(content)
	w.stage = cmp.Or(content.Stages.Get(w.Setup.Stage), w.stage)
	w.wake()
	if w.loadTerrain() {
		w.leaveWalls()
	}
	if w.Started {
		w.place()
	}

	w.EachEnemy(func(body *Body, health *Health, _ *Mind, def *data.Enemy) {
		body.Radius = def.Radius()
		if int(body.Kind) >= len(before) {
			return
		}
		old := before[body.Kind]
		if old.Health != def.Health {
			health.setMax(health.Max / old.Health * def.Health)
		}
		if !slices.Equal(old.Weapons, def.Weapons) {
			w.arm(body.ID, def.Weapons)
		}
	})
	w.EachNPC(func(body *Body, _ *Person, def *data.NPC) {
		body.Radius = def.Radius()
		w.arm(body.ID, w.innateWeapons(body.ID, def))
	})
	w.EachBreakable(func(body *Body, def *data.Breakable) { body.Radius = def.Radius() })
	for _, p := range w.Players {
		w.shortenCooldowns(p)
	}
	w.refresh()
}

// shortenCooldowns keeps a cooldown that was made shorter from waiting out the old one.
func (w *World) shortenCooldowns(p *Player) {
	for i, arm := range p.Weapons {
		if def := w.Weapon(arm.ID); def != nil {
			p.Weapons[i].Cooldown = min(arm.Cooldown, max(def.At(arm.Level).Cooldown, 0))
		}
	}
	for id, left := range p.Cooldowns {
		if def := w.content.Abilities.Get(id); def != nil {
			p.Cooldowns[id] = min(left, Ticks(def.Cooldown))
		}
	}
}

// refresh works out again whatever follows from the state and the content.
func (w *World) refresh() {
	w.index.stale, w.terrain.breakablesStale = true, true
	w.escalate()
	for _, p := range w.Players {
		p.def = w.characterOrDefault(p.Character)
		w.restat(p)
	}
	if _, line, _ := w.Line(); line == nil {
		w.Talk = nil
	}
}
