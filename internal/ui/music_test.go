package ui

import (
	"testing"

	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods/modstest"
)

func TestTheMusicFollowsTheLatestBossAndTheDawn(t *testing.T) {
	r := newRig(t, quiet, "enemies.slime.boss=true")
	r.begin()
	w := r.World()
	want := func(id string) {
		t.Helper()
		if got := r.Music(); got != id {
			t.Errorf("the music is %q, want %q", got, id)
		}
	}
	want("base:music_moor")
	sexton := w.Spawn("base:sexton_digging", vec.V{X: 600})
	want("base:music_sexton")
	plain := w.Spawn("base:slime", vec.V{X: -600})
	want("base:music_boss")
	w.Remove(plain)
	want("base:music_sexton")
	w.Remove(sexton)
	want("base:music_moor")
	w.End(game.Victory, "")
	want("base:music_dawn")
}

func TestAModsBossMusicWinsOverTheBaseThemes(t *testing.T) {
	r := newRig(t, map[string]string{
		"Mods/m/Audio/own.wav": modstest.WAV(8000), "Mods/m/Data/audio.toml": "music_boss.file = 'Audio/own.wav'",
	})
	r.begin()
	r.World().Spawn("base:sexton", vec.V{X: 600})
	if got := r.Music(); got != "base:music_boss" {
		t.Errorf("the music is %q", got)
	}
}
