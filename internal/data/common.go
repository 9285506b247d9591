package data

import (
	"strings"
	"unicode"

	"duskward/internal/data/schema"
	"duskward/internal/data/tree"
)

// The value types that definitions are made of.
type (
	Text         = schema.Text
	Color        = schema.Color
	Part         = schema.Part
	Table[T any] = schema.Table[T]
)

// UnitsPerPixel is the size of an art pixel in world units.
const UnitsPerPixel = 2

// The size of the view, in world units. Screens are laid out in the same units.
const (
	ViewWidth  = 1280
	ViewHeight = 720
)

// Extra is the room that every entry and file leaves for mods.
type Extra struct {
	Custom *tree.Node `doc:"Anything a mod likes. It merges, reloads and reaches Lua like every other field."`
}

// Entry is what everything with an id has.
type Entry struct {
	ID string
	Extra
}

func (e *Entry) identify(id string) { e.ID = id }

// Named is an entry that players see by name.
type Named struct {
	Entry
	DisplayName Text `doc:"The name that players see. Without one, it is made from the id." alias:"name"`
	Description Text `doc:"A line about it, for cards and lists."`
}

func (n *Named) identify(id string) {
	n.ID = id
	if n.DisplayName == "" {
		_, name, _ := strings.Cut(id, ":")
		letters := []rune(strings.ReplaceAll(name, "_", " "))
		letters[0] = unicode.ToUpper(letters[0])
		n.DisplayName = Text(letters)
	}
}

// Sprite says how something is drawn.
type Sprite struct {
	Sheet     string  `doc:"The picture, such as \"Sprites/enemies/slime.png\"." file:"picture" flags:"short"`
	Animation string  `doc:"The animation to play. Players switch to \"idle\" while they stand."`
	Scale     float32 `doc:"How large it is drawn; 1 is as painted." range:"0.01,64" default:"1"`
	Tint      Color   `doc:"A colour that the picture is multiplied by." default:"#ffffff"`
}

// Collider is the box, within a sprite's frame, that touches and is hit.
type Collider struct {
	Width  float32     `doc:"In art pixels." range:"0,2048"`
	Height float32     `doc:"In art pixels." range:"0,2048"`
	Offset *[2]float32 `doc:"From the frame's top left corner, in art pixels. Without it the box stands in the middle of the bottom edge." range:"-4096,4096"`
}

// Figure is how something that stands in the world looks, and the room that it takes.
type Figure struct {
	Sprite   Sprite   `doc:"How it is drawn."`
	Collider Collider `doc:"Where in the sprite it touches and can be hit. It grows with the sprite's scale."`
	Light    Light    `doc:"The light that it gives."`
}

// Radius is that of the circle that the rules use for the collider, in world units.
func (f *Figure) Radius() float32 {
	// The conversions forbid fused multiply-adds, which round differently on some processors.
	pixels := float32((f.Collider.Width + f.Collider.Height) / 4)
	return float32(pixels * UnitsPerPixel * f.Sprite.Scale)
}

// Modifier changes a stat: (value + flat) × (1 + percent / 100), with all modifiers summed first.
type Modifier struct {
	Flat    float64 `doc:"Added to the stat." flags:"short"`
	Percent float64 `doc:"Added to the stat in hundredths of it."`
}

// Stack is a number of one item.
type Stack struct {
	Item  string `doc:"The item." ref:"items" flags:"required,short" alias:"id,item_id"`
	Count int    `doc:"How many." range:"1,1000000" default:"1" alias:"amount,quantity"`
}

// Offer says whether and how often level-up cards show something.
type Offer struct {
	Icon   string  `doc:"Its picture on cards and in the HUD." file:"picture"`
	Locked bool    `doc:"If true, cards offer it only once an achievement has unlocked it. It can still be given."`
	Weight float64 `doc:"How often cards offer it, compared with the others." range:"0," default:"1"`
}
