package scene

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
)

// newNight is open ground at midnight.
func newNight(sets ...string) *rig {
	r := newRig(0, slices.Concat(openGround, sets)...)
	r.world.SetHour(0)
	r.step()
	return r
}

func (r *rig) step() {
	r.world.Step([]game.Input{{}})
	r.update(nil)
}

// beam lights the lantern's beam, which hurts nobody, towards an angle.
func (r *rig) beam(angle float32) {
	shot := game.Shot{Motion: game.Still, Shape: game.Disc, Owner: r.world.Players[0].ID, Angle: angle, Arc: 0.9, Life: 60, Delay: 60}
	r.world.Launch(r.live.Content.Weapons.Get("base:lantern_beam"), shot, vec.V{}, 620)
	r.step()
}

// scorching is what a frame brings when a beam to the right meets a tide.
func scorching(count int) (events []game.Event) {
	for i := range count {
		at := vec.V{X: float32(100 + i%400)}
		events = append(events,
			game.Event{Kind: game.Damaged, Pos: at, Amount: 7, Name: "base:lantern_beam"}, game.Event{Kind: game.Died, Pos: at, Name: "base:shade"})
	}
	return events
}

// show spawns an enemy, and returns it as it is drawn.
func (r *rig) show(enemy string, at vec.V) actor {
	r.world.Spawn(enemy, at)
	r.Draw()
	return r.actors.standing[len(r.actors.standing)-1]
}

func TestThePoolsAreTheLightsOfTheRulesHoweverTheyFlicker(t *testing.T) {
	r := newNight("feel.max_lights=0", "npcs.lamp_lit.light.flicker=1")
	r.world.Spawn("base:lamp_lit", vec.V{X: -400})
	r.world.Spawn("base:lamp", vec.V{X: 400})
	r.beam(1)
	for range 20 {
		r.step()
		r.Draw()
		lights := r.world.Lights()
		same := func(p pool, l game.Light) bool {
			return p.at == r.onCanvas(l.Pos) && p.radius*data.UnitsPerPixel == l.Radius && p.Arc == l.Arc && p.angle == l.Heading.Angle()
		}
		if len(lights) != 3 || !slices.EqualFunc(r.pools, lights, same) {
			t.Fatalf("%+v is drawn for %+v", r.pools, lights)
		}
	}
}

func TestAnEnemyIsItselfInLightASilhouetteInTheDarkAndFlaresInTheBeam(t *testing.T) {
	r := newNight("enemies.bat.silhouette.depth=0")
	r.beam(0)
	if lit := r.show("base:slime", vec.V{X: -100}); lit.guise != nil {
		t.Error("a lit enemy has a guise")
	}
	if dark := r.show("base:slime", vec.V{X: -500}); dark.guise == nil || dark.guise != dark.look.dark.open && dark.guise != dark.look.dark.blinking || dark.veil != 0 {
		t.Errorf("an unlit enemy is not a silhouette alone: %+v", dark)
	}
	if flared := r.show("base:slime", vec.V{X: 500}); flared.guise == nil || flared.guise != flared.look.flare {
		t.Error("an enemy in the beam does not flare")
	}
	if boss := r.show("base:sexton", vec.V{X: -500}); boss.guise == nil || boss.veil == 0 {
		t.Error("an unlit boss does not show through its silhouette")
	}
	if exempt := r.show("base:bat", vec.V{X: -500}); exempt.guise != nil {
		t.Error("a depth of 0 gives a silhouette")
	}
}

func TestSilhouettesFadeInWithTheDusk(t *testing.T) {
	r := newNight()
	r.world.SetHour(19)
	r.step()
	if one := r.show("base:slime", vec.V{X: 500}); one.veil != r.world.Shroud() || one.veil < 0.3 || one.veil > 0.5 {
		t.Errorf("at a depth of %v the veil is %v", r.world.Shroud(), one.veil)
	}
}

