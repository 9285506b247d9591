// Package game holds the rules. A World steps at a fixed rate from its players' inputs and a seeded
// generator, and says what happened in events. It never draws, plays a sound, opens a file or reads
// a clock, and it names no particular enemy, weapon or person.
package game

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/grid"
	"duskward/internal/game/rng"
	"duskward/internal/game/vec"
)

// The fixed terms of the rules.
const (
	TicksPerSecond = 60
	// Dt is the length of a tick in seconds.
	Dt          = 1.0 / TicksPerSecond
	MaxPlayers  = 4
	MaxEntities = 200_000
)

// ID names an entity for as long as a run lasts, and is never used again. 0 is nobody.
type ID int64

// firstID is high so that a Lua table keyed by ids is a hash, not a huge array.
const firstID ID = 1 << 20

// Outcome is how a run stands.
type Outcome string

// The outcomes.
const (
	Running Outcome = "running"
	Victory Outcome = "victory"
	Defeat  Outcome = "defeat"
)

// Setup is all that a run starts from, besides the content.
type Setup struct {
	Seed uint64
	// Stage, Difficulty and Characters hold full ids. An empty one stands for the content's default.
	Stage, Difficulty string
	// Characters has an element for each player.
	Characters []string
	// Mode is the full id of the mode, or empty for the ordinary game.
	Mode string `json:",omitempty"`
	// Ladder is how many of the ladder's steps are in force, from the first. Drawn lists more of them by id.
	Ladder int      `json:",omitempty"`
	Drawn  []string `json:",omitempty"`
	// Daily marks the night that everyone has on Date. It has nothing from the profile.
	Daily bool `json:",omitempty"`
	// Date is the day on which the run began, as 2026-12-31. It is empty for a run that began on no day, as in sim.
	Date       string `json:",omitempty"`
	Invincible bool
	// Party, if set, lists the companions who come along from the start. There is room for no more.
	Party *[]string `json:",omitempty"`
	// Unforked keeps forks from being offered. Scripts can still give them.
	Unforked bool `json:",omitempty"`
	// Endless makes the run go on past dawn.
	Endless  bool
	Progress MetaProgress `json:"Legacy"`
}

// MetaProgress is what a run has from those before it.
type MetaProgress struct {
	// Runs counts them.
	Runs  int
	Flags map[string]bool `json:",omitempty"`
	// Wares holds the level of each ware that has been bought.
	Wares map[string]int `json:",omitempty"`
	// Unlocked lists the ids that achievements have unlocked, sorted.
	Unlocked []string `json:",omitempty"`
	// Owners says which mod made each of the profile's flags and tallies.
	Owners Owners `json:",omitempty"`
}

// Offers reports whether something is on offer.
func (l *MetaProgress) Offers(id string, locked bool) bool {
	_, unlocked := slices.BinarySearch(l.Unlocked, id)
	return !locked || unlocked
}

// State is the part of a World that is plain data. Its fields are saved as they are named.
type State struct {
	Setup   Setup
	Started bool
	Outcome Outcome
	// EndMessage is what a script or action gave as the reason for the outcome.
	EndMessage string `json:"Epitaph,omitempty"`
	// Killer is the enemy, or else the weapon, that dealt the last lethal hit to a player, if that is known.
	Killer string `json:",omitempty"`
	// Tick counts the steps in which time passed.
	Tick int
	// Stirred is the last tick in which anyone was at the controls, and Idle counts those long after such a one.
	Stirred, Idle int `json:",omitempty"`
	Random        rng.Source
	NextID        ID
	Clock         Clock
	Waves         Waves
	Weather       string
	Gold          float64
	// Flags holds the flags that are set, and Lasting what this run has done to those that outlast it.
	Flags, Lasting map[string]bool
	// Owners says which mod made each flag and tally that is new in this run.
	Owners Owners `json:",omitempty"`
	// Ground is the terrain's fingerprint, and Exile is set while the run is played on another than its own.
	Ground uint64 `json:",omitempty"`
	Exile  *Exile `json:",omitempty"`
	// Terrain holds the edits by stage: the run's own, and any that stands in for it.
	Terrain map[string]*TerrainEdits `json:",omitempty"`
	// Raised holds the cells in which walls have appeared since bodies were last moved out of them.
	Raised image.Rectangle `json:",omitzero"`
	// Placed holds the entity that each of the stage's placements has made, by a key of its id and place.
	Placed map[string]ID
	Talk   *Talk `json:",omitempty"`
	// CardsTick is the tick in which a company was last offered cards, or 0 if the next need not wait.
	CardsTick int `json:",omitempty"`

	// Sprites, AIs and OwnLights hold what scripts have given single entities in place of their definitions'.
	Sprites   map[ID]*data.Sprite `json:",omitempty"`
	AIs       map[ID]OwnAI        `json:",omitempty"`
	OwnLights map[ID]OwnLight     `json:",omitempty"`

	Players       []*Player
	Companions    []*Companion
	Loadouts      []Loadout      `json:"Armed"`
	StatusEffects []StatusEffect `json:"Afflictions"`
	Dying         []Death

	Kills int
	// PeakAlive is the most enemies that have been alive at once.
	PeakAlive int `json:",omitempty"`
	// Spawned counts by enemy id, and Damage by weapon id.
	Spawned map[string]int
	Damage  map[string]float64
	Tally   Tally
	History History
	Picks   []Pick `json:",omitempty"`
}

