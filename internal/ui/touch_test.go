package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/ui/input"
	"duskward/internal/ui/widget"
)

const leftThumb, rightThumb, forefinger = 1, 2, 3

var underLeftThumb = vec.V{X: 100, Y: 500}

// newPhone returns the game on a wide screen that has been touched.
func newPhone(t *testing.T, files map[string]string, sets ...string) *rig {
	t.Helper()
	all := maps.Clone(quiet)
	maps.Copy(all, files)
	r := newRig(t, all, slices.Concat(open, sets)...)
	r.margin = vec.V{X: 139}
	r.tapAt(vec.V{})
	return r
}

// put lands a finger or moves it, and lift takes fingers away. Each takes a frame.
func (r *rig) put(id int, at vec.V) {
	r.fingers = append(slices.DeleteFunc(r.fingers, func(f Finger) bool { return f.ID == id }), Finger{ID: id, At: at})
	r.frames(1)
}

func (r *rig) lift(ids ...int) {
	r.fingers = slices.DeleteFunc(r.fingers, func(f Finger) bool { return slices.Contains(ids, f.ID) })
	r.frames(1)
}

func (r *rig) tapAt(at vec.V) {
	r.put(forefinger, at)
	r.lift(forefinger)
	r.frames(1)
}

func middle(b *widget.Box) vec.V { return vec.V{X: b.X + b.W/2, Y: b.Y + b.H/2} }

func (r *rig) tapOn(name string, key ...string) {
	r.t.Helper()
	r.settle()
	r.tapAt(middle(r.button(name, strings.Join(key, ""))))
}

func (r *rig) beginByTouch() {
	r.t.Helper()
	r.tapOn("play")
	r.tapOn("start")
	r.wantScreen(hudScreen)
	r.slot.Wait()
}

// control returns the middle of one of the touch controls.
func (r *rig) control(name string) vec.V {
	r.t.Helper()
	for _, b := range r.layout(r.controls()).Buttons {
		if key, _, _ := strings.Cut(b.Key[strings.LastIndex(b.Key, "/")+1:], "#"); key == name {
			return middle(b)
		}
	}
	r.t.Fatalf("there is no control %q on %s", name, r.Screen())
	return vec.V{}
}

func TestFingersWalkHoldDashAndTapAtOnce(t *testing.T) {
	r := newPhone(t, nil)
	r.beginByTouch()
	p := r.first()
	r.World().GiveItem(p, "base:firebomb", 2)
	r.put(leftThumb, underLeftThumb)
	r.put(leftThumb, underLeftThumb.Add(vec.V{X: -200}))
	r.put(rightThumb, r.control("shutter"))
	r.tapAt(r.control("dash"))
	r.tapAt(r.control("item"))
	r.wantShutter(0, true, "under the right thumb")
	if in := p.Input; in.MoveX >= 0 || in.MoveY != 0 || in.Aiming || p.Dashing == 0 || game.Held(p.Inventory, "base:firebomb") != 1 {
		t.Errorf("the input is %+v, the dash lasts %d, and the pack holds %v", in, p.Dashing, p.Inventory)
	}
	if r.put(leftThumb, underLeftThumb.Add(vec.V{X: -80})); p.Input.MoveX <= 0 {
		t.Error("the stick has not followed the thumb, which has turned back")
	}
	if at := r.control("shutter"); at.X < 1280 {
		t.Errorf("the shutter is at %v, and not in the margin", at)
	}
	clock := r.button("clock", "")
	r.tapAt(vec.V{X: clock.X - 20, Y: clock.Y + clock.H + 20}) // a near miss
	r.wantScreen(pauseScreen)
}

func TestDraggingTheShutterAimsUntilTheBeamIsOver(t *testing.T) {
	r := newPhone(t, nil, "input.touch.aim_seconds=0.2")
	r.beginByTouch()
	at, p := r.control("shutter"), r.first()
	r.put(rightThumb, at)
	if r.put(rightThumb, at.Add(vec.V{Y: -10})); p.Input.Aiming {
		t.Error("a thumb that trembles aims")
	}
	r.put(rightThumb, at.Add(vec.V{Y: -150}))
	r.lift(rightThumb)
	r.wantShutter(0, false, "let go")
	if in := p.Input; !in.Aiming || in.PointerY > -200 || max(in.PointerX, -in.PointerX) > 20 {
		t.Errorf("as the beam fires, the input is %+v", in)
	}
	if r.frames(game.TicksPerSecond / 2); p.Input.Aiming {
		t.Error("the aim lasts for ever")
	}
}

