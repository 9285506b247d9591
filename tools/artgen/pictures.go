package main

import "strings"

const spriteDir = "Assets/Sprites/"

// picture is a rendered PNG and its path from the repository root.
type picture struct {
	path     string
	image    canvas
	computed bool // made with floating point, so a few pixels may differ between CPUs
}

func renderPictures() ([]picture, error) {
	lib, err := loadLibrary(sources)
	if err != nil {
		return nil, err
	}
	var pictures []picture
	for _, s := range lib.sheets {
		image, err := s.render()
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, picture{path: s.path, image: image, computed: s.glow != 0})
	}
	add := func(name string, image canvas) {
		pictures = append(pictures, picture{spriteDir + name + ".png", image, true})
	}
	add("effects/ember", animate(24, 4, flameRamp, ember))
	add("effects/shard", animate(20, 1, frostRamp, shard))
	add("effects/wisp", animate(20, 4, frostRamp, wisp))
	add("effects/spark", animate(12, 4, flameRamp, spark))
	add("effects/crescent", animate(64, 5, flameRamp, crescent))
	add("effects/nova", animate(96, 6, frostRamp, nova))
	add("effects/starfall", animate(48, 6, flameRamp, starfall))
	add("effects/bolt", animateBox(32, 12, 3, frostRamp, bolt))
	add("effects/thunderhead", animateBox(32, 16, 3, stormRamp, thunderhead))
	add("effects/tar_pit", animate(64, 6, tarRamp, tarPit))
	add("effects/daybreak", animateBox(128, 20, 4, flameRamp, daybreak))
	add("effects/firmament", animateBox(128, 16, 4, starRamp, firmament))
	add("effects/maelstrom", animate(128, 6, tarRamp, maelstrom))
	add("effects/sun_patch", animate(48, 4, goldRamp, sunPatch))
	add("effects/grave_pit", animate(64, 4, graveRamp, gravePit))
	add("effects/aura", animate(96, 6, smokeRamp, aura))
	add("effects/pool", animate(64, 6, tarRamp, pool))
	add("effects/beam", animateBox(64, 16, 4, flameRamp, beam))
	add("effects/shock", animate(96, 6, goldRamp, shock))
	weaponEffects(add)
	touchControls(add)
	add("effects/glow", glow())
	add("effects/shadow", shadow())
	add("effects/vignette", vignette())
	add("effects/ring", ring())
	add("ui/badge", badge())
	add("ui/pointer", pointer())
	add("ui/rays", rays())
	add("ui/band", band())
	add("ui/logo", logo(lib))
	add("ui/title", title(lib))
	add("ground/moor", moor(lib))
	add("ground/abbey", abbey())
	add("ground/pass", pass(lib))
	add("ground/fen", fen(lib))
	add("effects/marsh_gas", animate(56, 8, "pghi", marshGas))
	add("walls/top", paint(wallRepeat, wallRepeat, wallTop))
	add("walls/face", paint(wallRepeat, wallHeight, wallSide))
	pictures = append(pictures, picture{"Mods/maze/Sprites/cracked_wall.png", paint(wallRepeat, wallRepeat, crackedWall), true})
	sprites := byName(pictures)
	add("stages/moor", moorVignette(lib, sprites))
	add("stages/abbey", abbeyVignette(sprites))
	add("stages/pass", passVignette(sprites))
	add("stages/fen", fenVignette(sprites))
	pictures = append(pictures, picture{"Mods/maze/Sprites/maze.png", mazeVignette(sprites), true})
	return addCampfire(lib, pictures), nil
}

// byName indexes pictures by names such as "props/pine".
func byName(pictures []picture) map[string]canvas {
	named := map[string]canvas{}
	for _, p := range pictures {
		named[strings.TrimSuffix(strings.TrimPrefix(p.path, spriteDir), ".png")] = p.image
	}
	return named
}
