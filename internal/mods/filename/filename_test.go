package filename

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for name, want := range map[string]string{
		`Data\enemies.toml`: "Data/enemies.toml", "./a//b/./c": "a/b/c", "ä b/..c": "ä b/..c",
		"": "", ".": "", "..": "", "a/../b": "", `a\..\..\b`: "", "/a": "", `\\host\a`: "", "C:a": "", "a\x00": "", "a\x1b[2J": "",
		"\xe4":                           "",
		strings.Repeat("a", MaxLength+1): "", strings.Repeat("a/", MaxDepth) + "a": "",
	} {
		if got, err := Clean(name); got != want || (err != nil) != (want == "") {
			t.Errorf("Clean(%q) = %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestIsJunk(t *testing.T) {
	for name, want := range map[string]bool{
		"a/.git/b": true, "THUMBS.DB": true, "__MACOSX/a": true, "a.toml~": true, "a.toml.tmp.123": true, "#a#": true,
		"Data/enemies.toml": false, "Sprites/old.png": false, "Mods/#1 mod/mod.toml": false, "temp/a.lua": false,
	} {
		if IsJunk(name) != want {
			t.Errorf("IsJunk(%q) is not %v", name, want)
		}
	}
}
