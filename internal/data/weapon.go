package data

// Weapon is an attack that fires by itself, for a player, an enemy or anyone else.
type Weapon struct {
	Named
	Offer
	WeaponNumbers
	Range         float32       `doc:"It waits for a target within this many world units. With 0 it fires regardless." range:"0,100000"`
	Aim           string        `doc:"Where it fires." enum:"nearest,random,facing,anywhere,pointer" default:"nearest"`
	Behaviour     Part          `doc:"What it does: a type from behaviours, with its parameters." part:"behaviours" alias:"behavior"`
	Walls         string        `doc:"Whether its attacks stop at walls, or pass them." enum:"stage,stop,pass" default:"stage"`
	Unshrouded    bool          `doc:"If true, its hits do no less to an enemy in the dark than in the light."`
	Tags          []string      `doc:"Free words, by which shot modifiers and scripts tell weapons apart."`
	ShotModifiers []Part        `doc:"What all of its shots have." part:"shot_modifiers"`
	Levels        []WeaponLevel `doc:"What each level after the first adds."`
	Sprite        Sprite        `doc:"How its attack is drawn. Areas are stretched to their size."`
	Light         Light         `doc:"The light that its attack gives."`
	Rays          *Rays         `doc:"Makes a blaze of that light, as of the lantern's beam. Its hits then show numbers only on bosses."`
	FireEffect    string        `doc:"Shown and heard when it fires." ref:"effects"`
	LandEffect    string        `doc:"Shown and heard when an area attack lands." ref:"effects"`
	OnHit         []Part        `doc:"Done to whatever it hits." part:"actions"`
	OnFire        []Part        `doc:"Done to its owner each time that it fires." part:"actions"`
	Evolves       *Evolution    `doc:"What it can become at its highest level."`

	// key and changes are set in a copy that forks have changed.
	key     string
	changes []*WeaponChange
}

// Evolution turns a weapon into a greater one. Once it is possible, it is the first card on offer.
type Evolution struct {
	Into     string `doc:"The weapon that takes its place." ref:"weapons" flags:"required"`
	With     string `doc:"The upgrade, or the other weapon, that the player must have." ref:"upgrades,weapons"`
	Consumes bool   `doc:"If true, it is a fusion: that other weapon is used up, which frees its slot."`
}

// WeaponNumbers are the values that grow with a weapon's level and its owner's stats.
type WeaponNumbers struct {
	Damage    float32 `doc:"Dealt by each hit." range:"0,"`
	Cooldown  float32 `doc:"Seconds between attacks." range:"0,1000000"`
	Amount    int     `doc:"Projectiles or strikes in each attack." range:"0,1000" default:"1"`
	Area      float32 `doc:"The radius that it hits in, in world units." range:"0,10000"`
	Speed     float32 `doc:"World units a second." range:"0,100000"`
	Duration  float32 `doc:"Seconds that it flies, circles or stays in view." range:"0,3600"`
	Pierce    int     `doc:"Enemies that a projectile passes through." range:"0,1000000"`
	Knockback float32 `doc:"How far a hit throws an enemy, in world units." range:"-10000,10000"`
}

// WeaponLevel is what one level adds to a weapon.
type WeaponLevel struct {
	Damage    float32 `doc:"Added damage."`
	Cooldown  float32 `doc:"Added seconds; below 0 it fires more often." range:"-1000000,1000000"`
	Amount    int     `doc:"Added projectiles." range:"-1000,1000"`
	Area      float32 `doc:"Added radius." range:"-10000,10000"`
	Speed     float32 `doc:"Added speed." range:"-100000,100000"`
	Duration  float32 `doc:"Added seconds." range:"-3600,3600"`
	Pierce    int     `doc:"Added pierce." range:"-1000000,1000000"`
	Knockback float32 `doc:"Added knockback." range:"-10000,10000"`
}

// MaxLevel is the highest level that the weapon has.
func (w *Weapon) MaxLevel() int { return len(w.Levels) + 1 }

// At returns the weapon's numbers at a level, before its owner's stats.
func (w *Weapon) At(level int) WeaponNumbers {
	n := w.WeaponNumbers
	for i := range min(max(level-1, 0), len(w.Levels)) {
		n.add(&w.Levels[i])
	}
	for _, change := range w.changes {
		n.add(&change.Adds)
	}
	for _, change := range w.changes {
		n.scale(&change.Times)
	}
	return n
}

func (n *WeaponNumbers) add(more *WeaponLevel) {
	n.Damage += more.Damage
	n.Cooldown += more.Cooldown
	n.Amount += more.Amount
	n.Area += more.Area
	n.Speed += more.Speed
	n.Duration += more.Duration
	n.Pierce += more.Pierce
	n.Knockback += more.Knockback
}
