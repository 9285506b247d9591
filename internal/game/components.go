package game

import (
	"image"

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
	// Has says what is kept for it outside its components.
	Has Extras `json:",omitempty"`
	// Leaving marks an enemy whose AI has had enough. It goes as the horde moves.
	Leaving bool `json:",omitempty"`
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
	// Steering is what a script or plugin has last answered for it.
	Steering vec.V `json:",omitzero"`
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

// BreakableState is what a breakable has.
type BreakableState struct {
	// Health is zero for one that breaks at a touch. Base is the health in the definition that it was made by.
	Health Health  `json:",omitzero"`
	Base   float32 `json:",omitempty"`
	// cells are those of the wall that it is.
	cells image.Rectangle
}

// Each component is declared here, once: with its key in saves, and the classes that have it. Making,
// saving, restoring, checking and the checksum all follow. A field tagged json:"-" must be derived.
var (
	bodies          = declare[Body]("Body", ClassEnemy, ClassShot, ClassPickup, ClassNPC, ClassBreakable)
	healths         = declare[Health]("Health", ClassEnemy)
	aiStates        = declare[AIState]("Mind", ClassEnemy)
	shots           = declare[Shot]("Shot", ClassShot)
	pickups         = declare[Pickup]("Pickup", ClassPickup)
	npcStates       = declare[NPCState]("Person", ClassNPC)
	breakableStates = declare[BreakableState]("Breakable", ClassBreakable)
)

// A component with a valid method has it asked when a save is read.

func (h *Health) valid() bool { return h.Max > 0 }

func (b *BreakableState) valid() bool { return b.Base == 0 || b.Health.valid() }

func (s *Shot) valid() bool {
	return s.Motion <= Following && s.Shape <= Link && s.Split.Count <= maxCopies && (s.Motion != Circling || s.Distance != 0)
}