func TestFingersFromPlayTakeNoCardAndTheShutterLatches(t *testing.T) {
	r := newPhone(t, nil)
	r.beginByTouch()
	dash := r.control("dash")
	r.put(leftThumb, vec.V{X: 300, Y: 360})
	r.put(rightThumb, r.control("shutter"))
	r.first().Owed = 1
	r.frames(2)
	for range game.TicksPerSecond / 2 { // drumming, for three times the guard's length
		r.tapAt(dash)
	}
	if r.topScreen().guard == 0 {
		t.Error("the cards take presses from one who has not seen them")
	}
	r.put(forefinger, middle(r.button("card", "")))
	r.settle()
	r.lift(forefinger)
	r.lift(leftThumb, rightThumb)
	r.wantScreen(cardsScreen)

	r.tapOn("card")
	r.wantScreen(hudScreen)
	r.wantShutter(0, true, "after the cards")
	r.wantShown("Shutter still held")
	r.tapAt(r.control("shutter"))
	r.wantShutter(0, false, "after a tap")
}

func TestATapTalksWhileTheOtherThumbIsDown(t *testing.T) {
	r := newPhone(t, nil)
	r.beginByTouch()
	r.put(leftThumb, underLeftThumb)
	r.wantShown("[Tap] Talk")
	r.tapOn("talk")
	r.wantScreen(dialogueScreen)
	for i := 0; i < 20 && r.Screen() == dialogueScreen; i++ {
		r.settle()
		answers := r.topScreen().page.Buttons
		if last := answers[len(answers)-1]; last.H < r.content().Input.Touch.Finger {
			t.Errorf("an answer is %v high", last.H)
		}
		r.tapAt(middle(answers[len(answers)-1]))
	}
	r.wantScreen(hudScreen)
	if r.put(leftThumb, underLeftThumb.Add(vec.V{X: 80})); r.first().Input.MoveX <= 0 {
		t.Error("the thumb no longer walks")
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	r := newPhone(t, nil)
	r.slot.Profile.Gold = 100_000
	r.tapOn("shop")
	before, first := r.shown(), r.button("ware", "")
	at := middle(first).Add(vec.V{Y: 300})
	r.put(forefinger, at)
	r.put(forefinger, at.Add(vec.V{Y: -2 * first.H}))
	if moved := first.Y - r.button("ware", "").Y; moved < first.H || moved > 3*first.H {
		t.Errorf("dragged by two rows of %v, the list has moved by %v", first.H, moved)
	}
	r.put(forefinger, at)
	r.lift(forefinger)
	r.fingers = []Finger{{At: at, Cancelled: true}}
	r.frames(1)
	if r.lift(0); r.shown() != before {
		t.Errorf("the shop has come to show %s", r.shown())
	}
	if r.tapAt(at); r.shown() == before {
		t.Error("a tap buys nothing")
	}
}

func TestWhatOnlyTheFocusDescribesTakesTwoTaps(t *testing.T) {
	r := newPhone(t, nil)
	r.beginByTouch()
	r.World().GiveItem(r.first(), "base:firebomb", 1)
	r.tapAt(r.control("pause"))
	r.tapOn("item_use")
	r.wantShown(string(r.item("base:firebomb").DisplayName), "[Tap] Use")
	if r.tapOn("item_use"); game.Held(r.first().Inventory, "base:firebomb") != 0 {
		t.Error("the second tap has not used it")
	}
}

func TestAFingerCanLeaveEveryScreen(t *testing.T) {
	r := newPhone(t, map[string]string{"Mods/m/Data/screens.toml": `["m:bare"]` + "\nwords = { text = 'No way out' }"})
	for _, id := range r.content().Screens.Keys {
		if slices.Contains([]string{titleScreen, touchScreen, hudScreen, everywhereScreen}, id) {
			continue
		}
		r.open(id)
		r.frames(2)
		if buttons := r.topScreen().page.Buttons; r.value("needs_back") == true {
			r.tapAt(r.control("back"))
		} else {
			r.tapAt(middle(buttons[slices.IndexFunc(buttons, func(b *widget.Box) bool { return b.Action == "back" })]))
		}
		r.wantScreen(titleScreen)
	}
	r.diagnosing = true
	r.frames(1)
	if r.tapAt(r.control("diagnostics")); r.diagnosing {
		t.Error("the diagnostics stay open")
	}
	r.open("base:controls")
	r.tapOn("binding", "up")
	if r.tapAt(vec.V{}); r.rebinding.text != "" || len(r.library.Chosen().Values) > 0 {
		t.Errorf("after a tap, %q waits for a key, and the settings are %v", r.rebinding.text, r.library.Chosen().Values)
	}
}

func TestTouchNamesNoKeysAndGivesWayToThem(t *testing.T) {
	for language, thumb := range map[string]string{"en": "Left thumb", "de": "Linker Daumen"} {
		r := newPhone(t, nil, "settings.language="+language)
		r.wantNotShown("Enter")
		r.beginByTouch()
		r.moments.lessons = lessons{hint: "move", age: 60}
		if r.frames(1); strings.Count(r.shown(), thumb) != 1 {
			t.Errorf("the first lesson is %s", r.shown())
		}
		for name := range r.content().Input.Bindings.All() {
			if prompt := r.prompt(name).(string); prompt == "" || slices.Contains(r.bindingNames(name, false), prompt) {
				t.Errorf("the prompt for %s is %q", name, prompt)
			}
		}
		p := proofreader{r, map[string]bool{}}
		p.readHUD()
		p.readScreens("settings", "mods", "pause")
		if faults := r.layout(r.controls()).Faults(); len(faults) > 0 {
			t.Error(faults)
		}
		r.press("W")
		r.wantNotShown(r.touchName("shutter"))
		r.wantShown("[M]")
	}
}

func TestAnotherPlayersGamepadLeavesTheControlsUp(t *testing.T) {
	r := newPhone(t, nil)
	r.pads = 1
	r.beginByTouch()
	r.pad(0, "Y", "A")
	r.tapAt(vec.V{X: 700, Y: 300})
	r.hold(2, input.Device{Gamepad: []string{"RT"}})
	r.wantShown("Ability")
	r.put(rightThumb, r.control("shutter"))
	r.wantShutter(0, true, "under a thumb")
	r.wantShutter(1, false, "with the trigger let go")
}

func TestAModGivesItsInputAButtonLive(t *testing.T) {
	r := newPhone(t, map[string]string{"Mods/m/Data/input.toml": `bindings.whistle = { keys = ["R"] }`})
	r.beginByTouch()
	r.save(map[string]string{"Mods/m/Data/screens.toml": `[touch]
		whistle = { in = "play", style = "touch_button", hold = "whistle", anchor = "left", size = [112, 112] }
		dash._remove = true`})
	r.put(leftThumb, r.control("whistle"))
	if r.put(leftThumb, underLeftThumb); !r.first().Ticked.Holds("whistle") || r.first().Input.MoveY != 0 || len(r.problems()) > 0 {
		t.Errorf("the input is %+v, with the problems %v", r.first().Input, r.problems())
	}
}

func TestAnyFingersAreSafeAndLeaveNothingHeld(t *testing.T) {
	r := newPhone(t, nil, "input.touch.aim_seconds=0", "input.bindings.shutter.latches=false", "ui.interrupt_seconds=0.05",
		"screens.title.menu._remove=true", "screens.pause.mods._remove=true", "screens.pause.settings._remove=true")
	r.playAgain()
	r.frames(1)
	spots := []vec.V{underLeftThumb, r.control("shutter"), r.control("dash"), r.control("ability"), {X: 640, Y: 50}, {X: 640, Y: 360}}
	rapid.Check(t, func(t *rapid.T) {
		if r.stack = nil; r.session == nil || r.session.Over() {
			r.playAgain()
		}
		for range 8 {
			id, off := rapid.IntRange(0, 3).Draw(t, "finger"), rapid.SampledFrom([]float32{0, 20, -60, 200, -1e6})
			switch act := rapid.IntRange(0, 9).Draw(t, "act"); {
			case act == 9:
				r.first().Owed = 1
			case act > 5:
				r.lift(id)
			default:
				r.put(id, spots[act].Add(vec.V{X: off.Draw(t, "x"), Y: off.Draw(t, "y")}))
			}
		}
		r.lift(0, 1, 2, 3)
		r.frames(1)
		hands := r.tracker.Of(nil)
		_, aims := hands.Aim()
		if held := slices.IndexFunc(r.content().Input.Bindings.Keys, hands.Kept); held >= 0 || aims || hands.Move().Len() > 0 {
			t.Fatalf("input %d is held, aiming is %v, and the stick gives %v", held, aims, hands.Move())
		}
		if r.Screen() == cardsScreen {
			r.tapOn("card")
		}
	})
}
