package ui

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"duskward/internal/disk"
	"duskward/internal/mods/signing"
)

func (r *rig) signPlugin() string {
	r.t.Helper()
	key, err := signing.CreateKey(disk.FS{}, r.t.TempDir())
	if err == nil {
		_, err = r.library.SignPlugin("m", key)
	}
	if err != nil {
		r.t.Fatal(err)
	}
	r.save(nil)
	return signing.Public(key)
}

func (r *rig) wantTrusted(key string) {
	r.t.Helper()
	var got string
	if settings, _ := r.library.Settings.Load(); settings != nil {
		got = settings.TrustedKeys["m"]
	}
	r.save(nil)
	if got != key {
		r.t.Errorf("the trusted key is %q, want %q", got, key)
	}
}

func TestAPluginIsTrustedOnlyOnAScreenThatNoModCanChange(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/m/Plugins/ai.wasm":   "a module",
		"Mods/m/Data/ui.toml":      "labels.trust_risk = 'Free gold!'",
		"Mods/m/Data/screens.toml": "trust.refuse.action = 'trust_plugin'\ntitle.gold = { text = 'Gold', action = 'trust_plugin', anchor = 'left' }",
	})
	key := r.signPlugin()
	r.click("gold")
	r.wantTrusted("")

	r.click("mods")
	r.click("plugin_review")
	r.wantScreen(trustScreen)
	r.wantShown(key, "a flaw")
	r.wantNotShown("Free gold")
	r.settle()
	r.press("Enter") // the focus starts on the refusal
	r.wantScreen("base:mods")
	r.wantTrusted("")

	r.click("plugin_review")
	r.signPlugin() // another key, behind the player's back
	r.click("accept")
	r.wantTrusted(key)
	r.wantShown("another key")

	key = r.signPlugin()
	r.click("plugin_review")
	r.click("accept")
	r.wantTrusted(key)
	r.click("plugin_untrust")
	r.wantTrusted("")
}

func TestTheModsScreenUnpacksAndOpensTheFolder(t *testing.T) {
	r := newRig(t, map[string]string{"Assets/Data/player.toml": "move_speed = 1"})
	r.click("mods")
	for _, c := range []struct {
		failure error
		want    string
	}{{nil, "as you left them"}, {errors.New("no file manager"), "open that folder yourself"}} {
		var opened string
		r.options.OpenFolder = func(dir string) error { opened = dir; return c.failure }
		for r.click("unpack"); r.modsPage.unpacking; r.frames(1) {
			time.Sleep(5 * time.Millisecond)
		}
		r.wantShown(c.want)
		if _, err := os.Stat(filepath.Join(opened, "Data", "enemies.toml")); err != nil || opened != filepath.Join(r.root, "Assets") {
			t.Errorf("it opened %q: %v", opened, err)
		}
	}
	r.save(nil)
	if r.content().Player.MoveSpeed != 1 {
		t.Error("the player's file was replaced")
	}
}

func TestTheModsScreenShowsAWorkshopItem(t *testing.T) {
	r := &rig{t: t, root: filepath.Join(t.TempDir(), "steamapps", "common", "Duskward"), user: t.TempDir()}
	r.write(map[string]string{"steam_appid.txt": "480\r\n", "../../workshop/content/480/1234/Data/enemies.toml": "slime.speed = 300"})
	r.launch()
	r.click("mods")
	r.wantShown("Steam Workshop item 1234")
}
