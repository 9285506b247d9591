// Package input turns what is held on keyboard, mouse and gamepads into the inputs that data names.
package input

import (
	"slices"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
)

// Keyboard is the ID of the keyboard and mouse, which are one device. No device has the ID Nothing.
const Keyboard, Nothing = -1, -2

// Device is the state of one device in one frame. Names are as in data.Binding.
type Device struct {
	ID                   int
	Keys, Mouse, Gamepad []string
	Stick                vec.V
}

// Tracker follows the devices from frame to frame.
type Tracker struct {
	controls *data.Controls
	devices  []*device
	// Last is the ID of the device that was used last, for prompts.
	Last int
	// Unplugged lists the devices that have gone in this frame.
	Unplugged []int
}

type device struct {
	Device
	before Device
	// held counts the frames for which each input has been down.
	held map[string]int
	// muted holds the inputs that count as up until they have been.
	muted map[string]bool
}

// NewTracker returns a tracker that has seen nothing.
func NewTracker() *Tracker { return &Tracker{Last: Keyboard} }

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
			i, t.devices = len(t.devices), append(t.devices, &device{held: map[string]int{}, muted: map[string]bool{}})
		}
		d := t.devices[i]
		d.before, d.Device = d.Device, now
		leaning := map[string]bool{"left": now.Stick.X < -menuLean, "right": now.Stick.X > menuLean, "up": now.Stick.Y < -menuLean, "down": now.Stick.Y > menuLean}
		for name, binding := range controls.Bindings.All() {
			if !d.holds(binding) && !leaning[name] {
				d.held[name], d.muted[name] = 0, false
			} else if d.held[name]++; d.held[name] == 1 {
				t.Last = d.ID
			}
		}
	}
}

func (d *device) holds(binding *data.Binding) bool {
	overlap := func(a, b []string) bool {
		return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
	}
	return binding != nil && (overlap(d.Keys, binding.Keys) || overlap(d.Mouse, binding.Mouse) || overlap(d.Gamepad, binding.Gamepad))
}

// Mute makes all that is held count as up until it is pressed again, so that the press which closes
// a menu does nothing behind it.
func (t *Tracker) Mute() {
	for _, d := range t.devices {
		for name, frames := range d.held {
			d.muted[name] = frames > 0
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
		if d.held[name] > 0 && !d.muted[name] && counts(d.held[name]) {
			return d.ID, true
		}
	}
	return 0, false
}

// Held reports whether an input is down.
func (h Hands) Held(name string) bool {
	_, held := h.find(name, func(int) bool { return true })
	return held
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
		for i, name := range [...]string{"left", "right", "up", "down"} {
			if d.holds(controls.Bindings.Get(name)) {
				sum = sum.Add([...]vec.V{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}[i])
			}
		}
	}
	return sum.Limit(1)
}

// Fresh returns a key, mouse button or gamepad button that went down in this frame, as a binding
// of that one, for rebinding.
func (t *Tracker) Fresh() (data.Binding, bool) {
	fresh := func(now, before []string) []string {
		if i := slices.IndexFunc(now, func(name string) bool { return !slices.Contains(before, name) }); i >= 0 {
			return []string{now[i]}
		}
		return nil
	}
	for _, d := range t.devices {
		b := data.Binding{Keys: fresh(d.Keys, d.before.Keys), Mouse: fresh(d.Mouse, d.before.Mouse), Gamepad: fresh(d.Gamepad, d.before.Gamepad)}
		if b.Keys != nil || b.Mouse != nil || b.Gamepad != nil {
			return b, true
		}
	}
	return data.Binding{}, false
}

// Count returns the number of devices.
func (h Hands) Count() int { return len(h.devices) }

// Present reports whether there is any device.
func (h Hands) Present() bool { return len(h.devices) > 0 }
