package mods

import (
	"fmt"
	"slices"

	"duskward/internal/data/diag"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/layout"
)

// cost is memory in bytes, and work in steps of a few nanoseconds. Both are estimates made from sizes alone, so that
// every machine and every command agrees on which mods load.
type cost struct{ memory, work int64 }

// budget is what all the files of one mod may cost. A small archive can unpack to files that are each within their
// limit, yet together fill the memory or stall the game once they are parsed or decoded.
var budget = cost{memory: 1 << 30, work: 1_200_000_000}

// expense is a kind of thing that draws on the budget.
type expense int

const (
	dataBytes expense = iota
	dataValues
	scriptBytes
	pixels
	sheetFrames
	soundBytes
	compressedSounds
	fontBytes
	shaderBytes
	shaderFiles
	mapFiles
	mapCells
	tilesetBytes
	expenses
)

// prices holds the cost of one of each, and the advice for a mod that has too many. The limits that the advice names
// are what the budget has room for, beside a little of all else.
var prices = [expenses]struct {
	cost
	advice string
}{
	dataBytes:        {cost{4, 32}, "its data files and maps, which have a limit of 32 MiB for one mod; split it into several"},
	dataValues:       {cost{256, 550}, "its data files, which have a limit of about 2000000 values for one mod; split it into several"},
	scriptBytes:      {cost{16, 32}, "its scripts, which have a limit of 32 MiB for one mod; split it into several"},
	pixels:           {cost{4, 8}, "its pictures, whose limit is as many pixels as 8 pictures of 4096×4096; scale them down"},
	sheetFrames:      {cost{128, 16}, "the frames of its pictures, which have a limit of 8 million for one mod; use larger frames"},
	soundBytes:       {cost{1, 3}, "its sounds, which have a limit of 350 MiB for one mod; save them as OGG"},
	compressedSounds: {cost{0, 250_000}, "its OGG, MP3 and FLAC files, which have a limit of 4000 for one mod; split it into several"},
	fontBytes:        {cost{4, 4}, "its fonts, which have a limit of 250 MiB for one mod; leave some out"},
	shaderBytes:      {cost{64, 128}, "its shaders, which have a limit of 8 MiB for one mod; leave some out"},
	shaderFiles:      {cost{0, 1_000_000}, "its shaders, which have a limit of 1000 files for one mod; leave some out"},
	mapFiles:         {cost{0, 1_000_000}, "its maps and tilesets, which have a limit of 1000 files for one mod; split it into several"},
	mapCells:         {cost{24, 24}, "its maps, which have a limit of 40 million cells and corners for one mod; split it into several"},
	tilesetBytes:     {cost{0, 8}, "its tilesets, which count for each map that uses them, to a limit of 128 MiB; split it into several"},
}

// account counts what a mod has drawn on its budget. Each step that costs much draws first, and is left out if it cannot.
type account [expenses]int64

func (a *account) total() (sum cost) {
	for e, count := range a {
		sum = cost{sum.memory + count*prices[e].memory, sum.work + count*prices[e].work}
	}
	return sum
}

// draw adds to the account even if that overdraws it, so that all later steps are refused too.
func (a *account) draw(e expense, count int64) error {
	a[e] += count
	return a.overdrawn()
}

// overdrawn names the largest expense of an account that is past the budget.
func (a *account) overdrawn() error {
	total := a.total()
	if total.memory <= budget.memory && total.work <= budget.work {
		return nil
	}
	var spent [expenses]int64
	for e, count := range a {
		spent[e] = count * prices[e].work
		if total.memory > budget.memory {
			spent[e] = count * prices[e].memory
		}
	}
	largest := slices.Index(spent[:], slices.Max(spent[:]))
	return fmt.Errorf("the mod is over the budget that all its files share, mostly through %s", prices[largest].advice)
}

// overBudget says why a mod cannot be loaded, without parsing or decoding anything.
func (o *origin) overBudget() *diag.Diagnostic {
	if err := o.openAccount().overdrawn(); err != nil {
		return diag.Errorf(diag.Pos{File: o.good.name}, "%v", err)
	}
	return nil
}

// openAccount draws for all that the listing and the headers of files tell. Maps and sheets draw more as they are read.
func (o *origin) openAccount() *account {
	a := &account{}
	var parsed []*file
	var parsedBytes int64
	for _, f := range o.files {
		size := f.source.Size
		if size > limits[f.Kind].bytes { // it is never read
			continue
		}
		switch f.Kind {
		case layout.Picture:
			sides := f.measure()
			a[pixels] += max(int64(sides.X*sides.Y), size/8)
			a[sheetFrames] += int64(sides.X / max(sides.Y, 1)) // as a strip
		case layout.Sound:
			a[soundBytes] += size
			if filename.Ext(f.Key) != ".wav" {
				a[compressedSounds]++
			}
		case layout.Font:
			a[fontBytes] += size
		case layout.Script, layout.DataScript:
			a[scriptBytes] += size
		case layout.Shader:
			a[shaderBytes] += size
			a[shaderFiles]++
		case layout.Map:
			a[dataBytes] += size
			a[mapFiles]++
		case layout.Manifest, layout.Document, layout.Atlas:
			a[dataBytes] += size
			parsed, parsedBytes = append(parsed, f), parsedBytes+size
		}
	}
	const worthCounting = 128 << 10 // fewer bytes cannot hold enough values to matter
	if parsedBytes > worthCounting && a.overdrawn() == nil {
		a[dataValues] = countValues(parsed)
	}
	return a
}

// account returns a layer's account for this load. The base game pays only for its maps and sheets.
func (a *assembly) account(l *layer) *account {
	if a.accounts == nil {
		a.accounts = map[int]*account{}
	}
	if a.accounts[l.Order] == nil {
		a.accounts[l.Order] = &account{}
		if l.IsMod() {
			a.accounts[l.Order] = l.openAccount()
			l.release()
		}
	}
	return a.accounts[l.Order]
}

// countValues estimates by the punctuation. A value can take two bytes of a file, and takes
// hundreds of memory.
func countValues(files []*file) (total int64) {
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
		total += int64(f.values)
	}
	return total
}
