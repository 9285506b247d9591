package game

import (
	"cmp"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game/vec"
)

// Player is one player's state.
type Player struct {
	ID        ID
	Character string
	Pos, Last vec.V
	// Facing is the direction last walked in, and Left the side last turned to.
	Facing vec.V
	Left   bool
	Health Health
	// Seen is where enemies last knew them to be, and Unseen counts the ticks since.
	Seen   vec.V `json:",omitzero"`
	Unseen int32 `json:",omitempty"`
	// Down is set once they have fallen.
	Down bool
	// Helped counts the ticks for which another has stood by them since.
	Helped int32 `json:",omitempty"`
	// Spent counts the rerolls, skips, banishes and revives that they have used.
	Spent struct{ Rerolls, Skips, Banishes, Revives int }
	// Banished lists what cards no longer offer them.
	Banished []string `json:",omitempty"`
	// Safe counts the ticks for which nothing can hurt them.
	Safe int32
	// Dashing counts the ticks for which they move by DashStep.
	Dashing  int32
	DashStep vec.V
	// Cooldowns holds the ticks until each ability is ready, by id.
	Cooldowns map[string]int32

	Level int
	XP    float64
	// Owed counts the choices of card that they have yet to make, and Cards is the one before them.
	Owed  int
	Cards []Card

	Weapons  []WeaponSlot
	Upgrades []Holding
	Relics   []HeldRelic `json:",omitempty"`
	// Accepted names the offers of relics that they have taken one from.
	Accepted  []string `json:",omitempty"`
	Inventory []Holding
	Modifiers []Modifier `json:"Boons"`
	// Adjust holds what SetStat has added to each stat.
	Adjust map[string]float64

	// Pace is what their statuses multiply their speed by.
	Pace float32

	Input Input
	// Ticked is what they held in the latest tick, and Before in the one before it.
	Ticked, Before Keys `json:",omitzero"`
	// Unfiltered is what they really held in the latest tick, if a filter has made Ticked differ from that.
	Unfiltered *Keys `json:",omitempty"`
	// Pressed holds the buttons that went down in this step.
	Pressed Buttons `json:"-"`
	// Stats follows from all of the above and the content.
	Stats data.PlayerStats `json:"-"`

	def    *data.Character
	status Kind
	// statuses lists the ids of their StatusEffects, sorted.
	statuses []string
	// hasCrit is set once a critical hit of this step has set off their triggers.
	hasCrit bool
	grants  []grant
}

// Holding is a number of something: an upgrade's level, or a count of items.
type Holding struct {
	ID    string
	Count int
}

// Def returns their character's definition.
func (p *Player) Def() *data.Character { return p.def }

// Radius is that of the circle in which they can be hit.
func (p *Player) Radius() float32 { return p.def.Radius() }

// Dash returns the id of a player's dash.
func (w *World) Dash(p *Player) string { return cmp.Or(p.def.Dash, w.content.Player.Dash) }

// Slots returns how many weapons and upgrades cards can give a player.
func (w *World) Slots(p *Player) (weapons, upgrades int) {
	rules := &w.content.Player
	return *cmp.Or(p.def.WeaponSlots, &rules.WeaponSlots), *cmp.Or(p.def.UpgradeSlots, &rules.UpgradeSlots)
}

// Player returns the player with this id, or nil.
func (w *World) Player(id ID) *Player {
	for _, p := range w.Players {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// NearestPlayer returns the nearest player who stands, or if none does the first.
func (w *World) NearestPlayer(to vec.V) *Player {
	nearest := w.Players[0]
	for _, p := range w.Players[1:] {
		if !p.Down && (nearest.Down || p.Pos.Sub(to).Len2() < nearest.Pos.Sub(to).Len2()) {
			nearest = p
		}
	}
	return nearest
}

// characterFor returns who the player in a seat is.
func (w *World) characterFor(seat int) *data.Character {
	var chosen string
	if seat < len(w.Setup.Characters) {
		chosen = w.Setup.Characters[seat]
	} else if seat > 0 { // someone who joins is whoever is on offer and not yet played
		only := w.content.Mode(w.Setup.Mode).Characters
		for id, def := range w.content.Characters.All() {
			if w.CanJoinAs(id) && !slices.ContainsFunc(w.Players, func(p *Player) bool { return p.Character == id }) {
				return def
			}
		}
		if len(only) > 0 {
			chosen = only[0]
		}
	}
	return w.characterOrDefault(chosen)
}

// CanJoinAs reports whether a character is on offer to someone who joins.
func (w *World) CanJoinAs(id string) bool {
	def, only := w.content.Characters.Get(id), w.content.Mode(w.Setup.Mode).Characters
	return def != nil && (slices.Contains(only, id) || len(only) == 0 && w.Setup.Progress.Offers(id, def.Locked))
}

func (w *World) characterOrDefault(id string) *data.Character {
	all := &w.content.Characters
	return cmp.Or(w.defs.characters.get(id), all.Get(w.content.Player.Character), &all.Values[0])
}

func (w *World) addPlayer(def *data.Character) *Player {
	p := &Player{
		ID: w.NewID(), Character: def.ID, def: w.defs.characters.get(def.ID), Facing: vec.V{X: 1}, Level: 1, Pace: 1,
		Health: Health{Current: 1, Max: 1}, Cooldowns: map[string]int32{}, Adjust: map[string]float64{},
	}
	w.Players = append(w.Players, p)
	for _, weapon := range def.Weapons {
		w.GiveWeapon(p.ID, weapon)
	}
	w.updateStats(p)
	return p
}

func (w *World) join(order Order) {
	beside, def := w.NearestPlayer(vec.V{}), w.characterFor(len(w.Players))
	if order.Verb == Join && w.CanJoinAs(order.Name) {
		def = w.content.Characters.Get(order.Name)
	}
	p := w.addPlayer(def)
	p.Pos = w.freeSpot(beside.Pos.Add(vec.V{X: w.content.Player.Spacing}), p.Radius())
	p.Level = max(int(float64(beside.Level)*w.content.Player.CatchUp), 1)
	p.Owed = min(p.Level-1, maxOwed)
	if p.Owed > 0 {
		w.CardsTick = 0
	}
	w.announcePlayer(p)
}

func (w *World) announcePlayer(p *Player) {
	w.emit(Event{Kind: Joined, Subject: p.ID})
	for _, stack := range p.def.Items {
		w.GiveItem(p, stack.Item, float64(stack.Count))
	}
	w.Do(w.stage.OnStart, p.actionContext())
	w.equipFromSetup(p)
}

func (p *Player) actionContext() ActionContext {
	return ActionContext{Subject: p.ID, Source: p.ID, Pos: p.Pos}
}
