package game

import (
	"github.com/mlange-42/arche/ecs"

	"duskward/internal/game/vec"
)

// Components hold no string, slice, map or pointer: arche moves them as raw bytes, unseen by the
// garbage collector. An entity keeps the same components for life, so the order of a query is
// that of one table, which a snapshot can rebuild.

// Class is what sort of thing an entity is.
type Class uint8

// The classes. Players are not in the ECS.
const (
	ClassEnemy Class = iota
	ClassShot
	ClassPickup
	ClassNPC
	ClassBreakable
	ClassPlayer
)

func (c Class) String() string {
	return [...]string{"enemy", "shot", "pickup", "npc", "breakable", "player"}[c]
}

// Body is what every entity has.
type Body struct {
	ID  ID
	Pos vec.V
	// Last is where it was a tick ago.
	Last   vec.V   `json:",omitzero"`
	Radius float32 `json:",omitempty"`
	Kind   Kind    `json:"-"`
	Class  Class   `json:"-"`
	// Left is set while it faces left.
	Left bool `json:",omitempty"`
	// slot is its place in the spatial index, or -1 until the next rebuild.
	slot int32
}

// Health is what an enemy or player can take.
type Health struct {
	Current, Max float32
	// HurtTick is when it was last hit.
	HurtTick int32 `json:",omitempty"`
	Dying    bool  `json:",omitempty"`
}

// AIState is how an enemy moves.
type AIState struct {
	// Speed replaces its definition's, if a script has set one.
	Speed    float32 `json:",omitempty"`
	HasSpeed bool    `json:",omitempty"`
	// Phase, Timer and Heading belong to its AI type.
	Phase   Phase `json:",omitempty"`
	Timer   int32 `json:",omitempty"`
	Heading vec.V `json:",omitzero"`
	// Thrown is the distance that knockback has still to carry it.
	Thrown vec.V `json:",omitzero"`
	// Pace and Status follow from its statuses: what they multiply its speed by, and the one that shows.
	Pace   float32
	Status Kind `json:"-"`
	// Blocked counts the hits that its guard has taken.
	Blocked int16 `json:",omitempty"`
}

// Pickup is an item on the ground.
type Pickup struct {
	Amount float64
	// Bound is the player that it flies to, and Speed how fast.
	Bound ID      `json:",omitempty"`
	Speed float32 `json:",omitempty"`
}

// NPCState is what an NPC has.
type NPCState struct {
	// Uses counts how often it has been used, and Age the ticks that it has been there.
	Uses, Age int32 `json:",omitempty"`
}

// breakableTag marks a breakable.
type breakableTag struct{}

// store is the ECS, with a way in by entity id.
type store struct {
	ecs.World
	byID   idTable
	counts [ClassPlayer]int

	body, health, aiState, shot, pickup, npcState ecs.ID
	makeUp                                        [ClassPlayer][]ecs.ID
	filters                                       [ClassPlayer]ecs.Filter
}

func (s *store) init() {
	s.World = ecs.NewWorld(1024)
	s.body, s.health, s.aiState = ecs.ComponentID[Body](&s.World), ecs.ComponentID[Health](&s.World), ecs.ComponentID[AIState](&s.World)
	s.shot, s.pickup = ecs.ComponentID[Shot](&s.World), ecs.ComponentID[Pickup](&s.World)
	s.npcState = ecs.ComponentID[NPCState](&s.World)
	s.makeUp = [...][]ecs.ID{
		ClassEnemy:     {s.body, s.health, s.aiState},
		ClassShot:      {s.body, s.shot},
		ClassPickup:    {s.body, s.pickup},
		ClassNPC:       {s.body, s.npcState},
		ClassBreakable: {s.body, ecs.ComponentID[breakableTag](&s.World)},
	}
	for class, components := range s.makeUp {
		s.filters[class] = ecs.All(components...)
	}
}

// add makes an entity. Component pointers taken before it are stale afterwards.
func (s *store) add(body Body) ecs.Entity {
	entity := s.NewEntity(s.makeUp[body.Class]...)
	body.slot = -1
	*s.bodyOf(entity) = body
	s.byID.put(body.ID, entity)
	s.counts[body.Class]++
	return entity
}

func (s *store) remove(entity ecs.Entity) {
	body := s.bodyOf(entity)
	s.byID.remove(body.ID)
	s.counts[body.Class]--
	s.RemoveEntity(entity)
}

// entity returns the entity of an id that is known to be alive.
func (s *store) entity(id ID) ecs.Entity {
	entity, _ := s.byID.get(id)
	return entity
}

func (s *store) query(class Class) ecs.Query { return s.Query(s.filters[class]) }

// These give nil where the entity has no such component.
func (s *store) bodyOf(e ecs.Entity) *Body         { return (*Body)(s.GetUnchecked(e, s.body)) }
func (s *store) healthOf(e ecs.Entity) *Health     { return (*Health)(s.GetUnchecked(e, s.health)) }
func (s *store) aiStateOf(e ecs.Entity) *AIState   { return (*AIState)(s.GetUnchecked(e, s.aiState)) }
func (s *store) shotOf(e ecs.Entity) *Shot         { return (*Shot)(s.GetUnchecked(e, s.shot)) }
func (s *store) pickupOf(e ecs.Entity) *Pickup     { return (*Pickup)(s.GetUnchecked(e, s.pickup)) }
func (s *store) npcStateOf(e ecs.Entity) *NPCState { return (*NPCState)(s.GetUnchecked(e, s.npcState)) }
