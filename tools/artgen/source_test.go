package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestMistakesInSourcesNameTheirLine(t *testing.T) {
	cases := []struct{ file, text, want string }{
		{"grids/a.txt", "part a\n.d?", "grids/a.txt:2: '?' is not a palette letter"},
		{"grids/a.txt", "ddd", "grids/a.txt:1: a row needs a part"},
		{"grids/a.txt", "part a\npart a", "grids/a.txt:2: part a is declared twice"},
		{"grids/a.txt", "sheet a 0x4", "grids/a.txt:1: size 0x4 is empty"},
		{"grids/a.txt", "sheet a 4x4\nframe b 0,0", `grids/a.txt:2: unknown part "b"`},
		{"grids/a.txt", "part b\nd\nsheet a 4x4\nframe b 0,0 spin", `grids/a.txt:4: unknown option "spin"`},
		{"sounds/a.txt", "sound a\nkazoo len=1", `sounds/a.txt:2: unknown wave "kazoo"`},
		{"sounds/a.txt", "sound a\nsine len=1", "sounds/a.txt:2: sine needs hz"},
		{"sounds/a.txt", "sound a loud=1", `sounds/a.txt:1: unknown setting "loud"`},
	}
	for _, c := range cases {
		files := fstest.MapFS{c.file: {Data: []byte(c.text)}}
		_, err := loadLibrary(files)
		if err == nil {
			_, err = loadRecipes(files)
		}
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}
