package ui

import (
	"cmp"
	"slices"

	"duskward/internal/ui/widget"
)

func touchValues() []Value {
	return []Value{
		always("touch", "Whether the screen was touched last.", func(a *App) any { return a.touch.used }),
		always("finger", "While it was, `input.touch.finger`: a `width` or `height` for a button that is otherwise too small.", func(a *App) any {
			if !a.touch.used {
				return nil
			}
			return a.content().Input.Touch.Finger
		}),
		always("needs_back", "Whether the screen can be closed, but shows no button for that.", func(a *App) any {
			page := a.topScreen().page
			leadsBack := func(b *widget.Box) bool { return b.Action == "back" && page.At(b.X+b.W/2, b.Y+b.H/2) == b }
			return a.canGoBack() && page != nil && !slices.ContainsFunc(page.Buttons, leadsBack)
		}),
		always("diagnosing", "Whether the overlay of mistakes and costs is open.", func(a *App) any { return a.diagnosing }),
		inRun("touch_player", "In play, the player whom fingers steer, as a list of one like `players`.", func(a *App) any {
			if !a.thumbsPlay() {
				return nil
			}
			return []widget.Values{a.playerRow(a.World().Players[a.touchSeat()])}
		}),
		inRun("stick", "While a finger walks, a list of one: x and y from the window's corner, lean_x, lean_y.", func(a *App) any {
			f := a.touch.walker()
			if f == nil {
				return nil
			}
			middle := f.from.Add(a.frame.Margin)
			return []widget.Values{{"x": middle.X, "y": middle.Y, "lean_x": f.lean().X, "lean_y": f.lean().Y}}
		}),
		inRun("touch_aim", "While a finger aims, a list of one: lean_x, lean_y.", func(a *App) any {
			if a.touch.aimFrames == 0 {
				return nil
			}
			lean := a.touch.aim.Scale(a.content().Input.Touch.StickRadius)
			return []widget.Values{{"lean_x": lean.X, "lean_y": lean.Y}}
		}),
	}
}

// touchName returns what prompts call an input in place of its key.
func (a *App) touchName(name string) string {
	labels := &a.content().UI.Labels
	return string(deref(cmp.Or(labels.Get("touch_"+name), labels.Get("touch_tap"))))
}
