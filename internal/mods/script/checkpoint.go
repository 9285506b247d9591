package script

import (
	"fmt"
	"maps"
	"slices"

	"duskward/internal/game"
	"duskward/internal/lua"
	"duskward/internal/mods"
)

// Checkpoint is a host at one moment, in memory. Unlike Saved it holds the very chunks that were running, so it
// comes back exactly even while an earlier version of a file stands in, or the console has left hooks.
type Checkpoint struct {
	// Bytes is the size of the mods' Lua.
	Bytes int

	bundle   *mods.Bundle
	step     int
	problems problems
	ui       Interface
	work     []HookWork
	mods     []modCheckpoint
	// active and scripts name the mod of each of the host's.
	active, scripts []string
}

// modCheckpoint holds no Lua value, which would keep a whole state alive.
type modCheckpoint struct {
	mod
	// image is nil if the mod had no state.
	image   *Image
	chunks  []*lua.Chunk
	files   []mods.Script
	good    []*lua.Chunk
	strikes []int
}

// Checkpoint copies the host, between steps. It runs no Lua, and changes and reports nothing.
func (h *Host) Checkpoint() *Checkpoint {
	c := &Checkpoint{bundle: h.bundle, step: h.step, problems: h.problems.clone(), ui: h.ui.clone()}
	for _, work := range h.work {
		c.work = append(c.work, *work)
	}
	for _, m := range h.mods {
		saved := modCheckpoint{mod: m.withoutLua()}
		if m.state != nil {
			saved.image, saved.chunks = m.takeImage(), m.state.Chunks()
			c.Bytes += len(saved.image.Heap)
		}
		for _, s := range m.scripts {
			saved.files, saved.good = append(saved.files, s.Script), append(saved.good, s.good)
			for _, k := range s.hooks {
				saved.strikes = append(saved.strikes, k.strikes)
			}
		}
		c.mods = append(c.mods, saved)
	}
	for _, m := range h.active {
		c.active = append(c.active, m.id)
	}
	for _, s := range h.scripts {
		c.scripts = append(c.scripts, s.mod.id)
	}
	return c
}

// Host returns a new host for a world that was copied at the same moment. It runs no Lua.
func (c *Checkpoint) Host(world *game.World, options Options) (*Host, error) {
	h := newHost(world, options)
	h.bundle, h.step, h.problems, h.ui = c.bundle, c.step, c.problems.clone(), c.ui.clone()
	for _, work := range c.work {
		h.work[work.Site] = &work
	}
	for i := range c.mods {
		if err := c.mods[i].restore(h); err != nil {
			return nil, fmt.Errorf("the scripts of %s cannot go back: %w", c.mods[i].id, err)
		}
	}
	h.problems.latest, h.problems.report = c.problems.latest, options.Report
	for _, id := range c.active {
		h.active = append(h.active, h.mods[id])
	}
	taken := map[string]int{}
	for _, id := range c.scripts {
		h.scripts = append(h.scripts, h.mods[id].scripts[taken[id]])
		taken[id]++
	}
	return h, nil
}

func (c *modCheckpoint) restore(h *Host) error {
	m := &mod{host: h, id: c.id}
	h.mods[c.id] = m
	if c.image != nil {
		m.openEmpty()
		roots, err := m.state.Resume(c.image.Heap, c.chunks)
		if err == nil {
			err = m.adopt(c.image, c.files, roots)
		}
		if err != nil {
			return err
		}
	}
	live := *m
	*m = c.withoutLua()
	m.host, m.state, m.game, m.scripts = h, live.state, live.game, live.scripts
	m.custom, m.params, m.paramsByNode = live.custom, live.params, live.paramsByNode
	strikes := c.strikes
	for i, s := range m.scripts {
		s.good = c.good[i]
		for _, k := range s.hooks {
			k.strikes, strikes = strikes[0], strikes[1:]
		}
	}
	return nil
}

// withoutLua returns a copy that shares nothing which changes, and lacks all that leads to a state or a host.
func (m *mod) withoutLua() mod {
	c := *m
	c.host, c.state, c.game, c.canvas, c.scripts, c.custom, c.params, c.paramsByNode = nil, nil, nil, nil, nil, nil, nil, nil
	c.kept.Timers, c.kept.Reserved = slices.Clone(c.kept.Timers), maps.Clone(c.kept.Reserved)
	c.libraries, c.proven, c.reads, c.partners = maps.Clone(c.libraries), maps.Clone(c.proven), maps.Clone(c.reads), maps.Clone(c.partners)
	c.drawing, c.typed = frameAccount{}, slices.Clip(c.typed)
	return c
}

func (p *problems) clone() problems {
	list := slices.Clone(p.list)
	for i, known := range list {
		if known.of != nil {
			list[i].of = new(*known.of)
		}
	}
	return problems{list: list, latest: p.latest}
}

func (i *Interface) clone() Interface {
	return Interface{Slots: maps.Clone(i.Slots), Values: maps.Clone(i.Values), Screen: i.Screen, Widgets: i.Widgets}
}
