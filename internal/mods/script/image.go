package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/game"
	"duskward/internal/lua"
	"duskward/internal/mods"
)

// Image is the whole of a mod's Lua at one moment: locals, globals, closures and hooks. It can be taken
// up again for as long as the scripts, and the data that their top levels read, are the same.
type Image struct {
	Files []ImageFile
	// Libraries holds the lua.Chunk.Sum of each that was required; "" if there was none.
	Libraries map[string]string `json:",omitempty"`
	Reads     reads             `json:",omitempty"`
	Partners  []string          `json:",omitempty"`
	// Custom lists the keys of mod.custom.
	Custom []game.ID `json:",omitempty"`
	// Params lists the keys of mod.params.
	Params []string `json:",omitempty"`
	// Typed is mod.typed.
	Typed []string `json:",omitempty"`
	// Heap is a lua.State.Snapshot, whose roots are those of mod.roots.
	Heap []byte
}

// ImageFile is one script of an Image.
type ImageFile struct {
	Path, Sum string
	// Failure is why its top level failed, if it did and no earlier version stands in.
	Failure *diag.Diagnostic `json:",omitempty"`
	Hooks   []ImageHook      `json:",omitempty"`
}

// ImageHook is a registered function, apart from the function.
type ImageHook struct {
	Role role
	Name string
	Pos  diag.Pos
	Size [2]float32 `json:",omitzero"`
}

