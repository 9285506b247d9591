package main

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const (
	wavHeader = 44
	staleHint = "differs from its source; run `go run ./tools/artgen`"
)

var testPictures, testSounds = sync.OnceValues(renderPictures), sync.OnceValues(renderSounds)

func committed(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", path))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func must[T any](t *testing.T, render func() (T, error)) T {
	t.Helper()
	result, err := render()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func countPixels(c canvas, match func(x, y int) bool) int {
	count := 0
	for y := range c.h() {
		for x := range c.w() {
			if match(x, y) {
				count++
			}
		}
	}
	return count
}

func TestPicturesMatchTheirSources(t *testing.T) { checkPictures(t, must(t, testPictures)) }

func checkPictures(t *testing.T, pictures []picture) {
	t.Helper()
	for _, p := range pictures {
		got, err := png.Decode(bytes.NewReader(committed(t, p.path)))
		if err != nil {
			t.Fatalf("%s: %v", p.path, err)
		}
		wrong := countPixels(p.image, func(x, y int) bool {
			return color.NRGBAModel.Convert(got.At(x, y)) != p.image.NRGBAAt(x, y)
		})
		allowed := 0
		if p.computed {
			allowed = p.image.w() * p.image.h() / 1000
		}
		if got.Bounds() != p.image.Rect || wrong > allowed {
			t.Errorf("%s %s", p.path, staleHint)
		}
	}
}

func TestOnlyEnemyShotsAreBrightPink(t *testing.T) {
	for _, p := range must(t, testPictures) {
		pink := countPixels(p.image, func(x, y int) bool { return p.image.NRGBAAt(x, y) == palette['P'] })
		if (pink > 0) != strings.Contains(p.path, "effects/enemy_") {
			t.Errorf("%s has %d pixels of blood2", p.path, pink)
		}
	}
}

func TestSoundsMatchTheirSources(t *testing.T) {
	const tolerance = 4
	for _, s := range must(t, testSounds) {
		got, want := committed(t, s.path), encodeWAV(s.samples)
		same := len(got) == len(want) && bytes.Equal(got[:wavHeader], want[:wavHeader])
		for i := 0; same && i < len(s.samples); i++ {
			sample := int16(binary.LittleEndian.Uint16(got[wavHeader+2*i:]))
			same = math.Abs(float64(sample)-float64(s.samples[i])) <= tolerance
		}
		if !same {
			t.Errorf("%s %s", s.path, staleHint)
		}
	}
}

func TestSoundsDoNotClipOrClick(t *testing.T) {
	for _, s := range must(t, testSounds) {
		peak := 0.0
		for _, sample := range s.samples {
			peak = max(peak, math.Abs(float64(sample))/math.MaxInt16)
		}
		if peak < 0.05 || peak > 0.71 {
			t.Errorf("%s peaks at %.2f of full scale", s.path, peak)
		}
		if first, last := s.samples[0], s.samples[len(s.samples)-1]; first != 0 || last != 0 {
			t.Errorf("%s starts at %d and ends at %d, not in silence", s.path, first, last)
		}
	}
}
