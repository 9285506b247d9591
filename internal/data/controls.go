package data

import (
	"fmt"
	"slices"
	"strings"
)

// Controls binds keys and buttons to inputs.
type Controls struct {
	Bindings      Table[Binding] `doc:"What triggers each input. A mod can add inputs of its own, for hotkeys and for game.input."`
	DeadZone      float64        `doc:"How far a stick must lean before it counts, from 0 to 1." range:"0,0.95"`
	WalkByMouse   bool           `doc:"If true, holding \"point\" walks towards the pointer."`
	MouseReach    float32        `doc:"Walking by mouse stops this near to the pointer, in world units." range:"1,1000" default:"1"`
	AimSeconds    float64        `doc:"For how long after the mouse was last used its player counts as aiming." range:"0,3600"`
	StickReach    float32        `doc:"How far from a player the right stick points, in world units." range:"1,2000" default:"1"`
	RepeatDelay   float64        `doc:"Seconds that a direction is held in a menu before it repeats." range:"0.02,10" default:"1"`
	RepeatEvery   float64        `doc:"Seconds between those repeats." range:"0.02,10" default:"1"`
	RebindSeconds float64        `doc:"How long the Controls screen waits for a new key." range:"1,600" default:"5"`
	Touch         Touch          `doc:"How fingers are read. Their buttons are widgets of the screen touch."`
	Extra
}

// Touch says how fingers are read. Its distances are in screen units.
type Touch struct {
	StickZone   [2]float32 `doc:"A finger between these distances from the view's left edge is the stick." range:"-10000,10000"`
	StickRadius float32    `doc:"How far the stick leans for full speed; farther, it is pulled along." range:"1,1000" default:"1"`
	TapReach    float32    `doc:"A finger that has moved farther no longer taps: it drags a list, or aims." range:"1,1000" default:"1"`
	Slack       float32    `doc:"By how much a finger may miss a button." range:"0,1000"`
	Finger      float32    `doc:"The value finger, which screens use as the size of small buttons." range:"1,1000" default:"1"`
	AimSeconds  float64    `doc:"For how long an aim lasts after its finger has lifted." range:"0,60"`
}

// Binding lists what triggers one input.
type Binding struct {
	Keys    []string `doc:"Keys, by their place on a US keyboard." enum:"$keys"`
	Mouse   []string `doc:"Mouse buttons." enum:"left,right,middle,back,forward"`
	Gamepad []string `doc:"Gamepad buttons, named as on an Xbox pad." enum:"$buttons"`
	Name    Text     `doc:"With a name, players can rebind it in the settings."`
	Yields  bool     `doc:"If true, it leaves a key to any other input that has it too, unless the player has chosen it for this one."`
	Latches bool     `doc:"If true, and it is held as a menu opens, it stays held until the player presses it and lets go again."`
	Quick   bool     `doc:"If true, the HUD has a quick slot for it, and it uses the item in that."`
}

// QuickSlots names the inputs that use items.
func (c *Controls) QuickSlots() []string {
	return slices.DeleteFunc(slices.Clone(c.Bindings.Keys), func(name string) bool { return !c.Bindings.Get(name).Quick })
}

// WithoutModsChord names, for messages, the fixed keys that go on without mods. No binding has a say in them.
const WithoutModsChord = "Ctrl+Shift+F8 (on a gamepad, LB+RB+Back+Start)"

// MouseButtons names the buttons of a mouse, in their order.
var MouseButtons = strings.Fields("left middle right back forward")

// GamepadButtons names the buttons of the standard gamepad layout, in its order.
var GamepadButtons = strings.Fields("A B X Y LB RB LT RT Back Start LS RS Up Down Left Right Home")

// KeyNames lists the keys that can be bound.
var KeyNames = func() []string {
	names := strings.Fields(`Up Down Left Right Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown
		Shift ShiftLeft ShiftRight Control ControlLeft ControlRight Alt AltLeft AltRight CapsLock Pause
		Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote BracketLeft BracketRight NumpadEnter`)
	for letter := 'A'; letter <= 'Z'; letter++ {
		names = append(names, string(letter))
	}
	for digit := range 10 {
		names = append(names, fmt.Sprint(digit), fmt.Sprint("Numpad", digit))
	}
	for f := 1; f <= 12; f++ {
		names = append(names, fmt.Sprint("F", f))
	}
	return names
}()
