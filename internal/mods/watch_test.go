package mods

import (
	"context"
	"os"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"duskward/internal/mods/watch"
)

// patience is how long a test waits for what should take a fraction of a second.
const patience = 30 * time.Second

// watched is a world under Watch. The backstop is off, so that only events can explain a reload.
type watched struct {
	*world
	store *Store
	swaps chan *Bundle
}

func (w *world) watch(changes ...func(*pace)) *watched {
	w.pace.backstop, w.pace.grace = time.Hour, 50*time.Millisecond
	for _, change := range changes {
		change(&w.pace)
	}
	running := &watched{w, NewStore(w.Load()), make(chan *Bundle, 1000)}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		w.Watch(ctx, running.store, func(b *Bundle) { running.swaps <- b })
	}()
	w.Cleanup(func() { cancel(); <-done })
	return running
}

// until returns the bundles that were swapped in, up to the first that passes the test.
func (w *watched) until(what string, test func(*Bundle) bool) (seen []*Bundle) {
	w.Helper()
	for timeout := time.After(patience); ; {
		select {
		case b := <-w.swaps:
			if seen = append(seen, b); test(b) {
				return seen
			}
		case <-timeout:
			w.Fatalf("never saw %s", what)
		}
	}
}

func (w *watched) untilSpeed(wanted int) []*Bundle {
	w.Helper()
	return w.until("speed "+strconv.Itoa(wanted), func(b *Bundle) bool { return speed(b) == strconv.Itoa(wanted) })
}

func (w *watched) setSpeed(path string, speed int) []*Bundle {
	w.Helper()
	w.write(files{path: slime("speed = " + strconv.Itoa(speed))})
	return w.untilSpeed(speed)
}

func TestWatchFollowsFoldersThatComeAndGo(t *testing.T) {
	for name, change := range map[string]func(*pace){
		"events":  func(*pace) {},
		"polling": func(p *pace) { p.newWatcher, p.poll = watch.NewBlind, 10*time.Millisecond },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, nil).watch(change)
			w.write(files{"data.pak": files{"Data/enemies.toml": slime("speed = 1")}.pak()})
			w.untilSpeed(1)
			for _, place := range [][2]string{{"Assets", "/Data/enemies.toml"}, {"Mods", "/a/b/Data/enemies/x.toml"}, {"~/", "Mods/a/Data/enemies.toml"}} {
				folder, path := place[0], place[0]+place[1]
				w.setSpeed(path, 2)
				w.setSpeed(path, 3)
				w.remove(folder)
				w.setSpeed(path, 4)
				w.setSpeed(path, 5)
				w.must(os.Rename(w.path(folder), w.path("moved")))
				w.setSpeed(path, 6)
				w.setSpeed(path, 7)
				w.remove(folder)
				w.remove("moved")
				w.untilSpeed(1)
			}
			w.remove("data.pak")
			w.untilSpeed(100)
		})
	}
}

func TestWatchFollowsModsThatTradeNames(t *testing.T) {
	t.Parallel()
	w := newWorld(t, files{"Mods/a/Data/player.toml": "", "Mods/b/Data/player.toml": ""}).watch()
	w.setSpeed("Mods/a/Data/enemies.toml", 1)
	for _, move := range [][2]string{{"a", "c"}, {"b", "a"}, {"c", "b"}} {
		w.must(os.Rename(w.path("Mods/"+move[0]), w.path("Mods/"+move[1])))
	}
	w.setSpeed("Mods/b/Data/enemies.toml", 2)
	w.setSpeed("Mods/b/Data/enemies.toml", 3)
	w.remove("Mods/b")
	w.setSpeed("Mods/a/Data/enemies.toml", 4)
	w.setSpeed("Mods/a/Data/enemies.toml", 5)
}

func TestWatchFollowsALinkedMod(t *testing.T) {
	t.Parallel()
	w := newWorld(t, files{"one/mod.toml": "", "two/mod.toml": ""})
	w.link("Mods/a", "../one")
	running := w.watch()
	running.setSpeed("one/Data/enemies.toml", 1)
	w.remove("Mods/a")
	w.link("Mods/a", "../two")
	running.untilSpeed(100)
	running.setSpeed("two/Data/enemies.toml", 2)
	w.remove("two")
	running.untilSpeed(100)
	running.setSpeed("two/Data/enemies.toml", 3)
}

