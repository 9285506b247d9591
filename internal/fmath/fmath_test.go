package fmath

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

type pair = func(x, y float64) float64

func first(f func(float64) float64) pair { return func(x, _ float64) float64 { return f(x) } }

// Ranges keep to where package math is itself accurate, and ulps allow for its error.
var functions = []struct {
	name         string
	ours, theirs pair
	low, high    float64
	ulps         float64
}{
	{"Sin", first(Sin), first(math.Sin), -100, 100, 2},
	{"Cos", first(Cos), first(math.Cos), -100, 100, 2},
	{"Tan", first(Tan), first(math.Tan), -1.5, 1.5, 3},
	{"Asin", first(Asin), first(math.Asin), -0.9, 0.9, 3},
	{"Acos", first(Acos), first(math.Acos), -0.9, 0.5, 3},
	{"Atan", first(Atan), first(math.Atan), -5, 5, 2},
	{"Atan2", Atan2, math.Atan2, -9, 9, 2},
	{"Sinh", first(Sinh), first(math.Sinh), -30, 30, 3},
	{"Cosh", first(Cosh), first(math.Cosh), -30, 30, 3},
	{"Tanh", first(Tanh), first(math.Tanh), -30, 30, 3},
	{"Exp", first(Exp), first(math.Exp), -700, 700, 2},
	{"Log", first(Log), first(math.Log), 0, 4, 2},
	{"Log10", first(Log10), first(math.Log10), 2, 1e6, 3},
	{"Pow", Pow, math.Pow, 0, 3, 6},
	{"Hypot", Hypot, math.Hypot, -1e3, 1e3, 2},
}

func near(got, want, ulps float64) bool {
	if want == 0 || math.IsInf(want, 0) || math.IsNaN(want) {
		return fmt.Sprint(got) == fmt.Sprint(want)
	}
	size := math.Abs(want)
	return math.Abs(got-want) <= ulps*(size-math.Nextafter(size, 0))
}

func TestAgreesWithPackageMath(t *testing.T) {
	special := []float64{0, math.Copysign(0, -1), 1, -1, 0.5, -0.5, 2, -2, 3, -3, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, f := range functions {
		check := func(x, y float64) {
			if got, want := f.ours(x, y), f.theirs(x, y); !near(got, want, f.ulps) {
				t.Fatalf("%s(%v, %v) = %v, want %v", f.name, x, y, got, want)
			}
		}
		r := rand.New(rand.NewPCG(1, 2))
		for range 20_000 {
			check(f.low+mul(r.Float64(), f.high-f.low), f.low+mul(r.Float64(), f.high-f.low))
		}
		for _, x := range special {
			for _, y := range special {
				check(x, y)
			}
		}
	}
}

func TestExactWhereExpected(t *testing.T) {
	for i, c := range [][2]float64{
		{Pow(2, 0.5), math.Sqrt2}, {Pow(8, 1.0/3), 2}, {Pow(4, 1.5), 8}, {Pow(2, -1074), 5e-324}, {Pow(-2, 1023), -0x1p1023},
		{Pow(2, 1024), math.Inf(1)}, {Pow(3, 33), 5559060566555523}, {Exp(1), math.E}, {Log(math.E), 1}, {Log(2), math.Ln2},
		{Sin(math.Pi / 2), 1}, {Cos(math.Pi), -1}, {Sin(math.Pi), 1.2246467991473532e-16}, {Sin(1e22), -0.8522008497671888},
		{Cos(math.MaxFloat64), -0.9999876894265599}, {Atan2(1, 1), math.Pi / 4}, {Atan2(0, -1), math.Pi}, {Acos(-1), math.Pi},
		{Asin(1), math.Pi / 2}, {Hypot(3, 4), 5}, {Hypot(0x3p900, 0x4p900), 0x5p900}, {Hypot(0x3p-1074, 0x4p-1074), 0x5p-1074},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
	for n := -300; n <= 300; n++ {
		want, _ := strconv.ParseFloat(fmt.Sprint("1e", n), 64)
		if power, log := Pow(10, float64(n)), Log10(want); power != want || log != float64(n) {
			t.Errorf("10^%d = %v, and the logarithm is %v", n, power, log)
		}
	}
}

// Run this with GOAMD64=v3, on arm64 and on js/wasm too. A new hash changes every replay.
func TestTheSameBitsEverywhere(t *testing.T) {
	r, hash := rand.New(rand.NewPCG(3, 4)), uint64(0)
	for _, f := range functions {
		for range 10_000 {
			usual := f.ours(f.low+mul(r.Float64(), f.high-f.low), f.low+mul(r.Float64(), f.high-f.low))
			wild := f.ours(math.Float64frombits(r.Uint64()), math.Float64frombits(r.Uint64()))
			for _, x := range []float64{usual, wild} {
				hash = (hash ^ hash>>32 ^ math.Float64bits(x)) * 0x9e3779b97f4a7c15
			}
		}
	}
	if want := uint64(0x2703330e488934a0); hash != want {
		t.Errorf("the hash is %#x, want %#x", hash, want)
	}
}

var sink float64

func BenchmarkFunctions(b *testing.B) {
	run := func(name string, f pair, low, high float64) {
		var inputs [4096]float64
		for i := range inputs {
			inputs[i] = low + rand.Float64()*(high-low)
		}
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				sink = f(inputs[i%len(inputs)], inputs[(i+1)%len(inputs)])
			}
		})
	}
	for _, f := range functions {
		run(f.name, f.ours, f.low, f.high)
		run("math."+f.name, f.theirs, f.low, f.high)
	}
}
