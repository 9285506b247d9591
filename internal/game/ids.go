package game

import "github.com/mlange-42/arche/ecs"

// idTable finds an entity by its id. A Go map would do, but under a horde's steady births and deaths
// it fills with tombstones and allocates anew. This is open addressing that closes its gaps.
type idTable struct {
	slots []idSlot
	count int
}

type idSlot struct {
	id     ID // 0 where the slot is free
	entity ecs.Entity
}

// home spreads ids, which come in a row, by Fibonacci hashing.
func (t *idTable) home(id ID) int { return int(uint64(id)*0x9e3779b97f4a7c15>>32) & (len(t.slots) - 1) }

// find returns the slot that holds an id, or the free one where it belongs.
func (t *idTable) find(id ID) int {
	i := t.home(id)
	for t.slots[i].id != id && t.slots[i].id != 0 {
		i = (i + 1) & (len(t.slots) - 1)
	}
	return i
}

func (t *idTable) get(id ID) (ecs.Entity, bool) {
	if t.count == 0 {
		return ecs.Entity{}, false
	}
	slot := &t.slots[t.find(id)]
	return slot.entity, slot.id != 0
}

// put adds an id that is not there yet.
func (t *idTable) put(id ID, entity ecs.Entity) {
	t.count++
	if 2*t.count > len(t.slots) {
		const firstSize = 1024
		old := t.slots
		t.slots = make([]idSlot, max(2*len(old), firstSize))
		for _, slot := range old {
			if slot.id != 0 {
				t.slots[t.find(slot.id)] = slot
			}
		}
	}
	t.slots[t.find(id)] = idSlot{id, entity}
}

// remove takes out an id that is there, and moves up those that had to pass it.
func (t *idTable) remove(id ID) {
	mask, gap := len(t.slots)-1, t.find(id)
	for i := (gap + 1) & mask; t.slots[i].id != 0; i = (i + 1) & mask {
		if (i-t.home(t.slots[i].id))&mask >= (i-gap)&mask {
			t.slots[gap], gap = t.slots[i], i
		}
	}
	t.slots[gap] = idSlot{}
	t.count--
}
