package sound

import (
	"os"
	"path/filepath"
	"testing"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func decoded(t *testing.T, name string, content []byte) *Sound {
	t.Helper()
	sound, err := Decode(name, content)
	if err != nil {
		t.Fatal(err)
	}
	return sound
}

func newMixer() *Mixer { return &Mixer{musicVolume: 1, effectsVolume: 1} }
