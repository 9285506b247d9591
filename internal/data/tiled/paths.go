package tiled

import (
	"path"
	"slices"
	"strings"
)

// locate turns a path that a file in folder names into one relative to the layer, or "".
//
// Tiled writes the way from file to file, so a mod that borrows from the base game says
// "../../../Assets/Maps/moor.tsx", or even "C:/Games/…". Such a path counts from its last
// Maps/ or Sprites/, and is then looked for in every layer like any other.
func locate(folder, written string) string {
	written = strings.ReplaceAll(written, `\`, "/")
	joined := path.Join(folder, written)
	absolute := strings.HasPrefix(written, "/") || strings.Contains(written, ":")
	if top, _, nested := strings.Cut(joined, "/"); !absolute && nested && isHome(top) {
		return joined
	}
	steps := strings.Split(path.Clean(written), "/")
	for i, step := range slices.Backward(steps[:len(steps)-1]) {
		if isHome(step) {
			return strings.Join(steps[i:], "/")
		}
	}
	return ""
}

func isHome(folder string) bool {
	return strings.EqualFold(folder, "Maps") || strings.EqualFold(folder, "Sprites")
}
