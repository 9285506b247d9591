package data

import (
	"cmp"
	"math"
	"slices"
)

// Fork is one side of a choice on a weapon's way up. Those with the same weapon and level are offered together.
type Fork struct {
	Named
	Icon   string `doc:"Its picture." file:"picture"`
	Weapon string `doc:"The weapon that it changes. Its evolution keeps the change; a fusion does not." ref:"weapons" flags:"required"`
	Level  int    `doc:"The weapon's level at which it is offered, beside the others of that weapon and level." range:"1,1000" flags:"required"`
	WeaponChange
	Evolved *EvolvedChange `doc:"What it does instead, once the weapon has evolved."`
}

// EvolvedChange is what a fork does to its weapon's evolution.
type EvolvedChange struct {
	WeaponChange
	Extra
}

// WeaponChange is what a fork does to a weapon. What it leaves out stays as it is.
type WeaponChange struct {
	Adds          WeaponLevel   `doc:"Added to the weapon's numbers, as by a level."`
	Times         WeaponFactors `doc:"Then multiplies them."`
	Tags          []string      `doc:"Added to the weapon's."`
	ShotModifiers []Part        `doc:"Added to the weapon's." part:"shot_modifiers"`
	OnHit         []Part        `doc:"Added to the weapon's." part:"actions"`
	OnFire        []Part        `doc:"Added to the weapon's." part:"actions"`
	Behaviour     Part          `doc:"Replaces the weapon's." part:"behaviours" alias:"behavior"`
	Range         *float32      `doc:"Replaces the weapon's." range:"0,100000"`
	Aim           *string       `doc:"Replaces the weapon's." enum:"nearest,random,facing,anywhere,pointer"`
	Walls         *string       `doc:"Replaces the weapon's." enum:"stage,stop,pass"`
	Sprite        *Sprite       `doc:"Replaces the weapon's."`
	Light         *Light        `doc:"Replaces the weapon's."`
	FireEffect    *string       `doc:"Replaces the weapon's." ref:"effects"`
	LandEffect    *string       `doc:"Replaces the weapon's." ref:"effects"`
}

// WeaponFactors multiply a weapon's numbers.
type WeaponFactors struct {
	Damage    float32 `doc:"Multiplies its damage." range:"0,100" default:"1"`
	Cooldown  float32 `doc:"Multiplies the seconds between its attacks." range:"0,100" default:"1"`
	Amount    float32 `doc:"Multiplies its projectiles, rounding up." range:"0,100" default:"1"`
	Area      float32 `doc:"Multiplies its radius." range:"0,100" default:"1"`
	Speed     float32 `doc:"Multiplies its speed." range:"0,100" default:"1"`
	Duration  float32 `doc:"Multiplies its seconds." range:"0,100" default:"1"`
	Pierce    float32 `doc:"Multiplies its pierce, rounding up." range:"0,100" default:"1"`
	Knockback float32 `doc:"Multiplies its knockback; below 0 it pulls." range:"-100,100" default:"1"`
}

// With returns a copy of the weapon that a fork has changed.
func (w *Weapon) With(fork *Fork) *Weapon {
	change := &fork.WeaponChange
	if fork.Weapon != w.ID && fork.Evolved != nil {
		change = &fork.Evolved.WeaponChange
	}
	forked := *w
	forked.key, forked.changes = w.Key()+" "+fork.ID, append(slices.Clip(w.changes), change)
	forked.Tags, forked.ShotModifiers = slices.Concat(w.Tags, change.Tags), slices.Concat(w.ShotModifiers, change.ShotModifiers)
	forked.OnHit, forked.OnFire = slices.Concat(w.OnHit, change.OnHit), slices.Concat(w.OnFire, change.OnFire)
	if change.Behaviour.Type != "" {
		forked.Behaviour = change.Behaviour
	}
	forked.Range, forked.Aim, forked.Walls = *cmp.Or(change.Range, &w.Range), *cmp.Or(change.Aim, &w.Aim), *cmp.Or(change.Walls, &w.Walls)
	forked.Sprite, forked.Light = *cmp.Or(change.Sprite, &w.Sprite), *cmp.Or(change.Light, &w.Light)
	forked.FireEffect, forked.LandEffect = *cmp.Or(change.FireEffect, &w.FireEffect), *cmp.Or(change.LandEffect, &w.LandEffect)
	return &forked
}

// Key is the weapon's id, followed by those of its forks, with spaces between.
func (w *Weapon) Key() string { return cmp.Or(w.key, w.ID) }

// scale multiplies the numbers. However many forks do so, they stay within what the rules can bear.
func (n *WeaponNumbers) scale(by *WeaponFactors) {
	times := func(n, factor, most float32) float32 { return min(max(float32(n*factor), -most), most) }
	whole := func(n int, factor, most float32) int { return int(math.Ceil(float64(times(float32(n), factor, most)))) }
	n.Damage, n.Cooldown = times(n.Damage, by.Damage, 1e9), times(n.Cooldown, by.Cooldown, 1e6)
	n.Area, n.Speed, n.Duration = times(n.Area, by.Area, 1e4), times(n.Speed, by.Speed, 1e5), times(n.Duration, by.Duration, 3600)
	n.Amount, n.Pierce = whole(n.Amount, by.Amount, 1000), whole(n.Pierce, by.Pierce, 1e6)
	n.Knockback = times(n.Knockback, by.Knockback, 1e4)
}
