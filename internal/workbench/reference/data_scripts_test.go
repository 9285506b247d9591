package reference

import (
	"strings"
	"testing"

	"duskward/internal/lua"
	"duskward/internal/mods/datascript"
)

func TestEachFunctionOfDataHasAStubAndAnEntry(t *testing.T) {
	stubs, page := string(dataStubs()), string(dataScriptsPage())
	if _, err := lua.Compile("data.lua", stubs); err != nil {
		t.Error(err)
	}
	for _, f := range datascript.API {
		if !strings.Contains(stubs, "function data."+f.Name+"(") || !strings.Contains(page, "## data."+f.Name+"\n") {
			t.Errorf("data.%s is missing", f.Name)
		}
	}
}
