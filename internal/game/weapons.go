package game

import (
	"cmp"
	"slices"
	"strings"
)

// WeaponSlot is a weapon in someone's hands.
type WeaponSlot struct {
	ID    string
	Level int
	// Forked is its data.Weapon.Key, once it has taken a fork.
	Forked string `json:",omitempty"`
	// Cooldown is the seconds until it is ready.
	Cooldown float32
	// Innate marks one that comes from its owner's definition, and follows it through reloads.
	Innate bool `json:",omitempty"`
}

// Loadout is the weapons of an enemy or NPC. The list of them is sorted by Owner.
type Loadout struct {
	Owner       ID
	WeaponSlots []WeaponSlot `json:"Arms"`
}

// maxWeaponsEach bounds the weapons that one owner has from one mod.
const maxWeaponsEach = 256

// WeaponSlot returns one of an entity's weapons, or nil. It is stale once a weapon is given or taken.
func (w *World) WeaponSlot(owner ID, weapon string) *WeaponSlot {
	slots := w.WeaponSlots(owner)
	if i := findSlot(slots, weapon); i >= 0 {
		return &slots[i]
	}
	return nil
}

// WeaponSlots returns an entity's weapons.
func (w *World) WeaponSlots(owner ID) []WeaponSlot {
	if p := w.Player(owner); p != nil {
		return p.Weapons
	}
	if i, found := w.findLoadout(owner); found {
		return w.Loadouts[i].WeaponSlots
	}
	return nil
}

func (w *World) findLoadout(owner ID) (int, bool) {
	return slices.BinarySearchFunc(w.Loadouts, owner, func(a Loadout, id ID) int { return cmp.Compare(a.Owner, id) })
}

func (w *World) setWeaponSlots(owner ID, slots []WeaponSlot) {
	if p := w.Player(owner); p != nil {
		p.Weapons = slots
	} else if i, found := w.findLoadout(owner); found {
		w.Loadouts[i].WeaponSlots = slots
	} else if len(slots) > 0 {
		w.Loadouts = slices.Insert(w.Loadouts, i, Loadout{owner, slots})
	}
}

func findSlot(slots []WeaponSlot, id string) int {
	return slices.IndexFunc(slots, func(a WeaponSlot) bool { return a.ID == id })
}

// WeaponLevel returns the level at which a player has a weapon, or 0.
func (p *Player) WeaponLevel(id string) int {
	if i := findSlot(p.Weapons, id); i >= 0 {
		return p.Weapons[i].Level
	}
	return 0
}

// equip makes an entity's innate weapons those of its definition.
func (w *World) equip(owner ID, innate []string) {
	slots := slices.DeleteFunc(w.WeaponSlots(owner), func(a WeaponSlot) bool { return a.Innate && !slices.Contains(innate, a.ID) })
	for _, id := range innate[:min(len(innate), maxWeaponsEach)] {
		w.budget.charge(1 + len(slots)/8)
		if def := w.Weapon(id); def != nil && findSlot(slots, id) < 0 && w.admitWeapon(def) {
			// A random start keeps a crowd from firing as one.
			slots = append(slots, WeaponSlot{ID: id, Level: 1, Cooldown: w.Random.Between(0, def.Cooldown), Innate: true})
		}
	}
	w.setWeaponSlots(owner, slots)
}

// GiveWeapon gives a player, enemy or NPC a weapon or its next level. It reports false if there is none.
func (w *World) GiveWeapon(owner ID, id string) bool {
	def, slots := w.Weapon(id), w.WeaponSlots(owner)
	e, exists := w.Entity(owner)
	i := findSlot(slots, id)
	switch {
	case def == nil || !exists || (e.Class != ClassPlayer && e.Class != ClassEnemy && e.Class != ClassNPC):
		return false
	case i < 0 && sameMod(slots, id) < maxWeaponsEach && (e.Class == ClassPlayer || w.admitWeapon(def)):
		w.setWeaponSlots(owner, append(slots, WeaponSlot{ID: id, Level: 1}))
	case i >= 0 && slots[i].Level < def.MaxLevel():
		slots[i].Level++
	default:
		return false
	}
	if e.Class == ClassPlayer {
		w.Tally.Reach("held", id, float64(w.WeaponSlot(owner, id).Level))
	}
	return true
}

// TakeWeapon takes a weapon from its owner.
func (w *World) TakeWeapon(owner ID, id string) bool {
	slots := w.WeaponSlots(owner)
	i := findSlot(slots, id)
	if i >= 0 {
		w.setWeaponSlots(owner, slices.Delete(slots, i, i+1))
	}
	return i >= 0
}

// sameMod counts the weapons that are from the same mod as this one.
func sameMod(slots []WeaponSlot, id string) (count int) {
	namespace := id[:strings.IndexByte(id, ':')+1]
	for i := range slots {
		if strings.HasPrefix(slots[i].ID, namespace) {
			count++
		}
	}
	return count
}
