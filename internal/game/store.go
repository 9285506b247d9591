package game

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/mlange-42/arche/ecs"
)

// declaration is what is known of one type of component.
type declaration struct {
	id      ecs.ID
	goType  reflect.Type
	key     string // in saves
	classes []Class
	fields  []field // the saved ones
}

var (
	declarations []declaration
	// registry numbers the components. Every store registers them in the same order, and so gets the same ids.
	registry = ecs.NewWorld(1)
)

// component is the way to one type of component.
type component[T any] struct{ id ecs.ID }

func declare[T any](key string, classes ...Class) component[T] {
	goType := reflect.TypeFor[T]()
	id := ecs.TypeID(&registry, goType)
	declarations = append(declarations, declaration{id, goType, key, classes, savedFields(goType, 0)})
	return component[T]{id}
}

// of returns an entity's component, or nil if it has none.
func (c component[T]) of(s *store, entity ecs.Entity) *T { return (*T)(s.GetUnchecked(entity, c.id)) }

// in returns the component of the entity that a query is at.
func (c component[T]) in(q *ecs.Query) *T { return (*T)(q.Get(c.id)) }

// column returns the component of every entity of a class, in the order of a query: arche keeps a table's
// components side by side. It is stale once an entity comes or goes.
func (c component[T]) column(s *store, class Class) []T {
	q := s.query(class)
	if !q.Next() {
		return nil
	}
	defer q.Close()
	return unsafe.Slice(c.in(&q), s.counts[class])
}

// store is the ECS, with a way in by entity id. While a query is open arche panics at any change to
// the entities, so rules collect what is to be done, and do it afterwards.
type store struct {
	ecs.World
	byID    idTable
	counts  [ClassPlayer]int
	makeUp  [ClassPlayer][]ecs.ID
	filters [ClassPlayer]ecs.Filter
}

func (s *store) init() {
	s.World = ecs.NewWorld(1024)
	for class := range ClassPlayer {
		for _, d := range declarations {
			if id := ecs.TypeID(&s.World, d.goType); slices.Contains(d.classes, class) {
				s.makeUp[class] = append(s.makeUp[class], id)
			}
		}
		s.filters[class] = ecs.All(s.makeUp[class]...)
	}
}

func (s *store) add(body Body) ecs.Entity {
	entity := s.NewEntity(s.makeUp[body.Class]...)
	body.slot = -1
	*bodies.of(s, entity) = body
	s.byID.put(body.ID, entity)
	s.counts[body.Class]++
	return entity
}

func (s *store) remove(entity ecs.Entity) {
	body := bodies.of(s, entity)
	s.byID.remove(body.ID)
	s.counts[body.Class]--
	s.RemoveEntity(entity)
}

// entity returns the entity of an id that is known to be alive.
func (s *store) entity(id ID) ecs.Entity {
	entity, _ := s.byID.get(id)
	return entity
}

func (s *store) query(class Class) ecs.Query { return s.Query(s.filters[class]) }
