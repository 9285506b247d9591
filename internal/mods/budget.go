package mods

import (
	"duskward/internal/data/diag"
	"duskward/internal/mods/layout"
)

// Limits on a whole mod. A small archive can unpack to files that are each within their limit,
// yet together fill the memory once they are parsed or decoded.
const (
	MaxModText   = 32 << 20
	MaxModValues = 2_000_000
	MaxModPixels = 8 * 4096 * 4096
	MaxModMaps   = 128
	// MaxModCells counts the cells of tile layers and the corners of walls.
	MaxModCells = 16 << 20
)

// overBudget says which of those limits a mod is past, without parsing or decoding anything.
func (o *origin) overBudget() *diag.Diagnostic {
	var text, pixels int64
	var parsed []*file
	for _, f := range o.files {
		switch {
		case f.Kind == layout.Picture:
			size := f.measure()
			pixels += int64(size.X) * int64(size.Y)
		case f.Kind != layout.Sound && f.Kind != layout.Font && f.Kind != layout.Plugin && f.source.Size <= limits[f.Kind].bytes: // a larger one is never read
			if text += f.source.Size; f.Kind != layout.Script && f.Kind != layout.Map && f.Kind != layout.Shader {
				parsed = append(parsed, f)
			}
		}
	}
	switch pos := (diag.Pos{File: o.good.name}); {
	case text > MaxModText:
		return diag.Errorf(pos, "its data files, maps and scripts are over the limit of %d MiB for one mod; split it into several", MaxModText>>20)
	case text > MaxModValues && countValues(parsed) > MaxModValues: // with fewer bytes there is no need to count
		return diag.Errorf(pos, "its data files are over the limit of about %d values for one mod; split it into several", MaxModValues)
	case pixels > MaxModPixels:
		return diag.Errorf(pos, "its pictures are over the limit for one mod, which is as many pixels as 8 pictures of 4096×4096; scale them down")
	}
	return nil
}

// countValues estimates by the punctuation. A value can take two bytes of a file, and takes
// hundreds of memory.
func countValues(files []*file) (total int) {
	for _, f := range files {
		if !f.counted.holdsFor(f) {
			content, _ := f.source.Read(limits[f.Kind].bytes) // refresh reports any error
			f.counted, f.values = f.readNow(), 0
			for i, c := range content {
				mark := c == ',' || c == '=' || c == ':' || c == '.' || c == '-'
				if c == '[' || mark && (i == 0 || content[i-1] != c) { // a row of ===== is a ruler
					f.values++
				}
			}
		}
		total += f.values
	}
	return total
}
