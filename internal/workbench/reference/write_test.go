package reference

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestWritingAgainKeepsWhatAUserChangedAndRenewsTheRest(t *testing.T) {
	folder := t.TempDir()
	put := func(name string, content []byte) {
		t.Helper()
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if moved, err := Write(folder); err != nil || moved != nil {
		t.Fatal(moved, err)
	}
	older, mine := []byte("of an older release"), []byte("my notes")
	put("data.md", older)
	put(sumsFile, sumLine("data.md", older))
	put("lua.md", mine)
	put("lua.md.old", older)

	moved, err := Write(folder)
	if want := []string{filepath.Join(folder, "lua.md.2.old")}; err != nil || !slices.Equal(moved, want) {
		t.Fatalf("moved %q, want %q: %v", moved, want, err)
	}
	files := Files()
	for name, want := range map[string][]byte{
		"lua.md.2.old": mine, "lua.md.old": older, "lua.md": files["lua.md"], "data.md": files["data.md"],
	} {
		if found, _ := os.ReadFile(filepath.Join(folder, name)); !bytes.Equal(found, want) {
			t.Errorf("%s holds %.40q, want %.40q", name, found, want)
		}
	}
}
