package script

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/game/vec"
	"duskward/internal/mods"
)

// Saved is the scripts' part of a suspended run. Players keep it in their saves.
type Saved struct {
	// Mods holds by mod id what each keeps, those that are off too.
	Mods map[string]Kept
	// Strikes counts the failures of hooks. It holds only for the same scripts.
	Strikes map[string]int `json:",omitempty"`
	// Interface is what was shown, so that it is there again before the next step.
	Interface *Interface `json:",omitempty"`
	Work      []HookWork `json:",omitempty"`
}

// maxImages keeps a run small enough to be written, however many mods hold all that they may.
// A smallImage is kept even so.
const maxImages, smallImage = 96 << 20, 64 << 10

// Snapshot returns what the scripts keep. It runs no Lua.
func (h *Host) Snapshot() Saved {
	saved := Saved{Mods: map[string]Kept{}, Strikes: map[string]int{}, Interface: &h.ui, Work: h.HookWork()}
	room := maxImages
	for _, id := range slices.Sorted(maps.Keys(h.mods)) {
		m := h.mods[id]
		m.keep()
		kept := m.kept
		if m.state != nil && id != consoleMod {
			kept.Image = m.takeImage()
			if size := len(kept.Image.Heap); size <= room || size <= smallImage {
				room -= size
			} else {
				kept.Image = &Image{}
				m.report(diag.Warningf(m.mainPos(), "the mods' Lua is over the limit of %d MiB for a save; of %s only game.storage is kept",
					maxImages>>20, id))
			}
		}
		saved.Mods[id] = kept
	}
	h.eachHook(func(name string, k *hook) {
		if k.keptStrikes() > 0 {
			saved.Strikes[name] = k.strikes
		}
	})
	return saved
}

// Digest writes all that scripts hold, to be hashed: the same bytes for the same state, wherever the files
// lie. It returns their number.
func (h *Host) Digest(to io.Writer) (size int) {
	write := func(content []byte) {
		n, _ := to.Write(content) // a hash takes everything
		size += n
	}
	for _, id := range slices.Sorted(maps.Keys(h.mods)) {
		m := h.mods[id]
		kept := m.kept
		kept.Image = nil
		if m.state != nil {
			kept.Storage, kept.Profile, kept.Custom = nil, nil, nil // as they were last written out; the state has them as they are
			write(m.state.Contents(m.roots()))
		}
		text, _ := json.Marshal(kept) // it holds nothing that JSON lacks
		write(append(text, id...))
		for _, s := range m.scripts {
			for _, k := range s.hooks {
				write(append([]byte{byte(k.role), byte(k.keptStrikes())}, k.name...))
			}
		}
	}
	write([]byte(h.ui.Screen))
	return size
}

func (h *Host) eachHook(visit func(name string, k *hook)) {
	for _, s := range h.scripts {
		for i, k := range s.hooks {
			visit(fmt.Sprint(s.Mod, ":", s.Path, "#", i), k)
		}
	}
}

// Resume is New for a restored world.
func Resume(world *game.World, bundle *mods.Bundle, saved Saved, options Options) *Host {
	h := newHost(world, options)
	for id, kept := range saved.Mods {
		if profile, newer := options.Profile[id]; newer {
			kept.Profile = profile
		}
		h.mod(id).kept = kept
	}
	for _, account := range saved.Work {
		h.work[account.Site] = &account
	}
	if saved.Interface != nil {
		h.ui = *saved.Interface
	}
	h.load(bundle, saved.Mods)
	if !h.hasScreen(h.ui.Screen) {
		h.CloseScreen()
	}
	h.applyEffects()
	h.eachHook(func(name string, k *hook) { k.strikes = saved.Strikes[name] })
	return h
}

// Saving tells scripts that the run is about to be saved.
func (h *Host) Saving(slot int) {
	h.fire(onSave, glua.LNumber(slot))
	h.updateWalls()
}

// Loaded tells scripts that the run has been resumed.
func (h *Host) Loaded(slot int) {
	h.fire(onLoad, glua.LNumber(slot))
	h.updateWalls()
}

// updateWalls follows hooks that run between steps. The first question about walls that they have changed pays for
// the update, and a draw function must not be able to take that cost off a later hook.
func (h *Host) updateWalls() { h.world.InSight(vec.V{}, vec.V{}) }

// Profile returns each mod's game.profile by mod id, those of mods that are off too.
func (h *Host) Profile() map[string]json.RawMessage {
	profile := map[string]json.RawMessage{}
	maps.Copy(profile, h.options.Profile)
	for id, m := range h.mods {
		if m.state != nil {
			m.kept.Profile = m.save("profile")
		}
		if m.kept.Profile != nil {
			profile[id] = m.kept.Profile
		}
	}
	return profile
}
