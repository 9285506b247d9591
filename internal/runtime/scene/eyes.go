package scene

import (
	"image"
	"image/color"
)

// figure is one frame of a picture. Places count from its top left.
type figure struct {
	img   *image.RGBA
	frame image.Rectangle
}

// at returns no colour outside the frame.
func (f figure) at(x, y int) color.RGBA {
	if p := f.frame.Min.Add(image.Pt(x, y)); p.In(f.frame) {
		return f.img.RGBAAt(p.X, p.Y)
	}
	return color.RGBA{}
}

func (f figure) solid(x, y int) bool { return f.at(x, y).A >= 0x80 }

// shape returns the box round all that is solid.
func (f figure) shape() (box image.Rectangle) {
	for y := range f.frame.Dy() {
		for x := range f.frame.Dx() {
			if f.solid(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func difference(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return gap(a.R, b.R) + gap(a.G, b.G) + gap(a.B, b.B) + gap(a.A, b.A)
}

// spot returns how much a pixel stands out as the top left of a small spot within the figure, or 0.
func (f figure) spot(x, y int) int {
	const largest = 3
	c, w, h := f.at(x, y), 1, 1
	for w <= largest && f.at(x+w, y) == c {
		w++
	}
	for h <= largest && f.at(x, y+h) == c {
		h++
	}
	if !f.solid(x, y) || max(w, h) > largest {
		return 0
	}
	sum, least := 0, 1<<10
	for _, p := range [...]image.Point{{x - 1, y}, {x + w, y}, {x, y - 1}, {x, y + h}} {
		if !f.solid(p.X, p.Y) {
			return 0
		}
		gap := difference(c, f.at(p.X, p.Y))
		sum, least = sum+gap, min(least, gap)
	}
	return min(least*8, sum+least)
}

// findEyes returns the most striking two like spots that lie side by side, or else the most striking one.
// With none, it puts two a third of the way down.
func (f figure) findEyes() []image.Point {
	const mostSearched, faintest, rare = 128 * 128, 250, 4
	box := f.shape()
	middle := image.Pt((box.Min.X+box.Max.X)/2, box.Min.Y+box.Dy()/3)
	apart := max(box.Dx()/8, 1)
	eyes, best := []image.Point{middle.Sub(image.Pt(apart, 0)), middle.Add(image.Pt(apart, 0))}, faintest
	if box.Dx()*box.Dy() > mostSearched {
		return eyes
	}
	uses := map[color.RGBA]int{}
	for n := range box.Dx() * box.Dy() {
		uses[f.at(box.Min.X+n%box.Dx(), box.Min.Y+n/box.Dx())]++
	}
	for y := box.Min.Y; y < box.Max.Y-box.Dy()/4; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			// Eyes often have a colour of their own. Faces are high up, and on the right, which is the way that pictures face.
			worth := (1 - 0.6*float32(y-box.Min.Y)/float32(box.Dy())) * (1 + 0.3*float32(x-box.Min.X)/float32(box.Dx()))
			if uses[f.at(x, y)] <= rare {
				worth *= 2.5
			}
			weigh := func(score int) int { return int(float32(score) * worth) }
			one := f.spot(x, y)
			if weigh(one) > best {
				eyes, best = []image.Point{{x, y}}, weigh(one)
			}
			for other := x + 2; one > 0 && other <= x+max(box.Dx()/3, 5); other++ {
				if score := weigh(3 * min(one, f.spot(other, y))); score > best && f.at(other, y) == f.at(x, y) {
					eyes, best = []image.Point{{x, y}, {other, y}}, score
				}
			}
		}
	}
	return eyes
}

// follow returns how far the part round some eyes has moved in another frame.
func (f figure) follow(eyes []image.Point, to figure) (shift image.Point) {
	const around = 2
	reach, least := min(max(f.frame.Dy()/4, 3), 8), 1<<30
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			sum := dx*dx + dy*dy
			for _, eye := range eyes {
				for y := eye.Y - around; y <= eye.Y+around && sum < least; y++ {
					for x := eye.X - around; x <= eye.X+around; x++ {
						sum += difference(f.at(x, y), to.at(x+dx, y+dy))
					}
				}
			}
			if sum < least {
				shift, least = image.Pt(dx, dy), sum
			}
		}
	}
	return shift
}
