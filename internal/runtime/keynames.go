package runtime

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"duskward/internal/data"
	"duskward/internal/game"
)

// keyNames holds the answers of ebiten.KeyName, each of which costs a trip to the main thread.
var keyNames = map[string]string{}

// KeyName is ui.Options.KeyName. Only the game's goroutine may call it. It gives "" while no window is open.
func KeyName(name string) string {
	printed, known := keyNames[name]
	if i := slices.Index(data.KeyNames, name); !known && i >= 0 {
		printed = ebiten.KeyName(keys[i])
		keyNames[name] = printed
	}
	return printed
}

// expireKeyNames forgets the names in the first tick and each second after it, as the player may switch layouts.
func expireKeyNames() {
	if ebiten.Tick()%game.TicksPerSecond == 0 {
		clear(keyNames)
	}
}
