package main

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"strings"
)

// grid is rows of palette letters. A dot is clear, and so is the rest of a short row.
type grid []string

func (g grid) canvas() canvas {
	width := 0
	for _, row := range g {
		width = max(width, len(row))
	}
	return paint(width, len(g), func(x, y int) color.NRGBA {
		if x >= len(g[y]) {
			return color.NRGBA{}
		}
		return palette[g[y][x]]
	})
}

// library is everything that the grid files declare.
type library struct {
	parts  map[string]*grid
	sheets []*sheet
	open   *grid // receives the rows that follow
}

func loadLibrary(files fs.FS) (*library, error) {
	lib := &library{parts: map[string]*grid{}}
	if err := readLines(files, "grids/*.txt", lib.readLine); err != nil {
		return nil, err
	}
	return lib, lib.drawFrames(files)
}

// drawFrames reads the files a second time, so that a frame can use a part from any of them.
func (lib *library) drawFrames(files fs.FS) error {
	current := -1
	return readLines(files, "grids/*.txt", func(words []string) error {
		switch words[0] {
		case "sheet", "picture":
			current++
		case "frame":
			if current < 0 {
				return errors.New("a frame needs a sheet line before it")
			}
			for _, line := range expandFrames(strings.Join(words[1:], " ")) {
				if err := lib.sheets[current].addFrame(lib, line); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (lib *library) readLine(words []string) error {
	if len(words) == 1 {
		return lib.addRow(words[0])
	}
	lib.open = nil
	switch words[0] {
	case "part":
		if lib.parts[words[1]] != nil {
			return fmt.Errorf("part %s is declared twice", words[1])
		}
		lib.open = &grid{}
		lib.parts[words[1]] = lib.open
		return nil
	case "sheet", "picture":
		s, err := parseSheet(words[1:])
		if err != nil {
			return err
		}
		if words[0] == "picture" {
			lib.open = &s.rows
		}
		lib.sheets = append(lib.sheets, s)
		return nil
	case "frame":
		return nil // drawn once every part is known
	}
	return fmt.Errorf("unknown keyword %q", words[0])
}

func (lib *library) addRow(row string) error {
	if lib.open == nil {
		return errors.New("a row needs a part or picture line before it")
	}
	if err := checkLetters(strings.ReplaceAll(row, ".", "")); err != nil {
		return err
	}
	*lib.open = append(*lib.open, row)
	return nil
}

func checkLetters(letters string) error {
	for i := range len(letters) {
		if _, ok := palette[letters[i]]; !ok {
			return fmt.Errorf("%q is not a palette letter", letters[i])
		}
	}
	return nil
}

// part is for the computed pictures, whose part names are fixed in code.
func (lib *library) part(name string) canvas {
	g := lib.parts[name]
	if g == nil {
		panic("no grid file declares the part " + name)
	}
	return g.canvas()
}
