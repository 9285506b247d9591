package share_test

import (
	"os"
	"strings"
	"testing"

	"duskward/internal/mods/share"
	"duskward/internal/mods/volume"
)

func setWith(t testing.TB, change func(text string) string) (*share.SharedSet, error) {
	v, err := volume.FS(os.DirFS("testdata"), "set_v1")
	if err != nil {
		t.Fatal(err)
	}
	f, _ := v.Find("modset.json")
	text, _ := f.Read(f.Size)
	v.Put(f.Path, []byte(change(string(text))))
	return share.ReadSet(v)
}

func TestASetOfVersionOneOpensAlsoAsWindowsSavesIt(t *testing.T) {
	set, err := setWith(t, func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") })
	if err != nil || set.Name != "friday" || string(set.Options["mod_settings.coins:rate.value"]) != "3" ||
		set.Files[0].Paths()[0] != "Data/mod_settings.toml" {
		t.Errorf("%+v, %v", set, err)
	}
}

func TestASetSaysNothingButItsOwnModsAndOptions(t *testing.T) {
	for _, c := range [][3]string{
		{"mod_settings.coins:rate.value", "player.move_speed", "no option of its mods"},
		{"coins:rate", "other:rate", "no option of its mods"},
		{": 3", `: { "a": 1 }`, "no option of its mods"},
		{`"coins"`, `"coins", "../coins"`, "without a folder"},
		{`"coins"`, `"coins", "coins"`, "twice"},
		{`"version": 1`, `"version": 2`, "newer version"},
		{"]", "", "damaged"},
	} {
		_, err := setWith(t, func(text string) string { return strings.Replace(text, c[0], c[1], 1) })
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: %v", c[1], err)
		}
	}
}

func FuzzReadSet(f *testing.F) {
	f.Add(`{"format": "duskward mod set", "version": 1, "mods": ["coins"], "options": {"mod_settings.coins:a.value": null}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if set, err := setWith(t, func(string) string { return text }); err == nil && (len(set.Files) != 1 || set.Mods[0] != "coins") {
			t.Errorf("it read %+v", set)
		}
	})
}
