package plugin

// FirstDX calls a module's ai_go for one enemy. It needs no files, so it also runs under js/wasm.
func FirstDX(wasm []byte) (float64, error) {
	compiled, err := Compile(wasm)
	if err != nil {
		return 0, err
	}
	in, err := compiled.(*Module).start()
	if err != nil {
		return 0, err
	}
	defer in.close()
	_, err = in.call(aiPrefix+"go", CallWork, 1)
	return get(in.batch()[headSize:], answerAt), err
}
