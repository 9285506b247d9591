package font_test

import (
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"duskward/internal/asset/font"
	"duskward/internal/mods"
)

func TestCheckNamesWhatNoFontHas(t *testing.T) {
	files := fstest.MapFS{
		"Locale/en.toml": {Data: []byte("a = 'é 夜 “x”'")},
		"Locale/hi.toml": {Data: []byte("a = 'कक ख'")},
		"Locale/th.toml": {Data: []byte("a = 'ก'")},
		"Locale/he.toml": {Data: []byte("a = '\u200fשלום سلام،'")},
		"Data/ui.toml":   {Data: []byte("labels.smile = '😀\ufe0f'")},
		"Fonts/thai.ttf": {Data: font.ContentOf(t, font.Thai)},
	}
	var got []string
	bundle := mods.NewLoader(mods.Options{Builtin: files, Root: t.TempDir()}).Load()
	for _, problem := range font.Check(bundle.Content.Texts(), bundle.Fonts) {
		got = append(got, filepath.Base(problem.File)+": "+problem.Message)
	}
	const mend = ", so players see boxes; put a TTF or OTF font that has them in Fonts/"
	want := []string{"ui.toml: no font has 😀 (U+1F600)" + mend, "hi.toml: no font has क (U+0915), ख (U+0916)" + mend}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
