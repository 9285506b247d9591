// Package wasm compiles and runs the WebAssembly module of a plugin, counting its work.
// A module reaches nothing but the numbers that it is handed, and keeps nothing between calls.
package wasm

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"duskward/internal/asset/wasm/meter"
)

// Limits. Work is counted in WebAssembly instructions.
const (
	MaxMemory = 32 << 20
	StartWork = 100_000_000
)

// What a module exports.
const (
	memoryName = "memory"
	bufferName = "buffer"
	startName  = "_initialize"

	// AIPrefix starts the name of each function that is an AI type.
	AIPrefix = "ai_"
)

const pageSize = 1 << 16

// Module is a compiled plugin. Its machine code is freed once nothing refers to it.
type Module struct {
	runtime  wazero.Runtime
	compiled wazero.CompiledModule
	// variables names the exports of the globals that can change.
	variables []string
	// Types lists its AI types, by their names without a namespace.
	Types []string
}

// Compile checks and compiles a module, and runs nothing of it.
func Compile(wasm []byte) (*Module, error) {
	metered, variables, err := meter.Rewrite(wasm, StartWork)
	if err != nil {
		return nil, err
	}
	ctx := context.Background()
	m := &Module{variables: variables}
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(MaxMemory / pageSize).WithDebugInfoEnabled(false)
	m.runtime = wazero.NewRuntimeWithConfig(ctx, config)
	runtime.AddCleanup(m, func(r wazero.Runtime) { _ = r.Close(ctx) }, m.runtime)
	if m.compiled, err = m.runtime.CompileModule(ctx, metered); err != nil {
		return nil, fmt.Errorf("it is not valid, or wants over the limit of %d MiB of memory: %s", MaxMemory>>20, firstLine(err.Error()))
	}
	if err := m.readExports(); err != nil {
		return nil, err
	}
	if err := stubSystem(ctx, m.runtime, m.compiled.ImportedFunctions()); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Module) readExports() error {
	i32 := []api.ValueType{api.ValueTypeI32}
	functions := m.compiled.ExportedFunctions()
	is := func(name string, params, results []api.ValueType) bool {
		f := functions[name]
		return f != nil && slices.Equal(f.ParamTypes(), params) && slices.Equal(f.ResultTypes(), results)
	}
	if m.compiled.ExportedMemories()[memoryName] == nil || !is(bufferName, i32, i32) {
		return errors.New(`it must export "memory", and a function "buffer" from an i32 to an i32`)
	}
	if functions["_start"] != nil {
		return errors.New("it is a program, not a library; in Go, build it with -buildmode=c-shared")
	}
	for name := range functions {
		if ai, isAI := strings.CutPrefix(name, AIPrefix); isAI && is(name, i32, nil) {
			m.Types = append(m.Types, ai)
		} else if isAI {
			return fmt.Errorf("its function %.80q must take one i32 and return nothing", name)
		}
	}
	slices.Sort(m.Types)
	if len(m.Types) == 0 {
		return fmt.Errorf("it exports no AI type: no function's name starts with %q", AIPrefix)
	}
	return nil
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
