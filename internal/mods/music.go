package mods

import (
	"duskward/internal/asset/sound"
	"duskward/internal/data"
	"duskward/internal/data/diag"
)

// Supplants reports whether a sound file comes from a later layer than another. Music that was made to go with
// the earlier file gives way to it.
func (b *Bundle) Supplants(file, other string) bool {
	return b.soundOrder[data.PathKey(file)] > b.soundOrder[data.PathKey(other)]
}

// addMusic finds the layers that can play under each piece, and warns of a mod's that cannot.
func (a *assembly) addMusic(files []supply) {
	sounds := make(map[string]supply, len(files))
	a.soundOrder, a.MusicLayers = make(map[string]int, len(files)), map[string][]*data.MusicLayer{}
	for _, s := range files {
		sounds[s.Key], a.soundOrder[s.Key] = s, s.layer.Order
	}
	for id, def := range a.Content.Audio.All() {
		piece := a.Sounds[data.PathKey(def.File)]
		for _, layer := range def.Layers.All() {
			key := data.PathKey(layer.File)
			if piece == nil || a.Sounds[key] == nil || a.Supplants(def.File, layer.File) {
				continue
			}
			var problem *diag.Diagnostic
			switch at := (diag.Pos{File: sounds[key].name}); {
			case !a.Sounds[key].Fits(piece):
				problem = diag.Warningf(at, "this layer of %s is not played: it lasts %.5f seconds, which must divide the piece's %.5f exactly",
					id, a.Sounds[key].Seconds(), piece.Seconds())
			case len(a.MusicLayers[id]) == sound.MaxLayers:
				problem = diag.Warningf(at, "this layer of %s is not played: a piece has at most %d", id, sound.MaxLayers)
			default:
				a.MusicLayers[id] = append(a.MusicLayers[id], layer)
			}
			if supplier := sounds[key].layer; problem != nil && supplier.mod != nil {
				a.Diagnostics.Add(supplier.Namespace, problem)
			}
		}
	}
}