// World is one run. It is not safe for concurrent use.
type World struct {
	State
	// Events holds what happened in the last step.
	Events []Event

	content *data.Content
	stage   *data.Stage
	terrain terrain
	// escalation is what the stage, the difficulty and the nights gone by multiply.
	escalation data.Escalation
	hooks      Hooks
	defs       catalogs
	store      store
	index      index
	dormant    dormant
	batches    batches
	light      lightField
	lures      lures
	march      march

	delivered, round     int
	actionDepth          int
	budget               budget
	quotas               map[quotaKey]quota
	statusIndex          map[statusKey]int
	hits                 []Hit
	toRemove, endedShots []ID
	drops                []Drop
	scratch              scratch
}

// New returns a world whose players stand ready. Nothing happens in it until Start.
// The content must be Playable.
func New(content *data.Content, setup Setup) *World {
	w := newWorld(content, State{
		Setup: setup, Outcome: Running, Random: rng.New(setup.Seed, "world"), NextID: firstID,
		Clock: Clock{Hour: content.Daynight.StartHour},
		Flags: map[string]bool{}, Lasting: map[string]bool{}, Placed: map[string]ID{},
		Spawned: map[string]int{}, Damage: map[string]float64{}, Tally: Tally{},
	})
	maps.Copy(w.Flags, setup.Progress.Flags)
	w.Setup.Difficulty = cmp.Or(setup.Difficulty, content.Progression.Difficulty)
	w.escalate()
	w.Ground = w.terrain.fingerprint
	w.Setup.Stage, w.Weather = w.stage.ID, w.stage.Weather
	for i := range min(max(len(setup.Characters), 1), MaxPlayers) {
		w.addPlayer(w.characterFor(i))
	}
	for i, p := range w.Players {
		p.Pos = w.freeSpot(vec.V{X: fanned(i, len(w.Players), content.Player.Spacing)}, p.Radius())
	}
	return w
}

func newWorld(content *data.Content, state State) *World {
	w := &World{State: state, content: content, hooks: NoHooks{}, statusIndex: map[statusKey]int{}}
	w.store.init()
	w.budget.reset()
	w.countNames()
	const crowd = 1024 // room for most searches from the start
	w.scratch.targets, w.index.found = make([]Target, 0, crowd), make([]grid.Circle, 0, crowd)
	w.History.Samples = slices.Grow(w.History.Samples, maxSamples)
	w.defs.load(content)
	w.stage = cmp.Or(content.Stages.Get(state.Setup.Stage), content.Stages.Get(content.Progression.Stage), &content.Stages.Values[0])
	w.index.stale, w.light.stale = true, true
	w.loadTerrain()
	return w
}

// Start begins the run: it places the stage's people, and announces the stage, players and hour.
func (w *World) Start() {
	w.Started = true
	// These two go before whatever scripts' top levels have caused, since other hooks rely on onRunStart.
	w.Events = slices.Insert(w.Events, w.delivered, Event{Kind: MapLoaded, Name: w.stage.ID}, Event{Kind: RunStarted})
	w.place()
	for _, p := range w.Players {
		w.announcePlayer(p)
	}
	if w.Setup.Party != nil {
		for _, id := range *w.Setup.Party {
			w.Recruit(w.Players[0], id)
		}
	}
	w.emit(Event{Kind: HourStruck, Amount: float64(w.Clock.Hour)})
	w.settle()
	w.finishStep()
}

// SetHooks lets scripts take part in the rules.
func (w *World) SetHooks(hooks Hooks) { w.hooks = hooks }

// Content returns the content that the world now plays by.
func (w *World) Content() *data.Content { return w.content }

// Stage returns the stage.
func (w *World) Stage() *data.Stage { return w.stage }

// Seconds returns the time played.
func (w *World) Seconds() float64 { return float64(w.Tick) / TicksPerSecond }

// Waiting reports whether time stands still until a player has chosen a card or an answer.
func (w *World) Waiting() bool { return w.Talk != nil || w.Choosing() != nil }

// End ends the run, unless it is over already.
func (w *World) End(outcome Outcome, message string) {
	if w.Outcome == Running {
		w.Outcome, w.EndMessage, w.Talk = outcome, message, nil
		w.Tally.Reach("runs", w.stage.ID, 1) // once, though a run that stays past dawn ends twice
		if w.Setup.Daily {
			w.Tally.Reach("daily", "", 1)
		}
		if outcome == Victory {
			w.countWin()
		}
		w.noteScore()
		w.emit(Event{Kind: RunEnded, Name: string(outcome)})
	}
}

// CanStay reports whether the run was won at dawn, and can go on.
func (w *World) CanStay() bool {
	return w.Outcome == Victory && !w.Setup.Endless && w.Clock.Hour == w.content.Daynight.EndHour && w.content.Daynight.DawnWins
}

// NewID hands out an entity id.
func (w *World) NewID() ID {
	w.NextID++
	return w.NextID - 1
}

// Ticks returns a time as a whole number of ticks.
func Ticks[T float32 | float64](seconds T) int32 {
	return int32(math.Round(min(max(float64(seconds)*TicksPerSecond, 0), math.MaxInt32/2)))
}
