package layout

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkMod(b *testing.B) {
	for name, format := range map[string]string{
		"plain": "Sprites/enemies/wolf_%05d.png", "spaces": "Sprites/My Enemies/Grey Wolf %05d.png",
		"marks": "Sprites/%05d" + strings.Repeat(" (a b)", 30) + strings.Repeat(" (1)", 10) + ".png",
	} {
		for _, count := range []int{500, 5000} {
			paths := make([]string, count)
			for i := range paths {
				paths[i] = fmt.Sprintf(format, i)
			}
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					_, _, _ = Mod(paths)
				}
			})
		}
	}
}
