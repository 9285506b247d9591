package game

import "duskward/internal/data"

// Kind is a definition's index in one world. It stays the same across reloads; saves use ids.
// 0 is none.
type Kind int32

// catalog numbers the definitions of one data file as they come into use, and keeps those that
// a reload has dropped, for the things that still live by them.
type catalog[T any] struct {
	find  func(id string) *T
	kinds map[string]Kind
	ids   []string
	sums  []checksum // of the ids
	defs  []*T
}

func (c *catalog[T]) load(find func(id string) *T) {
	c.find = find
	if c.kinds == nil {
		c.kinds, c.ids, c.sums, c.defs = map[string]Kind{}, []string{""}, []checksum{0}, []*T{nil}
	}
	for kind := 1; kind < len(c.ids); kind++ {
		def := find(c.ids[kind])
		if def == nil {
			kept := *c.defs[kind] // a copy, so that the rest of the old table can be freed
			def = &kept
		}
		c.defs[kind] = def
	}
}

// kind returns the index of a definition that exists or is still in use, or 0.
func (c *catalog[T]) kind(id string) Kind {
	if kind, ok := c.kinds[id]; ok {
		return kind
	}
	def := c.find(id)
	if def == nil {
		return 0
	}
	c.kinds[id], c.ids, c.defs = Kind(len(c.defs)), append(c.ids, id), append(c.defs, def)
	c.sums = append(c.sums, 0)
	c.sums[c.kinds[id]].addText(id)
	return c.kinds[id]
}

// get returns a definition that exists or is still in use, or nil.
func (c *catalog[T]) get(id string) *T {
	kind := c.kind(id)
	return c.defs[kind]
}

type catalogs struct {
	enemies    catalog[data.Enemy]
	weapons    catalog[data.Weapon]
	items      catalog[data.Item]
	npcs       catalog[data.NPC]
	breakables catalog[data.Breakable]
	statuses   catalog[data.Status]
	upgrades   catalog[data.Upgrade]
	relics     catalog[data.Relic]
	characters catalog[data.Character]
}

func (c *catalogs) load(content *data.Content) {
	c.enemies.load(content.Enemies.Get)
	c.weapons.load(func(key string) *data.Weapon { return c.findWeapon(content, key) })
	c.items.load(content.Items.Get)
	c.npcs.load(content.Npcs.Get)
	c.breakables.load(content.Breakables.Get)
	c.statuses.load(content.Statuses.Get)
	c.upgrades.load(content.Upgrades.Get)
	c.relics.load(content.Relics.Get)
	c.characters.load(content.Characters.Get)
}

// numbering is a catalog of any type.
type numbering interface {
	kind(id string) Kind
	id(Kind) string
	sum(Kind) uint64
}

func (c *catalog[T]) id(kind Kind) string { return c.ids[kind] }

func (c *catalog[T]) sum(kind Kind) uint64 { return uint64(c.sums[kind]) }

// of returns the catalog that the kinds of a class count in.
func (c *catalogs) of(class Class) numbering {
	return [...]numbering{&c.enemies, &c.weapons, &c.items, &c.npcs, &c.breakables}[class]
}

// Weapon returns a weapon's definition, even one that a reload has since dropped, or nil.
func (w *World) Weapon(id string) *data.Weapon { return w.defs.weapons.get(id) }

// Upgrade is Weapon for upgrades.
func (w *World) Upgrade(id string) *data.Upgrade { return w.defs.upgrades.get(id) }

// Relic is Weapon for relics.
func (w *World) Relic(id string) *data.Relic { return w.defs.relics.get(id) }

// Item is Weapon for items.
func (w *World) Item(id string) *data.Item { return w.defs.items.get(id) }

// Enemy is Weapon for enemies.
func (w *World) Enemy(id string) *data.Enemy { return w.defs.enemies.get(id) }

// StatusOf returns the status that shows on an enemy, or nil.
func (w *World) StatusOf(state *AIState) *data.Status { return w.defs.statuses.defs[state.Status] }

// NPC is Weapon for NPCs.
func (w *World) NPC(id string) *data.NPC { return w.defs.npcs.get(id) }
