package picture

import (
	"cmp"
	"image"
	"math"
	"sort"
)

// Animation lists frames by their index. An FPS of 0 leaves the speed to the caller.
type Animation struct {
	Frames []int
	// FPS is the mean, if the frames differ in length.
	FPS float64
	// Ends is nil if all frames are as long. Otherwise it holds the share of the animation that has run when each ends.
	Ends []float64
}

// Looping returns the index in Frames of what shows at a time. The speed is for an animation that has none.
func (a *Animation) Looping(seconds, fps float64) int {
	steps := seconds * cmp.Or(a.FPS, fps)
	if a.Ends == nil {
		return int(steps) % len(a.Frames)
	}
	_, share := math.Modf(steps / float64(len(a.Frames)))
	return a.Once(share)
}

// Once returns the index in Frames of what shows when a share of the animation has run.
func (a *Animation) Once(share float64) int {
	if a.Ends == nil {
		return min(max(int(share*float64(len(a.Frames))), 0), len(a.Frames)-1)
	}
	return sort.Search(len(a.Ends)-1, func(i int) bool { return a.Ends[i] > share })
}

// Strip cuts a picture into a row of square frames if its width allows, and else leaves it whole.
func Strip(size image.Point) []image.Rectangle {
	if size.X%size.Y != 0 {
		return Grid(size, size)
	}
	return Grid(size, image.Pt(size.Y, size.Y))
}

// Grid cuts a picture into frames of one size, row by row. It returns nil if none fits, or
// more than MaxFrames do.
func Grid(size, frame image.Point) []image.Rectangle {
	if GridCount(size, frame) == 0 {
		return nil
	}
	var frames []image.Rectangle
	for row := range size.Y / frame.Y {
		for column := range size.X / frame.X {
			corner := image.Pt(column*frame.X, row*frame.Y)
			frames = append(frames, image.Rectangle{corner, corner.Add(frame)})
		}
	}
	return frames
}

// GridCount returns how many frames Grid gives.
func GridCount(size, frame image.Point) int {
	if frame.X < 1 || frame.Y < 1 || (size.X/frame.X)*(size.Y/frame.Y) > MaxFrames {
		return 0
	}
	return (size.X / frame.X) * (size.Y / frame.Y)
}

// Sequence returns the indexes from first to last, both included.
func Sequence(first, last int) []int {
	indexes := make([]int, last-first+1)
	for i := range indexes {
		indexes[i] = first + i
	}
	return indexes
}
