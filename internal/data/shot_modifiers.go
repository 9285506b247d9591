package data

import (
	"slices"

	"duskward/internal/data/tree"
)

// shotModifiers change every shot of the weapons that they are granted to, as it is launched.
var shotModifiers = []builtinPart{
	{SplitModifier{}, "At its first hit it throws off smaller copies of itself, which keep its other modifiers."},
	{HomeModifier{}, "It turns towards the nearest foe. An area or an orbit drifts there."},
	{BounceModifier{}, "After a hit it goes on to another foe. An area lands again on one."},
	{ReturnModifier{}, "When it is spent it flies back to its owner, through everything. An area lands once more, where its owner is."},
	{PierceModifier{}, "It passes through more foes, and a chain leaps farther. Areas hit all that they cover anyway."},
	{ChainModifier{}, "Its first hit leaps on from foe to foe."},
	{GrowModifier{}, "It grows as it goes. An area that hits only once has its full size at once."},
}

// ForWeapons is what every shot modifier has.
type ForWeapons struct {
	Tags []string `doc:"It applies only to weapons with one of these tags or behaviours; without any, to all."`
}

// The parameters of each shot modifier. Counts and rates add up over its levels and over all that grant it.
type (
	SplitModifier struct {
		ForWeapons
		Count       int     `doc:"How many copies." range:"0,100" default:"1"`
		Spread      float32 `doc:"Degrees between them." range:"0,360"`
		Damage      float32 `doc:"Their share of its damage." range:"0,100" default:"1"`
		Size        float32 `doc:"Their share of its size." range:"0,10" default:"1"`
		Generations int     `doc:"With 2, the copies split too, and so on." range:"1,8" default:"1"`
	}
	HomeModifier struct {
		ForWeapons
		Turn      float32 `doc:"Degrees a second." range:"0,100000"`
		Drift     float32 `doc:"World units a second, for what does not fly." range:"0,100000"`
		HeadStart float32 `doc:"Seconds of that which an area has at once, since most are gone in a moment." range:"0,10"`
	}
	BounceModifier struct {
		ForWeapons
		Count int     `doc:"How often." range:"0,1000" default:"1"`
		Range float32 `doc:"How far it looks for the next foe, in world units." range:"0,10000"`
	}
	ReturnModifier struct {
		ForWeapons
		Damage float32 `doc:"Its share of its damage on the way back. One with recoil gains this share." range:"0.001,100" default:"1"`
	}
	PierceModifier struct {
		ForWeapons
		Count int `doc:"How many more." range:"0,1000000" default:"1"`
	}
	ChainModifier struct {
		ForWeapons
		Count   int     `doc:"How many leaps." range:"0,64" default:"1"`
		Range   float32 `doc:"How far it can leap, in world units." range:"0,10000"`
		Damage  float32 `doc:"Each leap's share of its damage." range:"0,100" default:"1"`
		Seconds float32 `doc:"How long a leap stays in view. It is drawn as feel.leap." range:"0,60"`
	}
	GrowModifier struct {
		ForWeapons
		Percent float32 `doc:"What it gains, in hundredths of its size." range:"0,10000"`
		Seconds float32 `doc:"How long that takes." range:"0,3600"`
	}
)

// Suits reports whether a shot modifier applies to a weapon.
func Suits(modifier *Part, weapon *Weapon) bool {
	tags := modifier.Values.Get("tags")
	return tags == nil || len(tags.Items) == 0 || slices.ContainsFunc(tags.Items, func(tag *tree.Node) bool {
		return tag.Text == weapon.Behaviour.Type || slices.Contains(weapon.Tags, tag.Text)
	})
}
