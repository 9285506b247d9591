package data

import "image"

// Anchor returns the point of a frame that stands at an entity's place, in pixels from its top left.
// An offset is measured on one picture, and means nothing on a reskin that has been resized.
func (c *Collider) Anchor(frame image.Rectangle, resized bool) [2]float32 {
	if c.Offset != nil && !resized {
		return [2]float32{c.Offset[0] + float32(c.Width/2), c.Offset[1] + float32(c.Height/2)}
	}
	return [2]float32{float32(frame.Dx()) / 2, float32(frame.Dy()) - float32(c.Height/2)}
}
