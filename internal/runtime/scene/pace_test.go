package scene

import (
	"image"
	"slices"
	"testing"

	"duskward/internal/data"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods/script"
)

// watch shows a player who walks to the right on a screen of so many frames a second. It calls see in each frame of the third second.
func (r *rig) watch(hertz int, see func()) {
	var walk game.Input
	walk.SetMove(vec.V{X: 1})
	for frame, ticks := 1, 0; frame <= 3*hertz; frame++ {
		for ; ticks*hertz < frame*game.TicksPerSecond; ticks++ {
			r.world.Step([]game.Input{walk})
			r.update(nil)
		}
		r.BeginFrame()
		r.frameCamera()
		if frame > 2*hertz {
			see()
		}
	}
}

var openGround = []string{`stages.moor.map=""`, "stages.moor.people=[]", "characters.warden.weapons=[]"}

func TestEachFrameOfAFastScreenMovesOnEvenly(t *testing.T) {
	for _, hertz := range []int{75, 120, 144, 240} {
		r := newRig(0, openGround...)
		p := r.world.Players[0]
		var places []float32
		r.watch(hertz, func() { places = append(places, r.placeOf(p.ID, p.Pos).X) })
		even := float32(p.Stats.MoveSpeed) / float32(hertz)
		for i := 1; i < len(places); i++ {
			if step := places[i] - places[i-1]; step < even*0.7 || step > even*1.3 {
				t.Fatalf("at %d Hz a frame moves the player by %v, want about %v", hertz, step, even)
			}
		}
	}
}

func TestAScreenNoFasterThanTheTicksShowsThemAsTheyAre(t *testing.T) {
	for _, hertz := range []int{30, 60} {
		r := newRig(0, openGround...)
		r.watch(hertz, func() {
			if r.pace.behind != 0 {
				t.Fatalf("at %d Hz the picture is %v behind", hertz, r.pace.behind)
			}
		})
	}
}

func TestAPausedWorldStandsStill(t *testing.T) {
	r := newRig(0, openGround...)
	r.watch(144, func() {})
	r.Update(r.world, r.live, nil, false, func(string) {})
	if behind := r.BeginFrame(); behind != 0 {
		t.Errorf("the picture is %v behind", behind)
	}
}

func TestWhatHasJumpedOrRestsIsDrawnWhereItIs(t *testing.T) {
	r := newRig(0, openGround...)
	p, gem := r.world.Players[0], r.world.Spawn("base:gem", vec.V{X: 400})
	r.world.Move(gem, vec.V{X: 420})
	r.world.Step([]game.Input{{}})
	r.world.Move(p.ID, vec.V{Y: 300})
	if a, b := r.world.Stride(p.ID), r.world.Stride(gem); gem == 0 || a != (vec.V{}) || b != (vec.V{}) {
		t.Errorf("the player strides by %v, and pickup %d by %v", a, gem, b)
	}
}

func TestScriptsDrawOnThePlayerInEveryFrame(t *testing.T) {
	r := newRig(0, openGround...)
	r.Surround(image.Pt(200, 0))
	begin := r.script(t, `game.draw("world", function(g)
		local x, y = game.position(game.players()[1])
		g.rect(x, y, 8, 8, "gold")
		for _, x, y in g.each("player") do g.rect(x, y, 8, 8, "gold") end
	end)`)
	r.watch(144, func() {
		begin()
		r.Draw()
		player, _ := r.playerActor(r.world.Players[0])
		shapes := r.Drawings(script.WorldLayer, vec.V{})[0].Shapes
		if a, b := r.onCanvas(shapes[0].A), r.onCanvas(shapes[1].A); a != player.at || b != player.at {
			t.Fatalf("the player is at %v, and the marks at %v and %v", player.at, a, b)
		}
	})
}

func TestAWideWindowShowsMoreSceneryButNoMoreEnemies(t *testing.T) {
	r := newRig(0, openGround...)
	r.world.Spawn("base:slime", vec.V{X: data.ViewWidth/2 - 40})
	r.world.Spawn("base:slime", vec.V{X: data.ViewWidth/2 + 40})
	r.update(nil)
	r.Surround(image.Pt(640, 0))
	if size := r.Draw().Bounds().Size(); size != image.Pt(1280, 360) || r.actors.enemies != 1 {
		t.Errorf("a canvas of %v shows %d enemies", size, r.actors.enemies)
	}
	if !slices.ContainsFunc(r.actors.standing[:r.actors.scenery], func(a actor) bool { return r.beyondView(a.at) > 150 }) {
		t.Error("no prop stands in the margins")
	}
}
