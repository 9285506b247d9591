package data

import "strconv"

// Light is a pool of light on the ground.
type Light struct {
	Radius  float32 `doc:"In world units; 0 gives no light." range:"0,4096"`
	Color   Color   `doc:"Its colour. The opacity is its strength: from daynight.lit_from on, the ground in it counts as lit." default:"#ffffff"`
	Flicker float32 `doc:"How much it wavers, from 0 to 1." range:"0,1"`
	Lure    float32 `doc:"How strongly it draws enemies, if it makes ground lit. A player has the stat lure instead, which starts at 1." range:"0,1000"`
}

// Exposure is what light, or the lack of it, does to an enemy.
type Exposure struct {
	Speed       float32 `doc:"Multiplies its speed." range:"0,100" default:"1"`
	Damage      float32 `doc:"Multiplies the damage of its touch." range:"0,1000" default:"1"`
	DamageTaken float32 `doc:"Multiplies the damage that it takes." range:"0,1000" default:"1"`
}

// Shrouded returns how an unlit enemy is, in a dark of some depth.
func (e *Enemy) Shrouded(depth float32) Exposure {
	if depth > 1 {
		deep := e.InDark
		if deep.DamageTaken < e.InLight.DamageTaken {
			deep.DamageTaken /= depth
		}
		return deep
	}
	return Exposure{
		blend(e.InLight.Speed, e.InDark.Speed, depth), blend(e.InLight.Damage, e.InDark.Damage, depth),
		blend(e.InLight.DamageTaken, e.InDark.DamageTaken, depth),
	}
}

// blend is exact at both ends, and unfused.
func blend(from, to, share float32) float32 { return float32(from*(1-share)) + float32(to*share) }

// BetweenHours returns the values of the listed hours before and after a time, and how far it has come from the one to the other.
// Where no hour is listed, both are none.
func BetweenHours[T any](listed *Table[T], none T, hour int, fraction float32) (before, after T, share float32) {
	nearest := func(from, step int) (T, int) {
		for hours := range 24 {
			if value := listed.Get(strconv.Itoa((from + hours*step + 48) % 24)); value != nil {
				return *value, hours
			}
		}
		return none, 0
	}
	before, since := nearest(hour, -1)
	after, until := nearest(hour+1, 1)
	return before, after, (float32(since) + fraction) / float32(since+until+1)
}

// ShroudAt returns the depth of the dark at a time. It blends between the hours that have one.
func (d *Daynight) ShroudAt(hour int, fraction float64) float32 {
	before, after, share := BetweenHours(&d.Shroud, 0, hour, float32(fraction))
	if before == after {
		return max(before, 0)
	}
	return max(blend(before, after, share), 0)
}
