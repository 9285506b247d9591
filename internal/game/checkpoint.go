package game

import (
	"maps"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"duskward/internal/data"
)

// Checkpoint is a world at one moment, in memory. It holds what a snapshot does, but as the raw tables, which is
// a hundred times quicker. It does not change, so any number of worlds can be made from it.
type Checkpoint struct {
	// Bytes is about how much memory it holds.
	Bytes int

	state   State
	content *data.Content
	stage   *data.Stage
	defs    catalogs
	dormant dormant
	// pending holds the events that scripts have yet to hear of.
	pending []Event
	// tables holds, for each class and then each of its components, the whole column.
	tables [ClassPlayer][][]byte
	counts [ClassPlayer]int
}

// Checkpoint copies the world, between steps.
func (w *World) Checkpoint() *Checkpoint {
	c := &Checkpoint{
		content: w.content, stage: w.stage, defs: w.defs.clone(), dormant: slices.Clone(w.dormant),
		pending: slices.Clone(w.Events[w.delivered:]), counts: w.store.counts,
	}
	c.Bytes = copySaved(reflect.ValueOf(&c.state).Elem(), reflect.ValueOf(&w.State).Elem())
	for class := range ClassPlayer {
		for _, column := range w.store.columns(class) {
			c.tables[class] = append(c.tables[class], slices.Clone(column))
			c.Bytes += len(column)
		}
	}
	return c
}

// World returns a new world that goes on exactly as the checkpoint's did.
func (c *Checkpoint) World() *World {
	var state State
	copySaved(reflect.ValueOf(&state).Elem(), reflect.ValueOf(&c.state).Elem())
	w := newWorld(c.content, state)
	w.defs = c.defs.clone()
	w.defs.load(c.content)
	if w.stage != c.stage { // a reload had dropped it
		w.stage = c.stage
		w.loadTerrain()
	}
	w.dormant, w.Events = slices.Clone(c.dormant), slices.Clone(c.pending)
	for class := range ClassPlayer {
		w.store.fill(class, c.counts[class], c.tables[class])
	}
	w.derive()
	return w
}

// columns returns the memory of each of a class's components. It is stale once an entity comes or goes.
func (s *store) columns(class Class) (columns [][]byte) {
	q := s.query(class)
	if !q.Next() {
		return nil
	}
	defer q.Close()
	for _, d := range declarations {
		if slices.Contains(d.classes, class) {
			columns = append(columns, unsafe.Slice((*byte)(q.Get(d.id)), uintptr(s.counts[class])*d.goType.Size()))
		}
	}
	return columns
}

// fill makes all the entities of a class, which has none yet, from its columns.
func (s *store) fill(class Class, count int, columns [][]byte) {
	if count == 0 {
		return
	}
	s.Batch().New(count, s.makeUp[class]...)
	s.counts[class] = count
	for i, column := range s.columns(class) {
		copy(column, columns[i])
	}
	for q := s.query(class); q.Next(); {
		body := bodies.in(&q)
		body.slot = -1
		s.byID.put(body.ID, q.Entity())
	}
}

func (c *catalog[T]) clone() catalog[T] {
	return catalog[T]{kinds: maps.Clone(c.kinds), ids: slices.Clone(c.ids), sums: slices.Clone(c.sums), defs: slices.Clone(c.defs)}
}

// clone returns catalogs with the same numbers. They find nothing new until they are loaded.
func (c *catalogs) clone() catalogs {
	return catalogs{
		c.enemies.clone(), c.weapons.clone(), c.items.clone(), c.npcs.clone(), c.breakables.clone(), c.statuses.clone(),
		c.upgrades.clone(), c.relics.clone(), c.characters.clone(),
	}
}

// copySaved makes a zero value hold what a save would of another, with no memory in common but definitions. It returns
// about how many bytes it has allocated.
func copySaved(to, from reflect.Value) (size int) {
	t := from.Type()
	switch {
	case isFlat(t):
		to.Set(from)
	case t == reflect.TypeFor[cells]():
		all := from.Interface().(cells)
		all.values = slices.Clone(all.values)
		to.Set(reflect.ValueOf(all))
		return 4 * len(all.values)
	case t.Kind() == reflect.Struct:
		for _, i := range savedIndexes(t) {
			size += copySaved(to.Field(i), from.Field(i))
		}
	case from.IsNil():
	case t.Kind() == reflect.Pointer:
		to.Set(reflect.New(t.Elem()))
		return int(t.Elem().Size()) + copySaved(to.Elem(), from.Elem())
	case t.Kind() == reflect.Map:
		return copyMap(to, from)
	default:
		to.Set(reflect.MakeSlice(t, from.Len(), from.Len()))
		if size = from.Len() * int(t.Elem().Size()); isFlat(t.Elem()) {
			reflect.Copy(to, from)
			break
		}
		for i := range from.Len() {
			size += copySaved(to.Index(i), from.Index(i))
		}
	}
	return size
}

func copyMap(to, from reflect.Value) (size int) {
	t := from.Type()
	to.Set(reflect.MakeMapWithSize(t, from.Len()))
	key, value, copied := reflect.New(t.Key()).Elem(), reflect.New(t.Elem()).Elem(), reflect.New(t.Elem()).Elem()
	for entry := from.MapRange(); entry.Next(); {
		key.SetIterKey(entry)
		value.SetIterValue(entry)
		copied.SetZero()
		size += 2*int(t.Key().Size()+t.Elem().Size()) + copySaved(copied, value) // a map is about half empty
		to.SetMapIndex(key, copied)
	}
	return size
}

var flatByType sync.Map // reflect.Type to bool

// isFlat reports whether an assignment copies all of a type that can change. Definitions never do.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Map, reflect.Slice:
		return false
	case reflect.Pointer:
		return t == reflect.TypeFor[*data.Sprite]()
	case reflect.Struct:
		if known, ok := flatByType.Load(t); ok {
			return known.(bool)
		}
		flat := true
		for f := range t.Fields() {
			flat = flat && isFlat(f.Type)
		}
		flatByType.Store(t, flat)
		return flat
	}
	return true
}
