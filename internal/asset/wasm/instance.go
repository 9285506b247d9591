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

// Instance is a module that has started. It is put back as it then was before every call,
// so a plugin has no state for a save or a replay to miss.
type Instance struct {
	module    *Module
	running   api.Module
	functions map[string]api.Function
	fuel      api.MutableGlobal
	trace     *trace
	ctx       context.Context

	// batchAt is where in its memory it wants its numbers.
	batchAt, batchSize int
	memory             []byte
	globals            map[api.MutableGlobal]uint64
}

// Start runs the module's setup, and asks it for a buffer of some bytes.
func (m *Module) Start(batchSize int) (*Instance, error) {
	in := &Instance{
		module: m, batchSize: batchSize, functions: map[string]api.Function{}, trace: &trace{}, globals: map[api.MutableGlobal]uint64{},
	}
	in.ctx = context.WithValue(context.Background(), traceKey{}, in.trace)
	var err error
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions()
	if in.running, err = m.runtime.InstantiateModule(in.ctx, m.compiled, config); err != nil {
		return nil, errors.New(firstLine(err.Error()))
	}
	in.fuel = in.running.ExportedGlobal(meter.Fuel).(api.MutableGlobal)
	if err := in.prepare(); err != nil {
		in.Close()
		return nil, err
	}
	return in, nil
}

func (in *Instance) prepare() error {
	if in.running.ExportedFunction(startName) != nil {
		if _, err := in.Call(startName, StartWork); err != nil {
			return err
		}
	}
	results, err := in.Call(bufferName, StartWork, uint64(in.batchSize))
	if err != nil {
		return err
	}
	in.batchAt, in.memory = int(uint32(results[0])), slices.Clone(in.view())
	if in.batchAt+in.batchSize > len(in.memory) {
		return fmt.Errorf("%s gave a place that has no room for %d bytes", bufferName, in.batchSize)
	}
	for _, name := range in.module.variables {
		global := in.running.ExportedGlobal(name).(api.MutableGlobal)
		in.globals[global] = global.Get()
	}
	return nil
}

// view returns its memory itself, which holds until the next call.
func (in *Instance) view() []byte {
	memory := in.running.ExportedMemory(memoryName)
	view, _ := memory.Read(0, memory.Size())
	return view
}

// Batch returns its buffer, which holds until the next call.
func (in *Instance) Batch() []byte { return in.view()[in.batchAt:][:in.batchSize] }

// Reset undoes the last call. It cannot once the memory has grown.
func (in *Instance) Reset() bool {
	memory := in.view()
	if len(memory) != len(in.memory) {
		return false
	}
	copy(memory, in.memory)
	for global, value := range in.globals {
		global.Set(value)
	}
	return true
}

// Call calls an exported function, which may take so many instructions.
func (in *Instance) Call(name string, work int, args ...uint64) ([]uint64, error) {
	defer runtime.KeepAlive(in.module)
	if in.functions[name] == nil {
		in.functions[name] = in.running.ExportedFunction(name)
	}
	*in.trace = trace{said: in.trace.said[:0]}
	in.fuel.Set(uint64(work))
	results, err := in.functions[name].Call(in.ctx, args...)
	switch {
	case err == nil:
		return results, nil
	case int64(in.fuel.Get()) < 0:
		return nil, fmt.Errorf("%s went over its limit of %d instructions", name, work)
	case len(in.trace.said) > 0:
		return nil, fmt.Errorf("%s failed, saying %q", name, firstLine(strings.TrimSpace(string(in.trace.said))))
	}
	return nil, fmt.Errorf("%s failed: %s", name, strings.TrimSuffix(firstLine(err.Error()), " (recovered by wazero)"))
}

// Close frees its memory.
func (in *Instance) Close() { _ = in.running.Close(in.ctx) } // it holds only memory
