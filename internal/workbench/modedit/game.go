package modedit

import (
	"bytes"
	"io/fs"
	"math"
	"strings"

	"duskward/internal/data"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/volume"
)

// game is the base game's files, by their keys. Each text is read and parsed at most once.
type game struct {
	files map[string]volume.File
	texts map[string][]byte
	trees map[string]*tree.Node
}

func newGame(builtin fs.FS) *game {
	g := &game{files: map[string]volume.File{}, texts: map[string][]byte{}, trees: map[string]*tree.Node{}}
	listed, _ := volume.FS(builtin, ".") // the loader reports a fault
	for _, f := range listed.Files {
		g.files[data.PathKey(f.Path)] = f
	}
	return g
}

func (g *game) has(key string) bool { return g.files[key].Path != "" }

// isData reports whether a file is one that a mod's is merged with.
func (g *game) isData(key string) bool { return g.has(key) && layout.KindOf(key) == layout.Document }

// placeOf returns the path in a mod of a file of the tree. Even a spawn.lua, which would win in the mod's Scripts/, must run
// as the base game's: otherwise the first edit would end the night's events and tide, and change what the seed brings.
func (g *game) placeOf(name string) string {
	if key := data.PathKey(name); g.has(key) && layout.KindOf(key) == layout.Script {
		_, inside, _ := strings.Cut(name, "/")
		return layout.BaseScriptsFolder + "/" + inside
	}
	return name
}

// originalOf returns the base game's script that a mod's file stands in for.
func (g *game) originalOf(name string) (string, bool) {
	inside, found := strings.CutPrefix(data.PathKey(name), data.PathKey(layout.BaseScriptsFolder)+"/")
	original := g.files["scripts/"+inside].Path
	return original, found && g.placeOf(original) != original
}

func (g *game) read(key string) ([]byte, error) {
	if text, known := g.texts[key]; known {
		return text, nil
	}
	content, err := g.files[key].Read(math.MaxInt32)
	if err == nil && isText(key) {
		g.texts[key] = content
	}
	return content, err
}

// holds reports whether a file has this content. It reads media only if their size fits, as they may not be at hand.
func (g *game) holds(key string, content []byte) bool {
	if !isText(key) && g.files[key].Size != int64(len(content)) {
		return false
	}
	own, err := g.read(key)
	return err == nil && bytes.Equal(own, content)
}

// tree returns a data file, parsed. One that cannot be is empty, as it is to the game.
func (g *game) tree(key string) *tree.Node {
	if g.trees[key] == nil {
		content, _ := g.read(key)
		root, problem := parse.File(g.files[key].Path, content)
		if problem != nil {
			root = &tree.Node{Kind: tree.Table}
		}
		g.trees[key] = root
	}
	return g.trees[key]
}
