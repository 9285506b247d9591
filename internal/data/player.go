package data

import (
	"cmp"
	"reflect"
	"slices"

	"duskward/internal/data/tree"
)

// PlayerStats are the stats that the rules read. Characters, upgrades and scripts modify them.
type PlayerStats struct {
	MoveSpeed       float64 `doc:"World units a second." range:"0,100000"`
	MaxHealth       float64 `doc:"Health at the start, and the most there can be." range:"1," default:"1"`
	Regen           float64 `doc:"Health regained a second." range:"0,"`
	Armor           float64 `doc:"Taken off every hit, down to min_damage." range:"0,"`
	Might           float64 `doc:"Multiplies weapon damage." range:"0,1000000" default:"1"`
	MightInLight    float64 `doc:"Multiplies their damage to an enemy on lit ground." range:"0,1000" default:"1"`
	MightInDark     float64 `doc:"Multiplies their damage to any other enemy." range:"0,1000" default:"1"`
	Haste           float64 `doc:"Multiplies how often weapons fire." range:"0,1000" default:"1"`
	Area            float64 `doc:"Multiplies the size of attacks." range:"0,100" default:"1"`
	Amount          float64 `doc:"Extra projectiles for every weapon." range:"0,1000"`
	ProjectileSpeed float64 `doc:"Multiplies the speed of projectiles." range:"0,100" default:"1"`
	Duration        float64 `doc:"Multiplies how long attacks last." range:"0,100" default:"1"`
	CritChance      float64 `doc:"The chance of a critical hit, from 0 to 1." range:"0,1"`
	CritDamage      float64 `doc:"Multiplies the damage of a critical hit." range:"0,1000" default:"1"`
	PickupRange     float64 `doc:"From how far gems fly to the player, in world units." range:"0,100000"`
	Growth          float64 `doc:"Multiplies XP gained." range:"0,1000000" default:"1"`
	Greed           float64 `doc:"Multiplies gold gained." range:"0,1000000" default:"1"`
	Luck            float64 `doc:"Multiplies the chance of each drop." range:"0,1000" default:"1"`
	Rerolls         float64 `doc:"How often in a run the cards can be drawn anew." range:"0,1000"`
	Skips           float64 `doc:"How often in a run the cards can be passed over." range:"0,1000"`
	Banishes        float64 `doc:"How often in a run a card can be put away for good." range:"0,1000"`
	Revives         float64 `doc:"How often in a run they get up again by themselves." range:"0,1000"`
	Lure            float64 `doc:"How strongly they draw enemies, beside a light's lure. At 0 they are hidden." range:"0,1000" default:"1"`
}

// Player is what all characters have in common.
type Player struct {
	PlayerStats
	Character           string  `doc:"Who is played when nobody is chosen." ref:"characters"`
	Dash                string  `doc:"The ability on the dash button." ref:"abilities"`
	WeaponSlots         int     `doc:"How many weapons cards will offer room for." range:"0,64"`
	UpgradeSlots        int     `doc:"How many upgrades cards will offer room for." range:"0,64"`
	InvulnerableSeconds float64 `doc:"How long a hit protects from the next." range:"0,3600"`
	MinDamage           float64 `doc:"The least that armor can bring a hit down to." range:"0,"`
	TalkRange           float32 `doc:"From how far people can be spoken to, in world units." range:"0,100000"`
	Spacing             float32 `doc:"How far apart players start, in world units." range:"0,10000"`
	Magnet              Magnet  `doc:"How gems move once they are in range."`
	Revive              Revive  `doc:"How a player who has fallen gets up again."`
	CatchUp             float64 `doc:"The share of the others' level that someone who joins starts with, from 0 to 1." range:"0,1"`
	MaxCompanions       int     `doc:"How many companions can come along at once." range:"0,64"`
	Extra
}

// Revive is how a player gets up again.
type Revive struct {
	Range   float32 `doc:"How near another player must stand, in world units." range:"0,100000"`
	Seconds float64 `doc:"For how long." range:"0,3600"`
	Health  float32 `doc:"The share of health that they get up with." range:"0.001,1" default:"1"`
	Actions []Part  `doc:"Done as they get up." part:"actions"`
}