func TestEyesAreFoundFollowedAndOverridden(t *testing.T) {
	// Two frames of a green block, the second a pixel lower.
	sheet := func(spots ...image.Point) *mods.Picture {
		p := &mods.Picture{Image: image.NewRGBA(image.Rect(0, 0, 20, 10)), Frames: []image.Rectangle{image.Rect(0, 0, 10, 10), image.Rect(10, 0, 20, 10)}}
		for _, shift := range []image.Point{{}, {10, 1}} {
			draw.Draw(p.Image, image.Rect(1, 0, 9, 9).Add(shift), image.NewUniform(color.RGBA{G: 200, A: 255}), image.Point{}, draw.Src)
			for _, spot := range spots {
				p.Image.SetRGBA(spot.X+shift.X, spot.Y+shift.Y, color.RGBA{R: 255, A: 255})
			}
		}
		return p
	}
	face := sheet(image.Pt(3, 4), image.Pt(6, 4))
	for name, c := range map[string]struct {
		picture *mods.Picture
		placed  [][2]int
		want    []image.Point
	}{
		"in the picture":    {face, nil, []image.Point{{3, 4}, {6, 4}, {13, 5}, {16, 5}}},
		"by the rule":       {sheet(), nil, []image.Point{{4, 3}, {6, 3}, {14, 3}, {16, 3}}},
		"placed":            {face, [][2]int{{4, 2}}, []image.Point{{4, 2}, {14, 3}}},
		"placed off target": {face, [][2]int{{40, 2}}, []image.Point{{3, 4}, {6, 4}, {13, 5}, {16, 5}}},
	} {
		img := silhouette{data.Silhouettes{Body: data.Color{A: 1}, Eyes: white}, 1, c.placed}.paint(c.picture, true)
		var got []image.Point
		for n := range 200 {
			if p := image.Pt(n/10, n%10); img.RGBAAt(p.X, p.Y).R == 0xff {
				got = append(got, p)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the eyes are at %v, want %v", name, got, c.want)
		}
	}
}

func TestThousandsInTheBeamBurnAwayWithoutNumbers(t *testing.T) {
	r := newNight()
	r.beam(0)
	r.update(scorching(5000))
	r.Draw()
	if e := &r.effects; len(e.numbers) > 0 || len(e.cinders) != r.feel.MaxParticles {
		t.Errorf("there are %d numbers and %d cinders", len(e.numbers), len(e.cinders))
	}
	for range 120 {
		r.step()
	}
	if e := &r.effects; len(e.blazes)+len(e.cinders) > 0 {
		t.Errorf("%d blazes and %d cinders are left", len(e.blazes), len(e.cinders))
	}
}

func TestAPlayerWithoutLightIsMarked(t *testing.T) {
	r := newNight()
	p := r.world.Players[0]
	r.Draw()
	open := r.benighted(p)
	r.world.SetLight(p.ID, &game.OwnLight{Radius: new(float32(40))})
	if closed := r.benighted(p); open != 0 || closed != 1 {
		t.Errorf("marked by %v with the shutter open, and by %v with it closed", open, closed)
	}
}

func TestBrightnessLiftsTheDark(t *testing.T) {
	if dim, bright := newNight().ambientLight(), newNight("settings.brightness=1.5").ambientLight(); bright.G < dim.G*1.3 {
		t.Errorf("the night goes from %v to %v", dim, bright)
	}
}

func TestDataSaysWhoIsPointedAt(t *testing.T) {
	for pointed, want := range map[string]int{"always": 2, "near": 1, "never": 0} {
		r := newNight(`npcs.lamp.pointed="`+pointed+`"`, "feel.pointer_range=900")
		r.world.Spawn("base:lamp", vec.V{X: 800})
		r.world.Spawn("base:lamp", vec.V{X: -1200})
		if r.Draw(); len(r.actors.pointers) != want {
			t.Errorf("%s: %d pointers, want %d", pointed, len(r.actors.pointers), want)
		}
	}
}
