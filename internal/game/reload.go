package game

import (
	"cmp"
	"slices"

	"duskward/internal/data"
)

// SetContent makes the world play by new content from now on, what is already alive included.
// Content that is not Playable is ignored.
func (w *World) SetContent(content *data.Content) {
	if !content.Playable() {
		return
	}
	before, escalated := slices.Clone(w.defs.enemies.defs), w.escalation.EnemyHealth
	edited := content.SameMods(w.content)
	w.content = content
	w.budget.reset()
	w.defs.load(content)
	w.stage = cmp.Or(content.Stages.Get(w.Setup.Stage), w.stage)
	w.wake()
	w.refresh()
	w.loadTerrain()
	w.enterTerrain(edited)

	harder := float32(w.escalation.EnemyHealth / escalated)
	w.EachEnemy(func(body *Body, health *Health, _ *AIState, def *data.Enemy) {
		w.fitRadius(body)
		if int(body.Kind) >= len(before) {
			return
		}
		old := before[body.Kind]
		if old.Health != def.Health || harder != 1 {
			health.setMax(min(max(health.Max/old.Health*def.Health*harder, leastHealth), mostHealth))
		}
		if !slices.Equal(old.Weapons, def.Weapons) {
			w.equip(body.ID, def.Weapons)
		}
	})
	w.EachNPC(func(body *Body, _ *NPCState, def *data.NPC) {
		w.fitRadius(body)
		w.equip(body.ID, w.innateWeapons(body.ID, def))
	})
	w.EachBreakable(func(body *Body, _ *data.Breakable) { w.fitRadius(body) })
	w.shortenCooldowns()
	if w.Started {
		w.place() // last, since what it makes is by the new content already
	}
	w.reindex()
	w.relight()
}

// However often an enemy's health is scaled, it stays within these.
const leastHealth, mostHealth = 1e-15, 1e24

// shortenCooldowns keeps a cooldown that was made shorter from waiting out the old one.
func (w *World) shortenCooldowns() {
	shorten := func(slots []WeaponSlot) {
		for i, slot := range slots {
			if def := w.Wielded(&slot); def != nil {
				slots[i].Cooldown = min(slot.Cooldown, max(def.At(slot.Level).Cooldown, 0))
			}
		}
	}
	for _, loadout := range w.Loadouts {
		shorten(loadout.WeaponSlots)
	}
	for _, p := range w.Players {
		shorten(p.Weapons)
		for id, left := range p.Cooldowns {
			if def := w.content.Abilities.Get(id); def != nil {
				p.Cooldowns[id] = min(left, Ticks(def.Cooldown))
			}
		}
	}
	for _, c := range w.Companions {
		for id, ready := range c.Cooldowns {
			if def := w.content.Abilities.Get(id); def != nil {
				c.Cooldowns[id] = min(ready, w.Tick+int(Ticks(def.Cooldown)))
			}
		}
	}
}

// refresh works out again whatever follows from the state and the content.
func (w *World) refresh() {
	w.index.stale, w.terrain.breakables.stale, w.light.stale = true, true, true
	w.escalate()
	w.readAIs()
	for _, c := range w.Companions {
		c.def = cmp.Or(w.content.Companions.Get(c.Type), c.def)
	}
	for _, p := range w.Players {
		p.def = w.characterOrDefault(p.Character)
		w.updateStats(p)
		if p.AtFork() {
			p.Cards = w.forkCards(p)
		} else if slices.ContainsFunc(p.Cards, w.cardIsGone) {
			p.Cards = w.drawCards(p)
		}
	}
	if _, line, _ := w.Line(); line == nil {
		w.Talk = nil
	}
}
