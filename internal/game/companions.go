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
		return w.content.Companions.Get(c.Type)
	}
	return nil
}

func (w *World) partyFull() bool { return len(w.Companions) >= w.content.Player.MaxCompanions }

// Recruit brings a companion along: the nearest such NPC, or a new one. It returns their entity,
// or 0 if they are along already or there is no room.
func (w *World) Recruit(p *Player, id string) ID {
	def := w.content.Companions.Get(id)
	if def == nil || w.Companion(id) != nil || w.partyFull() {
		return 0
	}
	var entity ID
	var least float32
	w.EachNPC(func(body *Body, _ *Person, npc *data.NPC) {
		if distance := body.Pos.Sub(p.Pos).Len2(); npc.ID == def.NPC && w.companionOf(body.ID) == nil && (entity == 0 || distance < least) {
			entity, least = body.ID, distance
		}
	})
	if entity == 0 {
		if entity = w.Spawn(def.NPC, p.Pos); entity == 0 {
			return 0
		}
	}
	w.Companions = append(w.Companions, &Companion{Type: id, Entity: entity, Leader: p.ID})
	w.arm(entity, w.innateWeapons(entity, w.NPC(def.NPC)))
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
	if entity, alive := w.store.byID.get(c.Entity); alive {
		body := w.store.bodyOf(entity)
		body.Last = body.Pos
		w.arm(c.Entity, w.defs.npcs.defs[body.Kind].Weapons)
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
		def := w.content.Companions.Get(c.Type)
		entity, alive := w.store.byID.get(c.Entity)
		if !alive && !w.dormant.holds(c.Entity) {
			w.Dismiss(c.Type)
		}
		if def == nil || !alive || w.store.personOf(entity) == nil {
			continue
		}
		leader := w.leaderOf(c)
		w.walk(c, def, w.store.bodyOf(entity), leader, w.station(def, leader, place))
		arms := w.Arms(c.Entity)
		for i := range arms {
			if weapon := w.Weapon(arms[i].ID); weapon != nil {
				arms[i].Level = max(arms[i].Level, min(1+leader.Level/def.LevelEvery, weapon.MaxLevel()))
			}
		}
		w.useHabits(c, def, leader)
	}
}

// station returns where a companion wants to be: by a foe on their own side of the player,
// or else in their place in the formation.
func (w *World) station(def *data.Companion, leader *Player, place int) vec.V {
	count := float32(max(len(w.Companions), 1))
	post := leader.Pos.Add(vec.Polar(float32(place)/count*vec.Turn, def.FanOut/2))
	if foe, found := w.NearestFoe(false, post, def.FanOut); found {
		spot := foe.Pos.Add(post.Sub(foe.Pos).Unit().Scale(def.StandOff + foe.Radius))
		return leader.Pos.Add(spot.Sub(leader.Pos).Limit(def.FanOut))
	}
	const spread = 50 * vec.Degree
	return leader.Pos.Add(vec.Polar(leader.Facing.Angle()+vec.Turn/2+(float32(place)-(count-1)/2)*spread, def.Follow))
}

const (
	// nearEnough is how far from their station a companion does not bother to move.
	nearEnough = 10
	// A companion looks for a new way every repathTicks, and gives up after stallTicks without moving.
	repathTicks, stallTicks = 20, 90
)

func (w *World) walk(c *Companion, def *data.Companion, body *Body, leader *Player, goal vec.V) {
	walls, radius := w.terrain.walls, min(body.Radius, wallRadius)
	// A station behind a wall from the player is no place to follow them from.
	if goal = w.inStage(goal); walls.Blocked(goal, radius) || !walls.Sight(leader.Pos, goal, 1) {
		goal = leader.Pos
	}
	body.Last = body.Pos
	lost := !body.Pos.Within(leader.Pos, def.LostAt) || c.Stalled > stallTicks
	switch {
	case lost:
	case walls.Sight(body.Pos, goal, radius):
		c.Path = c.Path[:0]
	case len(c.Path) == 0 || (w.Tick+int(c.Entity))%repathTicks == 0:
		var reached bool
		c.Path, reached = w.terrain.finder.Path(walls, body.Pos, goal, radius, c.Path[:0])
		lost = !reached && !walls.Sight(body.Pos, leader.Pos, 1)
	}
	if lost {
		body.Pos, c.Path, c.Stalled = w.freeSpot(goal, radius), c.Path[:0], 0
		return
	}

	stride := float32(leader.Stats.MoveSpeed) * def.Speed * Dt
	for len(c.Path) > 0 && body.Pos.Within(c.Path[0], 1) {
		c.Path = slices.Delete(c.Path, 0, 1)
	}
	if len(c.Path) > 0 {
		goal = c.Path[0]
	} else if to := goal.Sub(body.Pos); to.Len() <= nearEnough {
		c.Stalled = 0
		return
	} else {
		goal = goal.Sub(to.Unit().Scale(nearEnough - 1))
	}
	body.Pos = walls.Slide(body.Pos, body.Pos.Add(goal.Sub(body.Pos).Limit(stride)), radius)
	if moved := body.Pos.Sub(body.Last); moved.Len() < stride/10 {
		c.Stalled++
	} else if c.Stalled = 0; moved.X != 0 {
		body.Left = moved.X < 0
	}
}

func (w *World) useHabits(c *Companion, def *data.Companion, leader *Player) {
	for _, habit := range def.Abilities {
		ability := w.content.Abilities.Get(habit.ID)
		at, alive := w.Position(c.Entity)
		if ability == nil || !alive || w.Tick < c.Cooldowns[habit.ID] || leader.Health.Current > leader.Health.Max*habit.BelowHealth {
			continue
		}
		if habit.MinEnemies > 0 {
			if w.scratch.targets = w.EnemiesNear(w.scratch.targets[:0], at, def.FanOut); len(w.scratch.targets) < habit.MinEnemies {
				continue
			}
		}
		if c.Cooldowns == nil {
			c.Cooldowns = map[string]int{}
		}
		c.Cooldowns[habit.ID] = w.Tick + max(int(Ticks(ability.Cooldown)), 1)
		deed := Deed{Subject: c.Entity, Source: c.Entity, Pos: at}
		if habit.On == "player" {
			deed.Subject, deed.Pos = leader.ID, leader.Pos
		}
		w.emit(Event{Kind: AbilityUsed, Subject: c.Entity, Name: habit.ID, Pos: at})
		w.Do(ability.Actions, deed)
		w.remark("ability", c)
	}
}

// remark lets one companion say something that fits: only, or any if that is nil.
func (w *World) remark(on string, only *Companion) {
	var speaker *Companion
	var line *data.Remark
	var silence float64
	fitting := 0
	for _, c := range w.Companions {
		def, leader := w.content.Companions.Get(c.Type), w.leaderOf(c)
		if def == nil || (only != nil && c != only) || w.Tick < c.Silent ||
			(on == "low_health" && leader.Health.Current > leader.Health.Max*def.LowHealth) {
			continue
		}
		for i := range def.Remarks {
			if r := &def.Remarks[i]; r.On == on && w.holds(&r.When, leader) && w.Random.Chance(r.Chance) {
				if fitting++; w.Random.Index(fitting) == 0 {
					speaker, line, silence = c, r, def.RemarkEvery
				}
			}
		}
	}
	if speaker != nil {
		speaker.Silent = w.Tick + int(Ticks(silence))
		w.emit(Event{Kind: Remarked, Subject: speaker.Entity, Name: speaker.Type, Detail: string(line.Text)})
	}
}
