package runtime

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheWindowFitsTheScreen(t *testing.T) {
	for screen, want := range map[image.Point]image.Point{
		{1024, 600}: {924, 520}, {1920, 1080}: {1280, 720}, {1280, 800}: {1280, 720}, {800, 1280}: {800, 450}, {}: {1280, 720},
	} {
		if got := image.Pt(windowSize(screen)); got != want {
			t.Errorf("on %v the window is %v, want %v", screen, got, want)
		}
	}
}

func TestThePictureTakesTheShapeOfTheWindow(t *testing.T) {
	for size, want := range map[image.Point]image.Point{
		{1920, 1080}: {1280, 720}, {1366, 768}: {1280, 720}, {924, 520}: {1280, 720}, {1920, 1200}: {1280, 800},
		{3440, 1440}: {1720, 720}, {9000, 100}: {2560, 720}, {100, 9000}: {1280, 1024}, {}: {1280, 720},
	} {
		if got := image.Pt(new(window).Layout(size.X, size.Y)); got != want {
			t.Errorf("in a window of %v the picture is %v, want %v", size, got, want)
		}
	}
}

func TestAPadWithNoLayoutHasItsHatAfterItsButtons(t *testing.T) {
	for _, c := range []struct {
		count, axes int
		down        []int
		want        []string
	}{
		{16, 4, []int{12}, []string{"Up"}},
		{16, 4, []int{13}, []string{"Right"}},
		{16, 4, []int{14}, []string{"Down"}},
		{16, 4, []int{15}, []string{"Left"}},
		{14, 2, []int{0, 9, 10, 11}, []string{"A", "Start", "Up", "Right"}},
		{24, 6, []int{12, 13, 14, 15, 23}, []string{"Home", "Left"}},
		{12, 3, []int{7, 10}, []string{"RT", "Down"}},
		{10, 2, []int{8, 9}, []string{"Back", "Start"}},
		{3, 3, []int{2}, []string{"X"}},
		{0, 3, nil, nil},
	} {
		pressed := make([]bool, c.count)
		for _, button := range c.down {
			pressed[button] = true
		}
		if got := rawButtons(pressed, c.axes); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

// hold gives an axis one reading for some ticks, and returns how far it leans in the last.
func hold(axis *rawAxis, value float64, ticks int) (lean float32) {
	for range ticks {
		*axis, lean = axis.next(value)
	}
	return lean
}

func TestPedalsDoNotWalkThePlayer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var pedal rawAxis
		rest := rapid.SampledFrom([]float64{-1, 1}).Draw(t, "rest")
		hold(&pedal, 0, rapid.IntRange(0, 10).Draw(t, "ticks before the first report"))
		for range 5 {
			if lean := hold(&pedal, rest, 30); lean != 0 {
				t.Fatalf("at rest it leans by %v", lean)
			}
			hold(&pedal, rapid.Float64Range(-1, 1).Draw(t, "pressed to"), rapid.IntRange(1, 100).Draw(t, "ticks"))
		}
	})
}

func TestAStickWithNoLayoutWalksThePlayer(t *testing.T) {
	var centred, held rawAxis
	hold(&centred, 0.1, 15)
	hold(&held, 1, 60)
	hold(&held, 0, 120)
	if a, b := hold(&centred, -1, 600), hold(&held, 0.5, 1); a != -1 || b != 0.5 {
		t.Errorf("a stick leans by %v, and one that was held when it was plugged in by %v", a, b)
	}
}
