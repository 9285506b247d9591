package plugin

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"duskward/internal/mods/plugin/meter"
)

// instance is a module that has started. It is put back as it then was before every call,
// so a plugin has no state for a save or a replay to miss.
type instance struct {
	module    *Module
	running   api.Module
	functions map[string]api.Function
	fuel      api.MutableGlobal
	trace     *trace
	ctx       context.Context

	// batchAt is where in its memory it wants its numbers.
	batchAt int
	memory  []byte
	globals map[api.MutableGlobal]uint64
}

func (m *Module) start() (*instance, error) {
	in := &instance{module: m, functions: map[string]api.Function{}, trace: &trace{}, globals: map[api.MutableGlobal]uint64{}}
	in.ctx = context.WithValue(context.Background(), traceKey{}, in.trace)
	var err error
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions()
	if in.running, err = m.runtime.InstantiateModule(in.ctx, m.compiled, config); err != nil {
		return nil, errors.New(firstLine(err.Error()))
	}
	in.fuel = in.running.ExportedGlobal(meter.Fuel).(api.MutableGlobal)
	if err := in.prepare(); err != nil {
		in.close()
		return nil, err
	}
	return in, nil
}

func (in *instance) prepare() error {
	if in.running.ExportedFunction(startName) != nil {
		if _, err := in.call(startName, StartWork); err != nil {
			return err
		}
	}
	results, err := in.call(bufferName, StartWork, batchSize)
	if err != nil {
		return err
	}
	in.batchAt, in.memory = int(uint32(results[0])), slices.Clone(in.view())
	if in.batchAt+batchSize > len(in.memory) {
		return fmt.Errorf("%s gave a place that has no room for %d bytes", bufferName, batchSize)
	}
	for _, name := range in.module.variables {
		global := in.running.ExportedGlobal(name).(api.MutableGlobal)
		in.globals[global] = global.Get()
	}
	return nil
}

// view returns its memory itself, which holds until the next call.
func (in *instance) view() []byte {
	memory := in.running.ExportedMemory(memoryName)
	view, _ := memory.Read(0, memory.Size())
	return view
}

func (in *instance) batch() []byte { return in.view()[in.batchAt:][:batchSize] }

// reset undoes the last call. It cannot once the memory has grown.
func (in *instance) reset() bool {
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

func (in *instance) call(name string, work int, args ...uint64) ([]uint64, error) {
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

func (in *instance) close() { _ = in.running.Close(in.ctx) } // it holds only memory
