package game

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"duskward/internal/data"
)

// snapshot is a whole World as plain data. Players keep it in their saves: a field may be added
// if its zero value means what an older save meant, and any other change needs a migration.
type snapshot struct {
	State
	// Version is 2, or missing in the first.
	Version int
	// Entities points to a slice of savedEntityType.
	Entities any
}

const snapshotVersion = 2

// savedEntityType is an entity in a save: its class, its definition's id in place of its Kind, and a
// pointer for each declaration.
var savedEntityType = sync.OnceValue(func() reflect.Type {
	fields := []reflect.StructField{{Name: "Class", Type: reflect.TypeFor[Class]()}, {Name: "Type", Type: reflect.TypeFor[string]()}}
	for i, d := range declarations {
		tag := reflect.StructTag(`json:"` + d.key + `,omitempty"`)
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("C", i), Type: reflect.PointerTo(d.goType), Tag: tag})
	}
	return reflect.StructOf(fields)
})

// savedEntity is a value of savedEntityType.
type savedEntity struct{ reflect.Value }

func (e savedEntity) class() Class                  { return Class(e.Field(0).Uint()) }
func (e savedEntity) definition() string            { return e.Field(1).String() }
func (e savedEntity) component(i int) reflect.Value { return e.Field(2 + i) }

// saved returns a saved entity's component, or nil.
func (c component[T]) saved(e savedEntity) *T { return c.field(e).Interface().(*T) }

func (c component[T]) field(e savedEntity) reflect.Value {
	return e.component(slices.IndexFunc(declarations, func(d declaration) bool { return d.id == c.id }))
}

// Snapshot returns the world as JSON, between steps. Equal worlds give equal bytes.
func (w *World) Snapshot() (json.RawMessage, error) {
	count := w.store.byID.count + len(w.dormant)
	entities, next := reflect.MakeSlice(reflect.SliceOf(savedEntityType()), count, count), 0
	for class := range ClassPlayer {
		for q := w.store.query(class); q.Next(); next++ {
			e := savedEntity{entities.Index(next)}
			e.Field(0).SetUint(uint64(class))
			e.Field(1).SetString(w.defs.of(class).id(bodies.in(&q).Kind))
			for i, d := range declarations {
				if slices.Contains(d.classes, class) {
					e.component(i).Set(reflect.NewAt(d.goType, q.Get(d.id)))
				}
			}
		}
	}
	for i, e := range w.dormant {
		entities.Index(next + i).Set(e.Value)
	}
	return json.Marshal(snapshot{w.State, snapshotVersion, entities.Interface()})
}

// Restore makes a world that goes on exactly as the snapshotted one would, given the same content.
// The content must be Playable.
func Restore(content *data.Content, encoded json.RawMessage) (*World, error) {
	list := reflect.New(reflect.SliceOf(savedEntityType()))
	saved := snapshot{Entities: list.Interface()}
	if err := json.Unmarshal(encoded, &saved); err != nil {
		return nil, err
	}
	entities := make([]savedEntity, list.Elem().Len())
	for i := range entities {
		entities[i].Value = list.Elem().Index(i)
	}
	if saved.Version == 0 {
		migrateShots(encoded, entities)
	}
	migrateBreakables(entities)
	if err := saved.check(entities); err != nil {
		return nil, err
	}
	w := newWorld(content, saved.State)
	w.dormant = entities
	w.wake()
	w.derive()
	return w, nil
}

// derive works out all that follows from a state and entities which have just been restored.
func (w *World) derive() {
	for i, a := range w.StatusEffects {
		w.indexStatus(statusKey{a.Target, a.Status}, i)
	}
	w.refresh()
	w.enterTerrain(false)
	w.reindex()
	w.relight()
}

// restore puts a saved entity into the store.
func (s *store) restore(e savedEntity) {
	entity := s.add(*bodies.saved(e))
	for i, d := range declarations {
		if d.id != bodies.id && slices.Contains(d.classes, e.class()) {
			reflect.NewAt(d.goType, s.GetUnchecked(entity, d.id)).Elem().Set(e.component(i).Elem())
		}
	}
}