// roots lists the values that only Go holds: game, each hook's function, and the tables of parameters and entities.
func (m *mod) roots() []glua.LValue {
	roots := []glua.LValue{m.game}
	for _, s := range m.scripts {
		for _, k := range s.hooks {
			roots = append(roots, k.fn)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(m.params)) {
		roots = append(roots, m.params[key])
	}
	for _, id := range slices.Sorted(maps.Keys(m.custom)) {
		roots = append(roots, m.custom[id])
	}
	return roots
}

func sumOf(chunk *lua.Chunk) string {
	if chunk != nil {
		return chunk.Sum()
	}
	return ""
}

func (m *mod) takeImage() *Image {
	image := &Image{
		Libraries: map[string]string{}, Reads: maps.Clone(m.reads), Params: slices.Sorted(maps.Keys(m.params)),
		Partners: slices.Sorted(maps.Keys(m.partners)), Custom: slices.Sorted(maps.Keys(m.custom)), Heap: m.state.Snapshot(m.roots()),
		Typed: slices.Clone(m.typed),
	}
	for name, compiled := range m.libraries {
		image.Libraries[name] = sumOf(compiled)
	}
	for _, s := range m.scripts {
		file := ImageFile{Path: s.Path, Sum: sumOf(s.good)}
		if s.good == nil {
			file.Sum, file.Failure = sumOf(s.Compiled), s.failure
		}
		for _, k := range s.hooks {
			file.Hooks = append(file.Hooks, ImageHook{k.role, k.name, k.pos, k.size})
		}
		image.Files = append(image.Files, file)
	}
	return image
}

// fits reports whether an image is of these files, and of the libraries and data that there are now.
func (m *mod) fits(image *Image, files []mods.Script) bool {
	for name, sum := range image.Libraries {
		if library, _ := m.library(name); sumOf(library.Compiled) != sum {
			return false
		}
	}
	same := func(saved ImageFile, file mods.Script) bool {
		return saved.Path == file.Path && saved.Sum == sumOf(file.Compiled)
	}
	return slices.EqualFunc(image.Files, files, same) && m.readsHold(image.Reads)
}

// resumeImage opens the mod as its image has it, and reports whether it could. If not, it is still closed.
func (m *mod) resumeImage(files []mods.Script) bool {
	image := m.kept.Image
	if image == nil || !m.fits(image, files) {
		return false
	}
	m.openEmpty()
	var chunks []*lua.Chunk
	for _, file := range files {
		chunks = append(chunks, file.Compiled)
	}
	for _, name := range slices.Sorted(maps.Keys(image.Libraries)) {
		library, found := m.library(name)
		m.libraries[name] = library.Compiled
		if found {
			chunks = append(chunks, library.Compiled)
		}
	}
	for _, source := range image.Typed {
		if chunk, err := lua.Compile(consoleMod, source); err == nil {
			chunks, m.typed = append(chunks, chunk), append(m.typed, source)
		}
	}
	roots, err := m.state.Resume(image.Heap, chunks)
	if err == nil {
		err = m.adopt(image, files, roots)
	}
	if err != nil {
		m.drop()
		m.report(diag.Warningf(diag.Pos{File: files[0].File}, "the scripts of %s start again, with game.storage as it was saved: %v", m.id,
			err))
		return false
	}
	maps.Copy(m.proven, m.libraries)
	maps.Copy(m.reads, image.Reads)
	m.kept.Image = nil
	m.followProfile()
	return true
}

// adopt gives Go back the values that roots listed.
func (m *mod) adopt(image *Image, files []mods.Script, roots []glua.LValue) error {
	whole := true
	next := func(kind glua.LValueType) glua.LValue {
		if len(roots) == 0 || roots[0].Type() != kind {
			whole = false
			return nil
		}
		root := roots[0]
		roots = roots[1:]
		return root
	}
	m.game, _ = next(glua.LTTable).(*glua.LTable)
	for i, saved := range image.Files {
		s := &script{Script: files[i], mod: m, failure: saved.Failure}
		if saved.Failure == nil {
			s.good = files[i].Compiled
		} else {
			m.report(saved.Failure)
		}
		for _, k := range saved.Hooks {
			fn, _ := next(glua.LTFunction).(*glua.LFunction)
			s.hooks = append(s.hooks, &hook{hookKey: hookKey{k.Role, k.Name}, script: s, fn: fn, pos: k.Pos, size: k.Size})
		}
		m.scripts, m.hooks = append(m.scripts, s), m.hooks+len(s.hooks)
	}
	for _, key := range image.Params {
		m.params[key], _ = next(glua.LTTable).(*glua.LTable)
	}
	for _, id := range image.Custom {
		m.adoptCustom(id, next(glua.LTTable))
	}
	for _, partner := range image.Partners {
		m.partners[partner] = true
	}
	if !whole {
		return errors.New("what was saved of them is damaged")
	}
	return nil
}

// followProfile brings game.profile up to date, if the profile has changed since the image was taken.
func (m *mod) followProfile() {
	table, ok := m.game.RawGetString("profile").(*glua.LTable)
	if !ok {
		return
	}
	if saved, _ := lua.Save(table); !SameJSON(saved, m.kept.Profile) {
		overwrite(table, m.restore(m.kept.Profile).(*glua.LTable))
	}
}

// overwrite makes a table hold what another does. The tables within it stay the same ones, since locals may hold them.
func overwrite(old, fresh *glua.LTable) {
	seen := map[*glua.LTable]bool{old: true}
	for pending := [][2]*glua.LTable{{old, fresh}}; len(pending) > 0; pending = pending[1:] {
		old, fresh := pending[0][0], pending[0][1]
		for key, _ := old.Next(glua.LNil); key != glua.LNil; key, _ = old.Next(key) {
			if fresh.RawGet(key) == glua.LNil {
				old.RawSet(key, glua.LNil)
			}
		}
		for key, value := fresh.Next(glua.LNil); key != glua.LNil; key, value = fresh.Next(key) {
			inner, wasTable := old.RawGet(key).(*glua.LTable)
			if table, isTable := value.(*glua.LTable); wasTable && isTable && !seen[inner] {
				seen[inner], pending = true, append(pending, [2]*glua.LTable{inner, table})
			} else {
				old.RawSet(key, value)
			}
		}
	}
}

// SameJSON reports whether two texts differ at most in their spacing.
func SameJSON(a, b json.RawMessage) bool {
	var compactA, compactB bytes.Buffer
	return json.Compact(&compactA, a) == nil && json.Compact(&compactB, b) == nil && bytes.Equal(compactA.Bytes(), compactB.Bytes())
}

// brokenSince reports whether a file that worked when the image was taken now fails, or does not compile.
func (m *mod) brokenSince(image *Image) bool {
	failed := map[string]bool{}
	for _, file := range image.Files {
		failed[file.Path] = file.Failure != nil
	}
	for _, s := range m.scripts {
		if s.good == nil && !failed[s.Path] {
			return true
		}
		delete(failed, s.Path)
	}
	return slices.ContainsFunc(m.host.bundle.Diagnostics, func(d diag.Diagnostic) bool {
		for path := range failed {
			if d.Mod == m.id && d.Severity == diag.Error && strings.HasSuffix(data.PathKey(d.File), "/"+path) {
				return true
			}
		}
		return false
	})
}
