package plugin

import (
	"duskward/internal/asset/wasm"
)

// FirstDX calls a module's ai_go for one enemy. It needs no files, so it also runs under js/wasm.
func FirstDX(module []byte) (float64, error) {
	compiled, err := wasm.Compile(module)
	if err != nil {
		return 0, err
	}
	in, err := compiled.Start(batchSize)
	if err != nil {
		return 0, err
	}
	defer in.Close()
	_, err = in.Call(wasm.AIPrefix+"go", CallWork, 1)
	return get(in.Batch()[headSize:], answerAt), err
}
