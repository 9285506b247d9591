package data

import "duskward/internal/data/tree"

// PlayerMarks is what sets the players apart.
type PlayerMarks struct {
	Colors     []Color `doc:"Of each player's ring, rim, number and bars, in the order of joining."`
	Dye        bool    `doc:"If true, whoever plays the same character as an earlier player wears their own colour in place of its main one."`
	Crowd      int     `doc:"With this many enemies on screen, even a lone player is marked in full." range:"1,1000000" default:"300"`
	Pile       int     `doc:"The same for enemies close round them." range:"1,1000000" default:"20"`
	SmallLight float32 `doc:"They are also marked in the dark while their light's radius is less than this, and in full from half of it." range:"1,4096" default:"1"`
	Halo       Halo    `doc:"The dark patch round a player in a crowd."`
	CrowdTint  Color   `doc:"What a full crowd is multiplied by, so that it stands back." default:"#ffffff"`
}

// Color returns that of the player in a seat, which counts from 0.
func (m *PlayerMarks) Color(seat int) Color {
	if len(m.Colors) == 0 {
		return Color{}
	}
	return m.Colors[max(seat, 0)%len(m.Colors)]
}

// Halo is a soft patch behind something.
type Halo struct {
	Color Color   `doc:"Its colour in the middle."`
	Size  float32 `doc:"How many times as wide as the sprite it is." range:"0,20"`
}

// Trail is the images that a dash leaves behind.
type Trail struct {
	Color   Color   `doc:"What they are multiplied by; they are added light."`
	Seconds float32 `doc:"How long each lasts." range:"0,2"`
	Every   float64 `doc:"Seconds from one to the next." range:"0,2"`
}

// Glow is how added light shines.
type Glow struct {
	Opacity  float32 `doc:"The most that attacks can brighten what is behind them, however many overlap." range:"0,1" default:"1"`
	Cover    float32 `doc:"How far attacks also hide what is behind them, which keeps their colours on lit ground." range:"0,1"`
	FullSize float32 `doc:"Area attacks wider than this, in art pixels, are fainter the wider they are; 0 leaves them be." range:"0,4096"`
	Bloom    float32 `doc:"How strongly the result of the passes on \"glow\" is added." range:"0,1"`
}

// Signals says when the values that shaders are given rise.
type Signals struct {
	DangerBelow float32 `doc:"The share of health below which Danger rises from 0 to 1." range:"0,1"`
	DawnHours   float32 `doc:"The hours before the night's end over which Dawn rises to 1. It falls as fast after it." range:"0,24"`
	EaseSeconds float32 `doc:"About how long Danger, Boss and Won take to follow a change." range:"0,60"`
}

// Pass is one run of a shader over the picture.
type Pass struct {
	Shader   string            `doc:"The Kage file." file:"shader" flags:"required,short"`
	On       string            `doc:"What it works on: the bare ground, which it is to light; a small copy of the added light; the world beneath players, numbers and threats; or all of the world." enum:"light,glow,world,all" default:"all"`
	Order    int               `doc:"Lower ones run first; equal ones keep the order of writing."`
	When     string            `doc:"It is skipped while this is 0, which saves its cost." enum:"always,dawn,danger,boss,won" default:"always"`
	Uniforms Table[*tree.Node] `doc:"Values for its uniforms: numbers, true or false, colours, or lists of these."`
}

// Hint teaches one control.
type Hint struct {
	Label   string   `doc:"What it says." keyof:"ui.labels" flags:"required"`
	Inputs  []string `doc:"The inputs whose keys it shows. It goes soon after one is used." keyof:"input.bindings"`
	Stick   string   `doc:"Shown in place of their buttons on a gamepad." keyof:"ui.labels"`
	When    string   `doc:"A flag that it waits for, while later hints go ahead."`
	Until   string   `doc:"A flag that says that it has been followed, in place of its inputs. It is taught on every night until that is set."`
	Wait    float64  `doc:"Seconds of quiet before it." range:"0,3600"`
	Seconds float64  `doc:"The longest that it stays." range:"0,3600" default:"8"`
	Linger  float64  `doc:"How long it stays once it has been followed." range:"0,60" default:"1"`
}

// Entrance is how a widget comes in. It moves only the picture: a button can be pressed where it will stand.
type Entrance struct {
	Seconds float32    `doc:"How long it takes to fade in." range:"0,60" flags:"short"`
	Delay   float32    `doc:"Seconds before it starts." range:"0,60"`
	Stagger float32    `doc:"Seconds more for each copy of a repeated widget." range:"0,60"`
	From    [2]float32 `doc:"Where it slides in from, right and down." range:"-10000,10000"`
	Stay    *float32   `doc:"If given, it fades away again after this many seconds." range:"0,3600"`
	Fade    float32    `doc:"How long that takes." range:"0,60"`
}

// Wave is a motion that repeats.
type Wave struct {
	Seconds float32    `doc:"How long one swing there and back takes." range:"0.01,3600" default:"2"`
	By      [2]float32 `doc:"How far it swings, right and down." range:"-10000,10000"`
	Dim     float32    `doc:"How much opacity it loses at the far end, from 0 to 1." range:"0,1"`
}
