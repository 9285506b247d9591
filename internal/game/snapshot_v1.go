package game

import (
	"encoding/json"
	"reflect"
)

// migrateBreakables gives breakables that were saved without a state one with no health.
func migrateBreakables(entities []savedEntity) {
	for _, e := range entities {
		if e.class() == ClassBreakable && breakableStates.saved(e) == nil {
			breakableStates.field(e).Set(reflect.ValueOf(new(BreakableState)))
		}
	}
}

// migrateShots gives the shots of version 1 their shapes. There, motion 2 stood for every area, and
// which one it was followed from its other fields.
func migrateShots(encoded json.RawMessage, entities []savedEntity) {
	var old struct {
		Entities []struct{ Shot struct{ Follows bool } }
	}
	_ = json.Unmarshal(encoded, &old) // a wrong type counts as false, and all else has been read once
	for i, e := range entities {
		shot := shots.saved(e)
		if shot == nil {
			continue
		}
		shot.Muzzle = shot.Speed
		if shot.Motion != Still {
			continue
		}
		shot.Stretch(shot.Length)
		if shot.Touching != 0 {
			shot.Shape, shot.Target = Link, shot.Touching
		}
		if i < len(old.Entities) && old.Entities[i].Shot.Follows {
			shot.Motion = Following
		}
	}
}
