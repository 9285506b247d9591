//go:build js

package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"syscall/js"
)

// export makes functions callable from the page. Each takes strings, whole numbers, bools and bytes,
// and gives {value} or, for an error or a panic, {error}.
func export(functions map[string]any) map[string]any {
	for name, function := range functions {
		functions[name] = js.FuncOf(func(_ js.Value, args []js.Value) any { return call(reflect.ValueOf(function), args) })
	}
	return functions
}

func call(function reflect.Value, args []js.Value) (result map[string]any) {
	defer func() {
		if cause := recover(); cause != nil {
			result = map[string]any{"error": fmt.Sprint("a fault in the game; please report it: ", cause)}
		}
	}()
	in := make([]reflect.Value, len(args))
	for i, arg := range args {
		in[i] = reflect.ValueOf(fromJS(arg))
	}
	result = map[string]any{}
	for _, out := range function.Call(in) {
		if err, failed := out.Interface().(error); failed {
			return map[string]any{"error": err.Error()}
		} else if out.Type() != reflect.TypeFor[error]() {
			result["value"] = toJS(out.Interface())
		}
	}
	return result
}

func fromJS(value js.Value) any {
	switch value.Type() {
	case js.TypeString:
		return value.String()
	case js.TypeNumber:
		return value.Int()
	case js.TypeBoolean:
		return value.Bool()
	default:
		return bytesOf(value)
	}
}

// bytesOf takes a Uint8Array of the page, which the frame does not know for one.
func bytesOf(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, js.Global().Get("Uint8Array").New(array.Get("buffer"), array.Get("byteOffset"), len(content)))
	return content
}

func toJS(value any) js.Value {
	if content, isBytes := value.([]byte); isBytes {
		array := js.Global().Get("Uint8Array").New(len(content))
		js.CopyBytesToJS(array, content)
		return array
	}
	if list := reflect.ValueOf(value); list.Kind() == reflect.Slice && list.IsNil() {
		value = []any{}
	}
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return js.Global().Get("JSON").Call("parse", string(text))
}
