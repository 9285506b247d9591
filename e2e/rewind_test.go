package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestASavedFileChangesTheLoopAndTheTimelineIsDragged(t *testing.T) {
	g := newInstall(t).play()
	g.holdKey(ebiten.KeyD, 150)
	g.press(ebiten.KeyF2)
	g.see(label("loop_begin"))
	g.press(ebiten.KeyF3)
	g.see(label("loop_end"), label("loop_kills"))
	g.edit("Assets/Data/player.toml", `move_speed = (\d+)`, "60")
	g.tick(100)
	g.look().shot(t, "loop")

	mouse{g}.hold(ebiten.MouseButtonLeft, image.Pt(60, 668), 3)
	g.see(label("timeline_play_on")).shot(t, "timeline")
}

func TestADefeatIsShownAgain(t *testing.T) {
	g := newInstall(t).quiet().start(append([]string{"play", "--seed", "1"},
		sets("enemies.slime.damage=9999", "enemies.slime.health=9999", "ui.rewind.flashback_seconds=3")...)...)
	g.cue(`game.spawnEntity("slime", x + 200, y)`)
	g.tick(120 + endTicks())
	g.see(label("flashback_title")).shot(t, "flashback")
	g.press(ebiten.KeyEscape)
	g.see(label("defeat"), label("flashback_again")).shot(t, "flashback_over")
	mouse{g}.take(label("go_back"))
	g.see(label("ready_line")).shot(t, "gone_back")
}
