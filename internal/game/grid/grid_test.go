package grid

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game/vec"
)

func drawPoint(t *rapid.T, spread float32) vec.V {
	return vec.V{X: rapid.Float32Range(-spread, spread).Draw(t, "x"), Y: rapid.Float32Range(-spread, spread).Draw(t, "y")}
}

func TestTouchingFindsWhatLookingAtAllWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spread := rapid.SampledFrom([]float32{30, 700, 90_000}).Draw(t, "spread")
		circles := make([]Circle, rapid.IntRange(0, 200).Draw(t, "count"))
		for i := range circles {
			circles[i] = Circle{drawPoint(t, spread), rapid.SampledFrom([]float32{0, 6, 13, 90}).Draw(t, "radius"), int32(i)}
		}
		var g Grid
		g.Build(circles, 13)
		at, radius := drawPoint(t, spread), rapid.Float32Range(0, 2*spread).Draw(t, "reach")
		got, want := g.Touching(nil, at, radius), appendTouching(nil, circles, at, radius)
		slices.SortFunc(got, func(a, b Circle) int { return int(a.Slot - b.Slot) })
		if !slices.Equal(got, want) {
			t.Fatalf("found %d, want %d", len(got), len(want))
		}
	})
}

func TestSeparateMovesTwoOutOfEachOtherWhereverTheyAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := drawPoint(t, 2000)
		pair := []Circle{{at, 10, 0}, {at.Add(vec.Polar(rapid.Float32Range(0, vec.Turn).Draw(t, "angle"), 12)), 10, 1}}
		var g Grid
		g.Build(pair, 10)
		push := g.Separate()
		if apart := pair[0].Pos.Add(push[0]).Sub(pair[1].Pos.Add(push[1])).Len(); apart < 19.99 || apart > 20.01 {
			t.Fatalf("they end %v apart, want 20", apart)
		}
	})
}

func TestAPileOnOneSpotScattersAndALargeBodyStands(t *testing.T) {
	circles := []Circle{{Radius: 80}}
	for slot := range int32(500) {
		circles = append(circles, Circle{Radius: 6, Slot: slot + 1})
	}
	var g Grid
	g.Build(circles, 6)
	push := g.Separate()
	var sum vec.V
	for _, p := range push[1:] {
		sum = sum.Add(p.Unit())
		if p == (vec.V{}) {
			t.Fatal("one is not pushed")
		}
	}
	if sum.Len() > 25 || push[0] != (vec.V{}) {
		t.Errorf("the pile leans by %v, and the large one is pushed by %v", sum, push[0])
	}
}
