package signing

import (
	"bytes"
	"crypto/sha256"
	"os"
	"runtime"
	"strings"
	"testing"

	"duskward/internal/disk"
	"duskward/internal/mods/filename"
)

// The key that made the fixture was thrown away. The fixture is never made again.
func TestVersion1StillVerifies(t *testing.T) {
	fixture, err := os.ReadFile("testdata/v1.sig")
	if err != nil {
		t.Fatal(err)
	}
	change := func(from, to string) []byte { return bytes.Replace(fixture, []byte(from), []byte(to), 1) }
	for _, c := range []struct {
		file              []byte
		mod, module, want string
	}{
		{fixture, "my_mod", "module\n", ""},
		{fixture, "My-Mod", "module\n", ""},
		{fixture, "my_mod", "other", "altered"},
		{fixture, "other", "module\n", "another mod"},
		{change("my_mod", "other"), "other", "module\n", "altered"},
		{change(`"version": 1`, `"version": 2`), "my_mod", "module\n", "newer version"},
		{change(`"key": "`, `"key": "00`), "my_mod", "module\n", "damaged"},
		{fixture[:100], "my_mod", "module\n", "damaged"},
	} {
		key, err := Verify(c.file, c.mod, sha256.Sum256([]byte(c.module)))
		if (err == nil) != (c.want == "") || (err == nil) != (key != "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %q gives %q, %v; want %q", c.mod, c.module, key, err, c.want)
		}
	}
}

func TestAKeyIsPrivateAndNeverReplaced(t *testing.T) {
	dir := t.TempDir()
	made, err := CreateKey(disk.FS{}, dir)
	if _, again := CreateKey(disk.FS{}, dir); err != nil || again == nil {
		t.Fatalf("the first gave %v and the second %v", err, again)
	}
	if loaded, err := LoadKey(disk.FS{}, dir); err != nil || !loaded.Equal(made) {
		t.Errorf("it did not come back: %v", err)
	}
	if !filename.IsJunk("docs/" + strings.TrimPrefix(KeyPath(dir), dir)[1:]) {
		t.Error("a copy of it in a mod would be packed")
	}
	if runtime.GOOS != "windows" && os.Chmod(KeyPath(dir), 0o644) == nil {
		if _, err := LoadKey(disk.FS{}, dir); err == nil {
			t.Error("a key that others can read was used")
		}
	}
}
