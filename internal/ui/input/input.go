// Package input turns what is held on keyboard, mouse, touch screen and gamepads into the inputs that data names.
package input

import (
	"math"
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// Keyboard is the ID of the keyboard, the mouse and the touch screen, which are one device. No device has the ID Nothing.
const Keyboard, Nothing = -1, -2

// Device is the state of one device in one frame. Names are as in data.Binding.
type Device struct {
	ID                   int
	Keys, Mouse, Gamepad []string
	Stick, RightStick    vec.V
	// Touch names the inputs that fingers hold. Touched is set while any finger is down, and as the last lifts.
	Touch   []string
	Touched bool
}

// Key is a key, or a button of the mouse or a gamepad.
type Key struct {
	Kind Kind
	Name string
}

// Kind is the field of a data.Binding that lists a Key.
type Kind string

// The kinds.
const (
	OnKeyboard Kind = "keys"
	OnMouse    Kind = "mouse"
	OnGamepad  Kind = "gamepad"
	// OnTouch is named by the input that it gives, and cannot be bound.
	OnTouch Kind = "touch"
	// onStick is named by the input that its direction gives, and cannot be bound.
	onStick Kind = "stick"
)

// Of returns a binding's list of this kind. The binding may be nil.
func (k Kind) Of(binding *data.Binding) []string {
	switch {
	case binding == nil:
	case k == OnKeyboard:
		return binding.Keys
	case k == OnMouse:
		return binding.Mouse
	case k == OnGamepad:
		return binding.Gamepad
	}
	return nil
}

// In reports whether a binding has the key. The binding may be nil.
func (k Key) In(binding *data.Binding) bool { return slices.Contains(k.Kind.Of(binding), k.Name) }

// Tracker follows the devices from frame to frame.
type Tracker struct {
	// Serves, if set, says whether a key that is bound to an input counts for it just now.
	// stick is set for a device whose stick has been used, so that its D-pad is free.
	Serves func(input string, key Key, stick bool) bool
	// Last is the ID of the device that was used last, for prompts.
	Last int
	// ByMouse is set while the last thing pressed was a button of the mouse, and ByTouch while it was the screen.
	ByMouse, ByTouch bool
	// Unplugged lists the devices that have gone in this frame.
	Unplugged []int

	controls *data.Controls
	devices  []*device
}

type device struct {
	Device
	// held is kept by key and not by input, so that a key which changes its meaning while it is down is no new press.
	held      []press
	stickUsed bool
}

type press struct {
	Key
	// frames counts those for which it has been down. While muted, it counts as up.
	frames int
	muted  bool
	// spent is set if it was muted as it went down: it was the press that worked a button.
	spent bool
}

// NewTracker returns a tracker that has seen nothing.
func NewTracker() *Tracker { return &Tracker{Last: Keyboard} }

// Directions names the inputs that walk and move the focus, and Ways gives the direction of each.
var (
	Directions = [...]string{"left", "right", "up", "down"}
	Ways       = [...]vec.V{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}
)

// menuLean is how far a stick must lean to count as a direction in a menu.
const menuLean = 0.6

// Update takes the next frame.
func (t *Tracker) Update(controls *data.Controls, devices []Device) {
	t.controls, t.Unplugged = controls, t.Unplugged[:0]
	t.devices = slices.DeleteFunc(t.devices, func(d *device) bool {
		gone := !slices.ContainsFunc(devices, func(now Device) bool { return now.ID == d.ID })
		if gone {
			t.Unplugged = append(t.Unplugged, d.ID)
		}
		return gone
	})
	for _, now := range devices {
		i := slices.IndexFunc(t.devices, func(d *device) bool { return d.ID == now.ID })
		if i < 0 {
			i, t.devices = len(t.devices), append(t.devices, &device{})
		}
		if t.devices[i].update(now) || now.Touched {
			t.Last, t.ByMouse, t.ByTouch = now.ID, len(now.Mouse) > 0 && len(now.Keys) == 0, now.Touched
		}
	}
}

// update reports whether anything has gone down.
func (d *device) update(now Device) (used bool) {
	before := d.held
	d.Device, d.held = now, nil
	hold := func(kind Kind, names ...string) {
		for _, name := range names {
			held := press{Key: Key{kind, name}}
			if i := slices.IndexFunc(before, func(p press) bool { return p.Key == held.Key }); i >= 0 {
				held = before[i]
			}
			held.frames++
			d.held, used = append(d.held, held), used || held.frames == 1
		}
	}
	hold(OnKeyboard, now.Keys...)
	hold(OnMouse, now.Mouse...)
	hold(OnGamepad, now.Gamepad...)
	hold(OnTouch, now.Touch...)
	for i, way := range Ways {
		if now.Stick.X*way.X+now.Stick.Y*way.Y > menuLean {
			hold(onStick, Directions[i])
			d.stickUsed = true
		}
	}
	return used
}

// gives reports whether a key is bound to an input and counts for it.
func (t *Tracker) gives(input string, d *device, key Key) bool {
	if key.Kind == OnTouch {
		return key.Name == input
	}
	return key.In(t.controls.Bindings.Get(input)) && (t.Serves == nil || t.Serves(input, key, d.stickUsed))
}

// Mute makes all that is held count as up until it is pressed again, so that the press which closes
// a menu does nothing behind it.
func (t *Tracker) Mute() { t.Of(nil).Mute() }

// Mute is Tracker.Mute for these devices alone.
func (h Hands) Mute() {
	for _, d := range h.devices {
		for i := range d.held {
			p := &d.held[i]
			p.muted, p.spent = true, p.spent || p.frames == 1
		}
	}
}

// Hands is the devices of one person, or of everybody.
type Hands struct {
	tracker *Tracker
	devices []*device
}

// Of returns the devices that owns accepts, or all of them if it is nil.
func (t *Tracker) Of(owns func(id int) bool) Hands {
	hands := Hands{tracker: t}
	for _, d := range t.devices {
		if owns == nil || owns(d.ID) {
			hands.devices = append(hands.devices, d)
		}
	}
	return hands
}

func (h Hands) find(name string, counts func(frames int) bool) (id int, found bool) {
	for _, d := range h.devices {
		for _, p := range d.held {
			if !p.muted && counts(p.frames) && (p.Key == Key{onStick, name} || h.tracker.gives(name, d, p.Key)) {
				return d.ID, true
			}
		}
	}
	return 0, false
}

// Held reports whether an input is down.
func (h Hands) Held(name string) bool {
	_, held := h.find(name, func(int) bool { return true })
	return held
}

// Kept is Held for an input that is kept down through menus: Mute takes only a key that went down just then.
func (h Hands) Kept(name string) bool {
	return slices.ContainsFunc(h.devices, func(d *device) bool {
		return slices.ContainsFunc(d.held, func(p press) bool { return !p.spent && h.tracker.gives(name, d, p.Key) })
	})
}

// Aim returns the direction in which a right stick leans, if one does.
func (h Hands) Aim() (direction vec.V, leans bool) {
	for _, d := range h.devices {
		if d.RightStick.Len() > float32(h.tracker.controls.DeadZone) {
			return d.RightStick.Unit(), true
		}
	}
	return vec.V{}, false
}

// PressedOn returns the device on which an input went down in this frame.
func (h Hands) PressedOn(name string) (id int, pressed bool) {
	return h.find(name, func(frames int) bool { return frames == 1 })
}

// Pressed reports whether an input went down in this frame.
func (h Hands) Pressed(name string) bool {
	_, pressed := h.PressedOn(name)
	return pressed
}

// Repeated is Pressed that comes again and again while the input is held.
func (h Hands) Repeated(name string) bool {
	controls := h.tracker.controls
	delay, every := int(game.Ticks(controls.RepeatDelay)), max(int(game.Ticks(controls.RepeatEvery)), 1)
	_, repeated := h.find(name, func(frames int) bool { return frames == 1 || (frames > delay && (frames-delay)%every == 0) })
	return repeated
}

// Move returns the direction of walking, at most 1 long.
func (h Hands) Move() vec.V {
	controls := h.tracker.controls
	var sum vec.V
	for _, d := range h.devices {
		if lean, dead := d.Stick.Len(), float32(controls.DeadZone); lean > dead {
			sum = sum.Add(d.Stick.Unit().Scale((lean - dead) / (1 - dead)))
		}
		for i, name := range Directions {
			if slices.ContainsFunc(d.held, func(p press) bool { return h.tracker.gives(name, d, p.Key) }) {
				sum = sum.Add(Ways[i])
			}
		}
	}
	return sum.Limit(1)
}

// Fresh returns the keys that went down in this frame, whatever is bound to them and even if they are muted.
func (h Hands) Fresh() []Key {
	var fresh []Key
	for _, d := range h.devices {
		for _, p := range d.held {
			if p.frames == 1 && p.Kind != onStick {
				fresh = append(fresh, p.Key)
			}
		}
	}
	return fresh
}

// HeldFor returns the frames for which one device has held all of some keys, or 0. It asks no binding, and ignores Mute.
func (t *Tracker) HeldFor(kind Kind, names ...string) int {
	longest := 0
	for _, d := range t.devices {
		frames := math.MaxInt
		for _, name := range names {
			if i := slices.IndexFunc(d.held, func(p press) bool { return p.Key == Key{kind, name} }); i >= 0 {
				frames = min(frames, d.held[i].frames)
			} else {
				frames = 0
			}
		}
		longest = max(longest, frames)
	}
	return longest
}

// Has reports whether a device is one of them.
func (h Hands) Has(id int) bool {
	return slices.ContainsFunc(h.devices, func(d *device) bool { return d.ID == id })
}

// Count returns the number of devices.
func (h Hands) Count() int { return len(h.devices) }

// Present reports whether there is any device.
func (h Hands) Present() bool { return len(h.devices) > 0 }
