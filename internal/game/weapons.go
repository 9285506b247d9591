package game

import (
	"cmp"
	"slices"
)

// Arm is a weapon in someone's hands.
type Arm struct {
	ID    string
	Level int
	// Cooldown is the seconds until it is ready.
	Cooldown float32
	// Innate marks one that comes from its owner's definition, and follows it through reloads.
	Innate bool `json:",omitempty"`
}

// Armed is the weapons of an enemy or NPC. The list of them is sorted by Owner.
type Armed struct {
	Owner ID
	Arms  []Arm
}

// maxArms bounds one owner's weapons.
const maxArms = 256

// Arm returns one of an entity's weapons, or nil. It is stale once a weapon is given or taken.
func (w *World) Arm(owner ID, weapon string) *Arm {
	arms := w.Arms(owner)
	if i := findArm(arms, weapon); i >= 0 {
		return &arms[i]
	}
	return nil
}

// Arms returns an entity's weapons.
func (w *World) Arms(owner ID) []Arm {
	if p := w.Player(owner); p != nil {
		return p.Weapons
	}
	if i, found := w.findArmed(owner); found {
		return w.Armed[i].Arms
	}
	return nil
}

func (w *World) findArmed(owner ID) (int, bool) {
	return slices.BinarySearchFunc(w.Armed, owner, func(a Armed, id ID) int { return cmp.Compare(a.Owner, id) })
}

func (w *World) setArms(owner ID, arms []Arm) {
	if p := w.Player(owner); p != nil {
		p.Weapons = arms
	} else if i, found := w.findArmed(owner); found {
		w.Armed[i].Arms = arms
	} else if len(arms) > 0 {
		w.Armed = slices.Insert(w.Armed, i, Armed{owner, arms})
	}
}

func findArm(arms []Arm, id string) int {
	return slices.IndexFunc(arms, func(a Arm) bool { return a.ID == id })
}

// WeaponLevel returns the level at which a player has a weapon, or 0.
func (p *Player) WeaponLevel(id string) int {
	if i := findArm(p.Weapons, id); i >= 0 {
		return p.Weapons[i].Level
	}
	return 0
}

// arm makes an entity's innate weapons those of its definition.
func (w *World) arm(owner ID, innate []string) {
	arms := slices.DeleteFunc(w.Arms(owner), func(a Arm) bool { return a.Innate && !slices.Contains(innate, a.ID) })
	for _, id := range innate {
		if def := w.Weapon(id); def != nil && findArm(arms, id) < 0 {
			// A random start keeps a crowd from firing as one.
			arms = append(arms, Arm{ID: id, Level: 1, Cooldown: w.Random.Between(0, def.Cooldown), Innate: true})
		}
	}
	w.setArms(owner, arms)
}

// GiveWeapon gives a player, enemy or NPC a weapon or its next level. It reports false if there is none.
func (w *World) GiveWeapon(owner ID, id string) bool {
	def, arms := w.Weapon(id), w.Arms(owner)
	e, exists := w.Entity(owner)
	i := findArm(arms, id)
	switch {
	case def == nil || !exists || (e.Class != ClassPlayer && e.Class != ClassEnemy && e.Class != ClassNPC):
		return false
	case i < 0 && len(arms) < maxArms:
		w.setArms(owner, append(arms, Arm{ID: id, Level: 1}))
	case i >= 0 && arms[i].Level < def.MaxLevel():
		arms[i].Level++
	default:
		return false
	}
	if e.Class == ClassPlayer {
		w.Tally.Reach("held", id, float64(w.Arm(owner, id).Level))
	}
	return true
}

// TakeWeapon takes a weapon from its owner.
func (w *World) TakeWeapon(owner ID, id string) bool {
	arms := w.Arms(owner)
	i := findArm(arms, id)
	if i >= 0 {
		w.setArms(owner, slices.Delete(arms, i, i+1))
	}
	return i >= 0
}
