package game

import (
	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event, with the fields of Event that each sets.
const (
	RunStarted    EventKind = iota
	RunEnded                // Name: the outcome
	MapLoaded               // Name: the stage
	Joined                  // Subject
	Ticked                  // once in each step in which time passes
	WaveDue                 // Amount: how many enemies it asks for
	HourStruck              // Amount: the hour
	WeatherSet              // Name
	Spawned                 // Subject, Name, Pos
	Damaged                 // Subject, Source, Amount, Name: the weapon, Pos, Crit
	Healed                  // Subject, Amount, Pos
	Died                    // Subject, Source, Name, Pos
	StatusApplied           // Subject, Source, Name: the status
	WoundUp                 // Subject, Pos
	PickedUp                // Subject, Name, Amount, Pos
	ItemUsed                // Subject, Name, Pos
	Crafted                 // Subject, Name
	AbilityUsed             // Subject, Name, Pos
	LevelledUp              // Subject, Amount: the level, Pos
	CardTaken               // Subject, Name
	LineShown               // Subject: the player, Name: the dialogue, Detail: the node
	Answered                // Subject: the player, Name: the dialogue, Detail: the choice
	Blocked                 // Subject, Pos
	Broke                   // Subject, Source, Name, Pos
	Changed                 // Subject, Name: what it has become, Pos
	Evolved                 // Subject, Name: the new weapon, Detail: the old one, Pos
	Forked                  // Subject, Name: the fork, Pos
	RelicTaken              // Subject, Name, Pos
	RelicLost               // Subject, Name
	Revived                 // Subject, Source: the helper, Pos
	Used                    // Subject: the player, Source: the landmark, Name, Pos
	Recruited               // Subject: the companion's entity, Name, Pos
	Remarked                // Subject, Name: the companion, Detail: the text
	ShotHit                 // Subject: the shot, Source: whom it hit. Only if Hooks.Listens
	ShotEnded               // Subject, Pos. Likewise
	RunAsked                // Name: the JSON of what a script wants the next run to be
	ScreenAsked             // Name
	ScreenClosed            // a script's screen, by a player
	Signalled               // Subject, Name
	EffectPlayed            // Name, Pos
	SoundPlayed             // Name
	Announced               // Name: the text
	CameraShaken            // Amount: how far, Seconds
	CameraAimed             // Pos, Seconds
	EventKinds              // the number of kinds
)

// Event is something that happened. Scripts, picture and sound all follow from events.
type Event struct {
	Kind            EventKind
	Crit            bool
	Seconds         float32
	Pos             vec.V
	Subject, Source ID
	Amount          float64
	Name, Detail    string
}

// Hooks is how scripts take part. No method is called while an entity query is open, so each
// may call anything on the World.
type Hooks interface {
	// Notify tells of an event, after whatever caused it has returned.
	Notify(Event)
	// Listens reports whether anything would hear of a kind of event.
	Listens(EventKind) bool
	// FilterInput may change what a player does in a tick.
	FilterInput(player ID, in Input) Input
	// FilterAttack may change an attack before its behaviour has it, or cancel it.
	FilterAttack(Attack) (Attack, bool)
	// ModifyShot runs a scripted shot modifier on a shot that has just been launched, and FilterShot comes
	// after those. Each may change it, or cancel it.
	ModifyShot(modifier *data.Part, shot ID, stacks int) bool
	FilterShot(shot, parent ID) bool
	// FilterHit may change a hit before it lands, or cancel it.
	FilterHit(Hit) (Hit, bool)
	// FilterDeath may cancel a death.
	FilterDeath(Death) bool
	// FilterDrops may change what an enemy drops.
	FilterDrops(enemy ID, spoils []Drop) []Drop
	// FilterCards may change the cards that a player is offered.
	FilterCards(player ID, cards []Card) []Card
	// Attack runs a scripted weapon behaviour.
	Attack(a Attack, behaviour *data.Part)
	// Act runs a scripted action.
	Act(action *data.Part, ctx ActionContext)
	// Forget tells that an entity which MarkCustom has marked is gone.
	Forget(ID)
	// StepBegins comes first in every step.
	StepBegins()
	// StepDone comes last in every step, whether or not time passed.
	StepDone()
}

// NoHooks changes nothing. Embed it to implement only some of Hooks.
type NoHooks struct{}

func (NoHooks) Notify(Event)                           {}
func (NoHooks) FilterHit(hit Hit) (Hit, bool)          { return hit, true }
func (NoHooks) FilterDeath(Death) bool                 { return true }
func (NoHooks) FilterDrops(_ ID, spoils []Drop) []Drop { return spoils }
func (NoHooks) FilterCards(_ ID, cards []Card) []Card  { return cards }
func (NoHooks) Listens(EventKind) bool                 { return false }
func (NoHooks) FilterInput(_ ID, in Input) Input       { return in }
func (NoHooks) FilterAttack(a Attack) (Attack, bool)   { return a, true }
func (NoHooks) ModifyShot(*data.Part, ID, int) bool    { return true }
func (NoHooks) FilterShot(_, _ ID) bool                { return true }
func (NoHooks) Forget(ID)                              {}
func (NoHooks) Attack(Attack, *data.Part)              {}
func (NoHooks) Act(*data.Part, ActionContext)          {}
func (NoHooks) StepBegins()                            {}
func (NoHooks) StepDone()                              {}

func (w *World) emit(e Event) { w.Events = append(w.Events, e) }

// Show adds an event that only picture and sound follow.
func (w *World) Show(e Event) { w.emit(e) }

func (w *World) playEffect(effect string, at vec.V) {
	if effect != "" {
		w.emit(Event{Kind: EffectPlayed, Name: effect, Pos: at})
	}
}
