package game

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Companion is an NPC who has come along.
type Companion struct {
	// Type is the id in companions, Entity the NPC, and Leader the player that they came with.
	Type           string
	Entity, Leader ID
	// Path holds the corners still ahead on their way round a wall.
	Path []vec.V `json:",omitempty"`
	// Stalled counts the ticks for which they have got nowhere.
	Stalled int32 `json:",omitempty"`
	// Cooldowns holds the tick from which each ability is ready, and Silent that for the next remark.
	Cooldowns map[string]int `json:",omitempty"`
	Silent    int

	// def outlasts a reload that drops it. It is nil in a run that was resumed without it.
	def *data.Companion
}

// Companion returns the companion of this id who has come along, or nil.
func (w *World) Companion(id string) *Companion {
	if i := slices.IndexFunc(w.Companions, func(c *Companion) bool { return c.Type == id }); i >= 0 {
		return w.Companions[i]
	}
	return nil
}

func (w *World) companionOf(entity ID) *Companion {
	if i := slices.IndexFunc(w.Companions, func(c *Companion) bool { return c.Entity == entity }); i >= 0 {
		return w.Companions[i]
	}
	return nil
}

// CompanionDef returns the definition that an NPC follows a player by, or nil.
func (w *World) CompanionDef(entity ID) *data.Companion {
	if c := w.companionOf(entity); c != nil {
		return c.def
	}
	return nil
}

// PartyFull reports whether there is no room for another companion.
func (w *World) PartyFull() bool {
	room := w.content.Player.MaxCompanions
	for _, p := range w.Players {
		if p.def.MaxCompanions != nil {
			room = max(room, *p.def.MaxCompanions)
		}
	}
	return len(w.Companions) >= room || (w.Setup.Party != nil && len(w.Companions) >= len(*w.Setup.Party))
}

// Recruit brings a companion along: the nearest such NPC, or a new one. It returns their entity,
// or 0 if they are along already or there is no room.
func (w *World) Recruit(p *Player, id string) ID {
	def := w.content.Companions.Get(id)
	if def == nil || w.Companion(id) != nil || w.PartyFull() {
		return 0
	}
	w.budget.charge(w.Count(ClassNPC))
	var entity ID
	var least float32
	w.EachNPC(func(body *Body, _ *NPCState, npc *data.NPC) {
		if distance := body.Pos.Sub(p.Pos).Len2(); npc.ID == def.NPC && w.companionOf(body.ID) == nil && (entity == 0 || distance < least) {
			entity, least = body.ID, distance
		}
	})
	if entity == 0 {
		entity = w.Spawn(def.NPC, p.Pos)
		if entity == 0 {
			return 0
		}
	}
	w.Companions = append(w.Companions, &Companion{Type: id, Entity: entity, Leader: p.ID, def: def})
	w.updateStats(p)
	w.equip(entity, w.innateWeapons(entity, w.NPC(def.NPC)))
	at, _ := w.Position(entity)
	w.emit(Event{Kind: Recruited, Subject: entity, Name: id, Pos: at})
	return entity
}

// Dismiss leaves a companion where they stand.
func (w *World) Dismiss(id string) bool {
	c := w.Companion(id)
	if c == nil {
		return false
	}
	w.Companions = slices.DeleteFunc(slices.Clone(w.Companions), func(other *Companion) bool { return other == c })
	if p := w.Player(c.Leader); p != nil {
		w.updateStats(p)
	}
	if entity, alive := w.store.byID.get(c.Entity); alive {
		body := bodies.of(&w.store, entity)
		body.Last = body.Pos
		w.equip(c.Entity, w.defs.npcs.defs[body.Kind].Weapons)
	}
	return true
}

func (w *World) innateWeapons(entity ID, npc *data.NPC) []string {
	if def := w.CompanionDef(entity); def != nil {
		return slices.Concat(npc.Weapons, def.Weapons)
	}
	return npc.Weapons
}

// leaderOf returns who a companion follows: their own player, or while that one is down the nearest.
func (w *World) leaderOf(c *Companion) *Player {
	if p := w.Player(c.Leader); p != nil && !p.Down {
		return p
	}
	at, _ := w.Position(c.Entity)
	return w.NearestPlayer(at)
}

// mightOf returns what multiplies an NPC's damage: for a companion their player's might.
func (w *World) mightOf(entity ID) float32 {
	if c := w.companionOf(entity); c != nil {
		return float32(w.leaderOf(c).Stats.Might)
	}
	return 1
}

func (w *World) moveCompanions() {
	// Dismiss makes a new list, so this one can be walked while abilities run.
	for place, c := range w.Companions {
		def := c.def
		entity, alive := w.store.byID.get(c.Entity)
		if !alive && !w.dormant.holds(c.Entity) {
			w.Dismiss(c.Type)
		}
		if def == nil || !alive || npcStates.of(&w.store, entity) == nil {
			continue
		}
		if !w.budget.afford(def, len(w.Companions)+len(def.Abilities)) {
			continue
		}
		w.budget.payAs(def)
		leader := w.leaderOf(c)
		w.walk(c, def, bodies.of(&w.store, entity), leader, w.station(def, leader, place))
		slots := w.WeaponSlots(c.Entity)
		for i := range slots {
			if weapon := w.Weapon(slots[i].ID); weapon != nil {
				slots[i].Level = max(slots[i].Level, min(1+leader.Level/def.LevelEvery, weapon.MaxLevel()))
			}
		}
		w.useCompanionAbilities(c, def, leader)
	}
	w.budget.payAs(nil)
}
