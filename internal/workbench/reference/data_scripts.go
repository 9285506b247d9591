package reference

import (
	"duskward/internal/mods/datascript"
	"duskward/internal/mods/script"
)

const aboutData = "Only the `.lua` files in `Data/` have `data`, and they have no `game`."

func dataFunctions() []script.Function {
	param := func(p datascript.Param) script.Param { return script.Param{Name: p.Name, Type: p.Type} }
	return each(datascript.API, func(f datascript.Function) script.Function {
		return script.Function{Name: f.Name, Doc: f.Doc, Params: each(f.Params, param), Returns: each(f.Returns, param)}
	})
}

func dataStubs() []byte {
	t := &text{}
	t.linef("---@meta\n-- %s\n\n---%s\n---@class data\ndata = {}", notice, aboutData)
	for _, f := range dataFunctions() {
		t.stub("data", f)
	}
	return t.bytes()
}

func dataScriptsPage() []byte {
	t := newPage("Data scripts", aboutData+" [DATA_SCRIPTS.md](../DATA_SCRIPTS.md) says how they run.")
	for _, f := range dataFunctions() {
		t.linef("\n## data.%s\n\n`%s`\n\n%s", f.Name, signature("data", f), f.Doc)
	}
	return t.bytes()
}