// Trigger does something when something happens to a player.
type Trigger struct {
	ID      string  `doc:"A name that patches can find it by."`
	On      string  `doc:"What sets it off. \"second\" is each second, and \"step\" each third of one spent walking. \"crit\" is at most once a tick." enum:"kill,crit,hurt,dash,level_up,second,step" flags:"required"`
	Chance  float64 `doc:"From 0 to 1." range:"0,1" default:"1"`
	Actions []Part  `doc:"Done to the player; for a kill or a critical hit, at the place of it." part:"actions"`
}

// Magnet is the flight of a pickup to a player.
type Magnet struct {
	HopSpeed     float32 `doc:"How fast it first hops away, in world units a second." range:"0,100000"`
	Acceleration float32 `doc:"Speed gained towards the player each second." range:"1,1000000" default:"1"`
	Reach        float32 `doc:"How near any item must be to be picked up, in world units." range:"1,10000" default:"1"`
}

// Character is someone to play as.
type Character struct {
	Named
	Figure
	Weapons       []string        `doc:"The weapons they start with." ref:"weapons"`
	Items         []Stack         `doc:"The items they start with."`
	Ability       string          `doc:"Their active ability." ref:"abilities"`
	Modifiers     Table[Modifier] `doc:"How they differ from the values in player, by stat." keys:"stats"`
	Locked        bool            `doc:"If true, they are on offer only once an achievement has unlocked them."`
	Triggers      []Trigger       `doc:"What they do of their own accord."`
	ShotModifiers []Part          `doc:"What their weapons' shots have." part:"shot_modifiers"`
	WeaponSlots   *int            `doc:"How many weapons cards can give them, if not as many as player says." range:"0,100"`
	UpgradeSlots  *int            `doc:"The same for upgrades." range:"0,100"`
	MaxCompanions *int            `doc:"How many companions can come along while they play, if that is more than player says." range:"0,64"`
	Dash          string          `doc:"Their dash, if not that of player." ref:"abilities"`
	Aim           *string         `doc:"Where their weapons fire, in place of each one's own aim, unless that is anywhere." enum:"nearest,random,facing,pointer"`
}

// Stat declares a number that each player has.
type Stat struct {
	Named
	Start  float64  `doc:"Its value before modifiers. A stat that player has a field for takes it from there."`
	Min    *float64 `doc:"The least that modifiers can make it."`
	Max    *float64 `doc:"The most that modifiers can make it."`
	Format string   `doc:"How cards show it." enum:"number,percent" default:"number"`
	Gauge  *Gauge   `doc:"If given, the HUD shows it as a bar for each player."`
}

// StatNamed returns a stat by its full id, or one of the base game's by its short one. It may be nil.
func (c *Content) StatNamed(name string) *Stat {
	return cmp.Or(c.Stats.Get(name), c.Stats.Get(tree.Base+":"+name))
}

// StartOf returns what a character's stat is before anything else modifies it, and what it is for anyone.
func (c *Content) StartOf(def *Character, stat string) (own, common float64) {
	if declared := c.Stats.Get(stat); declared != nil {
		common = declared.Start
	}
	c.Player.EachStat(func(id string, start *float64, _, _ float64) {
		if id == stat {
			common = *start
		}
	})
	if m := def.Modifiers.Get(stat); m != nil {
		return (common + m.Flat) * max(100+m.Percent, 0) / 100, common
	}
	return common, common
}

// Gauge is how a stat shows as a bar.
type Gauge struct {
	Of    string `doc:"The stat that says how much fills the bar. While that is 0 for a player, they have no bar." ref:"stats" flags:"required"`
	Icon  string `doc:"The picture beside it." file:"picture"`
	Color Color  `doc:"Of the full part." default:"#ffffff"`
}

