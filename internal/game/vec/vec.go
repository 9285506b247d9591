// Package vec holds all the vector and trigonometric maths of the rules, so that it can be made
// identical across processors in one place.
//
// On arm64 and newer amd64 the compiler fuses a*b + c into one instruction that rounds differently, even across
// statements and inlined calls. A conversion such as float32(a*b) forbids that, which is why the rules have
// conversions that seem to do nothing. TestTheRulesHaveNoFusedArithmetic names each line that lacks one.
package vec

import (
	"math"

	"duskward/internal/fmath"
)

// V is a point or a direction, in world units. Y grows downwards.
type V struct{ X, Y float32 }

// Far bounds every coordinate: beyond it a float32 is too coarse to move in.
const Far = 1e6

// Turn is a full circle in radians, and Degree is one degree.
const (
	Turn   = 2 * math.Pi
	Degree = math.Pi / 180
)

// Add returns v + o.
func (v V) Add(o V) V { return V{v.X + o.X, v.Y + o.Y} }

// Sub returns v - o.
func (v V) Sub(o V) V { return V{v.X - o.X, v.Y - o.Y} }

// Scale returns v × k.
func (v V) Scale(k float32) V { return V{float32(v.X * k), float32(v.Y * k)} }

// Dot returns the dot product.
func (v V) Dot(o V) float32 { return float32(v.X*o.X) + float32(v.Y*o.Y) }

// Len2 returns the square of the length.
func (v V) Len2() float32 { return v.Dot(v) }

// Len returns the length.
func (v V) Len() float32 { return Sqrt(v.Len2()) }

// Perp returns v turned by a quarter.
func (v V) Perp() V { return V{-v.Y, v.X} }

// Unit returns v at length 1, or zero if v is.
func (v V) Unit() V {
	if length := v.Len(); length > 0 {
		return v.Scale(1 / length)
	}
	return V{}
}

// Cardinal returns the nearest of right, left, up and down.
func (v V) Cardinal() V {
	if v.X*v.X >= v.Y*v.Y {
		return V{X: v.X}.Unit()
	}
	return V{Y: v.Y}.Unit()
}

// Limit returns v, shortened if it is longer than length.
func (v V) Limit(length float32) V {
	if v.Len2() > length*length {
		return v.Unit().Scale(length)
	}
	return v
}

// Within reports whether o is no farther from v than distance.
func (v V) Within(o V, distance float32) bool { return v.Sub(o).Len2() <= distance*distance }

// Clamp returns the nearest point in the box from low to high.
func (v V) Clamp(low, high V) V { return V{Clamp(v.X, low.X, high.X), Clamp(v.Y, low.Y, high.Y)} }

// Bounded returns the nearest point within Far.
func (v V) Bounded() V { return V{Clamp(v.X, -Far, Far), Clamp(v.Y, -Far, Far)} }

// Clamp returns the nearest number from low to high, and low for NaN.
func Clamp(x, low, high float32) float32 {
	if x > high {
		return high
	}
	if x >= low {
		return x
	}
	return low
}

// Angle returns v's direction in radians: 0 is right, and a quarter turn is down.
// Adding 0 makes -0 into 0, as a save does.
func (v V) Angle() float32 { return float32(fmath.Atan2(float64(v.Y+0), float64(v.X+0))) }

// Polar returns the vector of this direction and length.
func Polar(angle, length float32) V {
	sin, cos := fmath.Sincos(float64(angle))
	return V{float32(cos), float32(sin)}.Scale(length)
}

// AngleBetween returns the shortest turn from one direction to another.
func AngleBetween(from, to float32) float32 {
	return float32(math.Remainder(float64(to-from), Turn))
}

// ToSegment returns the square of the distance from p to the segment from a to b.
func ToSegment(p, a, b V) float32 {
	along, to := b.Sub(a), p.Sub(a)
	if length2 := along.Len2(); length2 > 0 {
		to = to.Sub(along.Scale(Clamp(to.Dot(along)/length2, 0, 1)))
	}
	return to.Len2()
}

// Sqrt returns the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Sin returns the sine.
func Sin(angle float32) float32 { return float32(fmath.Sin(float64(angle))) }
