//go:build ebitenginevmguest

package audio

import (
	"github.com/hajimehoshi/ebiten/v2/audio"

	"duskward/internal/asset/sound"
)

// Connect plays to the tests that host this build. They hear only what goes through Ebitengine's audio package.
func (p *Player) Connect(silent func(error)) {
	player, err := audio.NewContext(sound.SampleRate).NewPlayerF32(&p.Mixer)
	if err != nil {
		silent(err)
		return
	}
	player.Play()
	p.attach(player)
}