// Ability is something a player does at the press of a button.
type Ability struct {
	Named
	Icon     string  `doc:"Its picture in the HUD." file:"picture"`
	Cooldown float64 `doc:"Seconds until it can be used again." range:"0,1000000"`
	Actions  []Part  `doc:"What it does." part:"actions"`
}

// Upgrade is a passive card.
type Upgrade struct {
	Named
	Offer
	MaxLevel int `doc:"How often it can be taken." range:"1,1000000" default:"1"`
	Passive
}

// Passive is what an upgrade or a relic does for the player who holds it.
type Passive struct {
	Modifiers     Table[Modifier] `doc:"What it adds, by stat. Each level of an upgrade adds it again." keys:"stats"`
	OnTake        []Part          `doc:"Done each time it is taken." part:"actions"`
	Triggers      []Trigger       `doc:"What it does of its own accord. Each level of an upgrade adds its chance again."`
	ShotModifiers []Part          `doc:"What it adds to the shots of the player's weapons, for each level of an upgrade." part:"shot_modifiers"`
}

// Progression is how players grow.
type Progression struct {
	Stage            string  `doc:"The stage played when none is chosen." ref:"stages"`
	XPFirst          float64 `doc:"XP needed to leave level 1." range:"0.001," default:"1"`
	XPStep           float64 `doc:"How much more each level needs than the one before." range:"0,"`
	XPCurve          float64 `doc:"How much that step itself grows with each level." range:"0,"`
	XPItem           string  `doc:"The item that an enemy's xp drops as." ref:"items"`
	Cards            int     `doc:"Cards offered at each level." range:"0,8"`
	HeldWeaponWeight float64 `doc:"Multiplies the weight of the next level of a weapon that the player holds." range:"0,1000" default:"1"`
	PartnerWeight    float64 `doc:"Multiplies the weight of what the player lacks to evolve a weapon that they hold." range:"0,1000" default:"1"`
	PartySeconds     float64 `doc:"In company, the least time between two rounds of cards. Levels gained meanwhile are chosen together. The action level_up does not wait." range:"0,3600"`
	SpareCards       []Stack `doc:"Offered when there is nothing left to improve."`
	MaxPickups       int     `doc:"With more than this lying about, items that merge are gathered into piles." range:"1,100000" default:"1"`
	DropSpread       float32 `doc:"How far loot scatters, in world units." range:"0,10000"`
	Difficulty       string  `doc:"The difficulty played when none is chosen." ref:"difficulty"`
	OnSkip           []Part  `doc:"Done for a player who passes the cards over." part:"actions"`
	EarnsAfter       float64 `doc:"Seconds of play after which a night that is lost counts, and brings gold and achievements home." range:"0,3600"`
	IdleSeconds      float64 `doc:"With nobody at the controls for longer than this, time does not count as play." range:"0,3600"`
	SampleSeconds    float64 `doc:"Seconds between the columns of the graph at the end." range:"0.1,3600" default:"1"`
	Extra
}

// XPToLeave returns the XP that takes a player from this level to the next.
func (p *Progression) XPToLeave(level int) float64 {
	n := float64(level - 1)
	return p.XPFirst + float64(p.XPStep*n) + float64(p.XPCurve*n*(n-1)/2) // unfused, for the same bits on every processor
}

// EachStat calls visit with the id of each stat, its value to read or set, and its limits.
func (s *PlayerStats) EachStat(visit func(id string, value *float64, low, high float64)) {
	values := reflect.ValueOf(s).Elem()
	for i, f := range playerStats.Fields {
		visit(playerStatIDs[i], values.Field(i).Addr().Interface().(*float64), f.Type.Min, f.Type.Max)
	}
}

// IsPlayerStat reports whether a stat is one of PlayerStats, and not only scripts'.
func IsPlayerStat(id string) bool { return slices.Contains(playerStatIDs, id) }

var (
	playerStats   = TypeOf[PlayerStats]()
	playerStatIDs = func() (ids []string) {
		for _, f := range playerStats.Fields {
			ids = append(ids, tree.Base+":"+f.Name)
		}
		return ids
	}()
)
