// Command artgen renders Duskward's sprites, maps and sounds from the sources
// beside it. Docs/ART.md describes the source formats.
package main

import (
	"bytes"
	"embed"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
)

//go:embed palette.gpl grids maps music sounds
var sources embed.FS

func main() {
	contact := flag.String("contact", "", "write a 4x contact sheet to this PNG `file` instead of the assets")
	only := flag.String("only", "", "limit the contact sheet, or the music, to paths that contain this `text`")
	music := flag.Bool("music", false, "render the music instead, which needs oggenc")
	flag.Parse()
	if err := run(*contact, *only, *music); err != nil {
		fmt.Fprintln(os.Stderr, "artgen:", err)
		os.Exit(1)
	}
}

func run(contact, only string, music bool) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q", flag.Arg(0))
	}
	pictures, err := renderPictures()
	if err != nil {
		return err
	}
	if contact != "" {
		sheet, err := contactSheet(pictures, only)
		if err != nil {
			return err
		}
		return writePNG(contact, sheet)
	}
	if _, err := os.Stat("tools/artgen"); err != nil {
		return errors.New("run from the repository root")
	}
	if music {
		return writeMusic(only)
	}
	sounds, err := renderSounds()
	if err != nil {
		return err
	}
	documents, atlases, err := renderMaps(pictures)
	if err != nil {
		return err
	}
	pictures = append(pictures, atlases...)
	for _, p := range pictures {
		if err := writePNG(p.path, p.image); err != nil {
			return err
		}
	}
	for _, d := range documents {
		if err := writeFile(d.path, []byte(d.text)); err != nil {
			return err
		}
	}
	for _, s := range sounds {
		if err := writeFile(s.path, encodeWAV(s.samples)); err != nil {
			return err
		}
	}
	fmt.Printf("rendered %d pictures, %d map files and %d sounds\n", len(pictures), len(documents), len(sounds))
	return nil
}

func writePNG(path string, c canvas) error {
	var buf bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&buf, c.NRGBA); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return writeFile(path, buf.Bytes())
}

// writeFile leaves an unchanged file alone, so that a running game does not reload it.
func writeFile(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
