package runtime

import (
	"image"
	"slices"
	"strings"
	"testing"

	"duskward/internal/ui/widget"
)

func TestOnlyTextBeneathFarTooMuchOtherTextIsLeftOut(t *testing.T) {
	lines := func(count int, y float32) []widget.Op {
		return slices.Repeat([]widget.Op{{Rect: widget.Rect{Y: y, W: 1280, H: 10}, Text: strings.Repeat("i", 600)}}, count)
	}
	if first := firstTextShown(slices.Concat(lines(72, 0), lines(20_000, 5000)), image.Point{}); first != 0 {
		t.Errorf("a full screen is drawn from line %d", first)
	}
	if drawn := 20_000 - firstTextShown(lines(20_000, 0), image.Point{}); drawn < 72 || drawn > 200 {
		t.Errorf("%d lines are drawn over each other", drawn)
	}
}
