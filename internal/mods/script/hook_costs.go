package script

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"duskward/internal/mods"
)

// Site names a hook alike on every machine, and across reloads and saves.
type Site struct {
	Mod string `json:"mod"`
	// File is the path within its layer, after "ID:" if that is another mod's. Line is where the hook was registered.
	File string `json:"file"`
	Line int    `json:"line"`
	// Event is the name of an event, or a kind and a name, as in "filter damage".
	Event string `json:"event"`
}

// HookWork is what a hook has drawn on the budget in the steps of a run, with what it called.
type HookWork struct {
	Site
	Calls int64 `json:"calls"`
	Work  int64 `json:"work"`
	// Peak is the work of its dearest call.
	Peak int `json:"peak"`
}

// maxSites bounds the accounts of a run. The hooks that come after share one for each mod.
const maxSites = 2000

var roleWords = [...]string{
	asFilter: "filter ", asPart: "part ", asTimer: "timer ", asExport: "export ", asSlot: "slot ", asScreen: "screen ",
	asButton: "button ", asValues: "values ", asDraw: "draw ",
}

func (k *hook) site() Site {
	m := k.script.mod
	file := k.script.Script
	for _, name := range slices.Sorted(maps.Keys(m.libraries)) {
		if library, _ := m.library(name); library.File == k.pos.File && file.File != k.pos.File {
			file = library
		}
	}
	if file.File != k.pos.File { // a hook may register another, in a function from any file
		if i := slices.IndexFunc(m.scripts, func(s *script) bool { return s.File == k.pos.File }); i >= 0 {
			file = m.scripts[i].Script
		}
	}
	site := Site{Mod: m.id, File: spelledPath(file), Line: k.pos.Line, Event: roleWords[k.role] + k.name}
	if k.pos.File == consoleMod {
		site.File = consoleMod
	} else if file.Mod != m.id {
		site.File = file.Mod + ":" + site.File
	}
	return site
}

// spelledPath is a script's Path in its own letter case.
func spelledPath(file mods.Script) string {
	if spelled := file.File[max(len(file.File)-len(file.Path), 0):]; strings.EqualFold(spelled, file.Path) {
		return spelled
	}
	return file.Path
}

// count books a call of a hook. Only those of a step count: the rest depend on who watches, saves or reloads.
func (k *hook) count(work int) {
	h := k.script.mod.host
	if !h.stepping || k.name == "" || h.painter.active {
		return
	}
	if k.account == nil {
		site := k.site()
		if h.work[site] == nil && len(h.work) >= maxSites {
			site = Site{Mod: site.Mod, Event: "others"}
		}
		if h.work[site] == nil {
			h.work[site] = &HookWork{Site: site}
		}
		k.account = h.work[site]
	}
	k.account.Calls++
	k.account.Work += int64(work)
	k.account.Peak = max(k.account.Peak, work)
}

// HookWork returns the work of each hook that has run, the highest first.
func (h *Host) HookWork() []HookWork {
	all := make([]HookWork, 0, len(h.work))
	for _, account := range h.work {
		all = append(all, *account)
	}
	slices.SortFunc(all, func(a, b HookWork) int {
		return cmp.Or(cmp.Compare(b.Work, a.Work), cmp.Compare(a.Mod, b.Mod), cmp.Compare(a.File, b.File), a.Line-b.Line,
			cmp.Compare(a.Event, b.Event))
	})
	return all
}

// HookTime is how long a hook took in a tick or a frame, over about a second.
type HookTime struct {
	Site
	Time time.Duration
}

const timedSteps = 60

// turnSecond ends a second of the hooks' times. Draw functions go by frames, which go on while the game is paused.
func (h *Host) turnSecond() {
	for _, s := range h.scripts {
		for _, k := range s.hooks {
			if k.role != asDraw {
				k.average, k.spent = k.spent/timedSteps, 0
			}
		}
	}
}

// SlowestHooks returns at most so many, draw functions among them, the slowest first.
func (h *Host) SlowestHooks(most int) []HookTime {
	var busy []*hook
	for _, s := range h.scripts {
		for _, k := range s.hooks {
			if k.average > 0 {
				busy = append(busy, k)
			}
		}
	}
	slices.SortStableFunc(busy, func(a, b *hook) int { return cmp.Compare(b.average, a.average) })
	var times []HookTime
	for _, k := range busy[:min(len(busy), most)] {
		times = append(times, HookTime{k.site(), k.average})
	}
	return times
}
