//go:build !ebitenginevmguest

package audio

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"duskward/internal/asset/sound"
)

// mixedAhead is how much sound is mixed ahead. In a browser the mixer shares one thread with the frames, and must outlast a slow one.
func mixedAhead() time.Duration {
	if runtime.GOOS == "js" {
		return 100 * time.Millisecond
	}
	return 40 * time.Millisecond
}

// Connect looks for a sound device in the background. Without one, silent is told why and the game
// plays on. It uses oto itself: Ebitengine's audio package ends the game where there is no device.
func (p *Player) Connect(silent func(error)) {
	go func() {
		latency := mixedAhead()
		context, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sound.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: latency,
		})
		if err == nil {
			<-ready
			err = context.Err()
		}
		if err != nil {
			silent(err)
			return
		}
		player := context.NewPlayer(&p.Mixer)
		player.SetBufferSize(int(latency.Seconds()*sound.SampleRate) * sound.FrameSize)
		player.Play()
		p.attach(player)
	}()
}
