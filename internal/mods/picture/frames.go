package picture

import "image"

// Animation lists frames by their index. An FPS of 0 leaves the speed to the caller.
type Animation struct {
	Frames []int
	FPS    float64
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
	if frame.X < 1 || frame.Y < 1 || (size.X/frame.X)*(size.Y/frame.Y) > MaxFrames {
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

// Sequence returns the indexes from first to last, both included.
func Sequence(first, last int) []int {
	indexes := make([]int, last-first+1)
	for i := range indexes {
		indexes[i] = first + i
	}
	return indexes
}