func TestEveryWayOfSavingIsOneReloadWithoutFlicker(t *testing.T) {
	const path = "Assets/Data/enemies.toml"
	for name, begin := range map[string]func(*world){
		"in place":     func(*world) {},
		"empty first":  func(w *world) { w.write(files{path: ""}) },
		"gone first":   func(w *world) { w.must(os.Rename(w.path(path), w.path(path+"~"))) },
		"folder first": func(w *world) { w.remove("Assets") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, files{path: slime("speed = 1")}).watch(func(p *pace) { p.grace = time.Hour })
			w.setSpeed(path, 2)
			begin(w.world)
			time.Sleep(150 * time.Millisecond) // lets Watch look at the half-done save
			w.write(files{path + ".tmp": slime("speed = 3")})
			w.must(os.Rename(w.path(path+".tmp"), w.path(path)))
			want(t, "reloads", len(w.untilSpeed(3)), 1)
			want(t, "reloads for the next save", len(w.setSpeed(path, 4)), 1)
		})
	}
}

func TestAFileThatStaysEmptyTakesEffect(t *testing.T) {
	t.Parallel()
	w := newWorld(t, files{"Assets/Scripts/spawn.lua": "-- mine"}).watch()
	w.write(files{"Assets/Scripts/spawn.lua": ""})
	empty, _ := CompileScript("", "")
	w.until("an empty spawn.lua", func(b *Bundle) bool { return sources(b)[0] == empty.Sum() })
}

func TestAMessageComesAndGoesWithTheMistake(t *testing.T) {
	t.Parallel()
	w := newWorld(t, files{"Assets/Data/enemies.toml": slime("speed = 7")}).watch(func(p *pace) { p.grace = time.Hour })
	w.write(files{"Assets/Data/enemies.toml": slime("speed = 1,5")})
	seen := w.until("the error", func(b *Bundle) bool { return len(messages(b)) == 1 })
	want(t, "speed", speed(seen[0]), "7")
	wantMessages(t, w.setSpeed("Assets/Data/enemies.toml", 7)[0])
}

func TestAChangeBeforeWatchStartsIsNotMissed(t *testing.T) {
	w := newWorld(t, nil)
	store := NewStore(w.Load())
	w.write(files{"Assets/Data/enemies.toml": slime("speed = 7")})
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	w.Watch(ctx, store, func(*Bundle) { cancel() })
	b, generation := store.Current()
	want(t, "speed", speed(b), "7")
	want(t, "generation", generation, 2)
}

func TestChoicesReloadAndOtherFilesDoNot(t *testing.T) {
	t.Parallel()
	var chosen atomic.Int64
	w := newWorld(t, files{"~/log.txt": ""}, func(o *Options) {
		o.ChoicesFile = o.UserDir + "/mods.toml"
		o.Choices = func() Choices {
			return Choices{Sets: []string{"enemies.slime.speed=" + strconv.Itoa(int(chosen.Load()))}}
		}
	}).watch()
	w.write(files{"~/log.txt": "a line", "~/saves/1.json": "{}", "notes.txt": ""})
	chosen.Store(1)
	w.Refresh()
	want(t, "reloads", len(w.untilSpeed(1)), 1)
	chosen.Store(2)
	w.write(files{"~/mods.toml": "changed"})
	want(t, "reloads", len(w.untilSpeed(2)), 1)
}

func TestTheBackstopFindsWhatNoEventTold(t *testing.T) {
	t.Parallel()
	var chosen atomic.Value
	chosen.Store([]string{})
	w := newWorld(t, nil, func(o *Options) {
		o.Choices = func() Choices { return Choices{Sets: chosen.Load().([]string)} }
	}).watch(func(p *pace) { p.backstop = time.Millisecond })
	w.setSpeed("Assets/Data/enemies.toml", 1)
	chosen.Store([]string{"enemies.slime.speed=2"})
	w.untilSpeed(2)
}
