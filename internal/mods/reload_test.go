package mods

import (
	"io/fs"
	"maps"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestUnchangedFilesKeepTheirPointers(t *testing.T) {
	w := newWorld(t, files{"Mods/a/Data/player.toml": "move_speed = 1", "Mods/b.zip": files{"Scripts/b.lua": "-- b", "Sprites/b.png": pngOf(2, 2)}.zip()},
		func(o *Options) { o.Sets = []string{"enemies.slime.speed=5"} })
	first := w.Load()
	w.write(files{"Mods/a/Data/player.toml": "move_speed = 1"})
	if !sameBundle(first, w.Load()) {
		t.Error("saving the same bytes made another bundle")
	}

	w.write(files{"Mods/b.zip": files{"Scripts/b.lua": "-- b", "Sprites/b.png": pngOf(2, 2), "Scripts/c.lua": ""}.zip()})
	second := w.Load()
	if second.Content != first.Content || second.Pictures["sprites/b.png"] != first.Pictures["sprites/b.png"] || second.Scripts[2] != first.Scripts[2] {
		t.Error("a new script made more than itself anew")
	}

	w.write(files{"Mods/a/Data/sprites.toml": slime("frame = [4, 4]")})
	third := w.Load()
	if third.Content == first.Content || third.Pictures["sprites/slime.png"].Image != first.Pictures["sprites/slime.png"].Image {
		t.Error("want new content and the same image")
	}
}

type countingFS struct {
	fs.FS
	opened atomic.Int64
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opened.Add(1)
	return c.FS.Open(name)
}

func TestUnchangedFilesAreNotReadAgain(t *testing.T) {
	counted := &countingFS{FS: builtin.fs()}
	w := newWorld(t, nil, func(o *Options) { o.Builtin = counted })
	w.Load()
	counted.opened.Store(0)
	w.Load()
	want(t, "opened", counted.opened.Load(), 0)
}

func TestASaveWithTheSameSizeAndDateIsSeen(t *testing.T) {
	w := newWorld(t, nil)
	date := time.Now().Truncate(time.Second)
	for _, wanted := range []string{"1", "2", "3"} {
		w.write(files{"Assets/Data/enemies.toml": slime("speed = " + wanted)})
		w.must(os.Chtimes(w.path("Assets/Data/enemies.toml"), date, date))
		want(t, "speed", speed(w.Load()), wanted)
	}
}

func TestAScriptIsNewEachTimeThatItIsSaved(t *testing.T) {
	w := newWorld(t, files{"Mods/a/Scripts/main.lua": "-- same"})
	last := w.Load()
	for i := range 5 {
		date := time.Now().Add(time.Duration(i-9) * time.Minute)
		w.must(os.Chtimes(w.path("Mods/a/Scripts/main.lua"), date, date))
		b := w.Load()
		want(t, "scripts", sources(b), comments("base spawn", "base swarm", "same"))
		if b.Scripts[2] == last.Scripts[2] || b.Scripts[0] != last.Scripts[0] || sameBundle(b, last) {
			t.Fatal("want only the saved script to be new")
		}
		last = b
	}
}

func TestTheLastGoodVersionStaysWhileAFileIsBroken(t *testing.T) {
	good := files{
		"Mods/x/mod.toml": "id = 'a'", "Mods/x/Data/enemies.toml": slime("speed = 7"), "Mods/x/Scripts/spawn.lua": "-- mine",
		"Mods/x/Sprites/slime.png": pngOf(3, 3), "Mods/x/Audio/hit.wav": wavOf(22050),
		"Mods/y.zip": files{"Data/player.toml": "move_speed = 9"}.zip(),
	}
	w := newWorld(t, good)
	before := w.Load()
	var patterns []string
	for path := range good {
		w.write(files{path: "broken = ="})
		patterns = append(patterns, path+":*error")
	}
	for range 2 {
		b := w.Load()
		wantMessages(t, b, patterns...)
		want(t, "mods", b.Mods, before.Mods)
		want(t, "the same sounds", maps.Equal(b.Sounds, before.Sounds), true)
		if b.Content != before.Content || b.Scripts[0] != before.Scripts[0] || b.Pictures["sprites/slime.png"] != before.Pictures["sprites/slime.png"] {
			t.Error("something gave way to the layer beneath")
		}
	}
	w.write(good)
	wantMessages(t, w.Load())

	w.remove("Mods/x/Data/enemies.toml")
	want(t, "once deleted", speed(w.Load()), "100")
	w.write(files{"Mods/x/Data/enemies.toml": "broken = ="})
	want(t, "broken from the start", speed(w.Load()), "100")
}

func TestLoadIsSafeFromManyGoroutines(t *testing.T) {
	w := newWorld(t, files{"Mods/a.zip": builtin.zip()})
	store := NewStore(w.Load())
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			store.Swap(w.Load())
			b, _ := store.Current()
			want(t, "speed", speed(b), "100")
		})
	}
	group.Wait()
	_, generation := store.Current()
	want(t, "generation", generation, 5)
}
