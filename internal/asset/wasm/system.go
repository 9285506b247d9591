package wasm

import (
	"context"
	"errors"
	"fmt"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// wasi is the system that languages' runtimes expect. Here it is a set of stubs, with nothing behind them.
const wasi = "wasi_snapshot_preview1"

const (
	maxSystemCalls = 10_000 // in one call of the plugin: the meter does not see their cost
	maxSaid        = 200
)

// trace is what a plugin has asked of the system in one call.
type trace struct {
	calls int
	// said is the start of what it wrote, which is where a panic gives its reason.
	said []byte
}

type traceKey struct{}

func stubSystem(ctx context.Context, runtime wazero.Runtime, imports []api.FunctionDefinition) error {
	system := runtime.NewHostModuleBuilder(wasi)
	for _, f := range imports {
		module, name, _ := f.Import()
		if module != wasi {
			return fmt.Errorf("it imports %.60q from %.60q, but the game gives a plugin no functions", name, module)
		}
		stub := func(ctx context.Context, caller api.Module, stack []uint64) {
			result := ctx.Value(traceKey{}).(*trace).answer(name, caller.Memory(), stack)
			clear(stack)
			if len(stack) > 0 {
				stack[0] = result
			}
		}
		system.NewFunctionBuilder().WithGoModuleFunction(api.GoModuleFunc(stub), f.ParamTypes(), f.ResultTypes()).Export(name)
	}
	_, err := system.Instantiate(ctx)
	return err
}

// answer returns a WASI error number. A panic here ends the plugin's call with an error.
func (t *trace) answer(name string, memory api.Memory, args []uint64) uint64 {
	const fine, noSuchFile = 0, 8
	t.calls++
	if t.calls > maxSystemCalls {
		panic(fmt.Errorf("it went over the limit of %d calls to the system", maxSystemCalls))
	}
	switch name {
	case "args_sizes_get", "environ_sizes_get":
		memory.WriteUint32Le(uint32(args[0]), 0)
		memory.WriteUint32Le(uint32(args[1]), 0)
	case "clock_time_get":
		memory.WriteUint64Le(uint32(args[2]), 1) // it stands still, but Go refuses 0
	case "fd_write":
		at, _ := memory.ReadUint32Le(uint32(args[1]))
		size, _ := memory.ReadUint32Le(uint32(args[1]) + 4)
		text, _ := memory.Read(at, min(size, uint32(maxSaid-len(t.said))))
		t.said = append(t.said, text...)
		memory.WriteUint32Le(uint32(args[3]), size)
	case "proc_exit":
		panic(errors.New("it exited"))
	case "args_get", "environ_get", "random_get", "sched_yield": // the buffer stays as it is
	default:
		return noSuchFile
	}
	return fine
}
