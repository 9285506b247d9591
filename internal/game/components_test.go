package game

import (
	"reflect"
	"testing"

	"github.com/mlange-42/arche/ecs"
)

func TestComponentsHoldNoPointers(t *testing.T) {
	var check func(path string, of reflect.Type)
	check = func(path string, of reflect.Type) {
		switch kind := of.Kind(); {
		case kind == reflect.Struct:
			for i := range of.NumField() {
				check(path+"."+of.Field(i).Name, of.Field(i).Type)
			}
		case kind == reflect.Array:
			check(path, of.Elem())
		case kind > reflect.Complex128:
			t.Errorf("%s is a %s, which the garbage collector would not see", path, kind)
		}
	}
	var s store
	s.init()
	ids := ecs.ComponentIDs(&s.World)
	if len(ids) == 0 {
		t.Fatal("no component is registered")
	}
	for _, id := range ids {
		info, _ := ecs.ComponentInfo(&s.World, id)
		check(info.Type.Name(), info.Type)
	}
}
