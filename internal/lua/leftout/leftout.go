// Package leftout lists what scripts from elsewhere use and this Lua lacks. It all reads as nil,
// so that a script can test for it, but an error that comes of using it names it.
package leftout

import (
	"cmp"
	"strings"
)

const (
	noOutside      = "scripts cannot reach files, the clock or the system"
	noLoading      = "scripts cannot compile code; use require for another file"
	noEnvironments = "a mod has one table of globals, _G"
	noCollector    = "memory is freed by itself"
	noBits         = "use arithmetic, such as math.floor(x / 4) % 2 for a bit"
	noPacking      = "use string.byte and string.char"
	noIntegers     = "all numbers are of one kind, and x % 1 == 0 tells a whole one"
)

var advice = map[string]string{
	"os": noOutside, "io": noOutside, "ffi": noOutside,
	"load": noLoading, "loadstring": noLoading, "loadfile": noLoading, "dofile": noLoading, "string.dump": noLoading,
	"setfenv": noEnvironments, "getfenv": noEnvironments, "_ENV": noEnvironments,
	"collectgarbage": noCollector, "gcinfo": noCollector,
	"bit": noBits, "bit32": noBits,
	"string.pack": noPacking, "string.unpack": noPacking, "string.packsize": noPacking, "utf8": noPacking,
	"math.type": noIntegers, "math.tointeger": noIntegers,
	"math.maxinteger": noIntegers, "math.mininteger": noIntegers, "math.ult": noIntegers,
	"coroutine":    "keep the state in a table and go on at the next tick",
	"debug":        "an error's report gives its file and line",
	"module":       "a file for require returns a table",
	"package":      "require finds the files of Scripts/lib/",
	"newproxy":     "use a table",
	"arg":          "write {...}",
	"rawlen":       "write #t",
	"table.unpack": "in Lua 5.1 it is plain unpack",
	"table.pack":   "write {n = select('#', ...), ...}",
	"table.move":   "copy the items in a loop",
	"table.setn":   "a list's length is its highest index",
	"math.round":   "write math.floor(x + 0.5)",
}

// Has reports whether a name such as "loadstring", "table.unpack" or "os.time" is left out.
func Has(name string) bool { return adviceOn(name) != "" }

// Explain says what to do without a name that Has accepts.
func Explain(name string) string { return name + " is left out of this Lua: " + adviceOn(name) }

func adviceOn(name string) string {
	library, _, _ := strings.Cut(name, ".")
	return cmp.Or(advice[name], advice[library])
}
