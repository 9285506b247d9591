package mods

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"duskward/internal/asset/wasm"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/manifest"
	"duskward/internal/mods/signing"
)

// MaxPluginSize is the limit on a WebAssembly module.
const MaxPluginSize = 16 << 20

// Plugin is a mod's WebAssembly module, signed with a key that the player trusts for that mod.
type Plugin struct {
	// File is its name for messages.
	Mod, File string
	Compiled  *wasm.Module
}

// compiler is the value of a plugin's file. Nothing parses the module until it is called.
type compiler func() (*wasm.Module, error)

func decodePlugin(content []byte) *version {
	return &version{sum: sha256.Sum256(content), value: compiler(sync.OnceValues(func() (compiled *wasm.Module, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("it is damaged in a way that the compiler did not expect (%v)", cause)
			}
		}()
		if runtime.GOOS == "js" { // lets the linker leave the compiler out
			return nil, errors.ErrUnsupported
		}
		return wasm.Compile(content)
	}))}
}

// pluginFiles returns an origin's module and its signature. Either may be nil.
func (o *origin) pluginFiles() (module, signature *file) {
	return o.byKey[data.PathKey(layout.PluginPath)], o.byKey[data.PathKey(layout.SignaturePath)]
}

// signer returns the key that signed a mod's plugin, or why the plugin is refused.
func (l *Loader) signer(c *candidate) (string, *diag.Diagnostic) {
	defer c.origin.release()
	module, signature := c.origin.pluginFiles()
	refuse := func(reason any) (string, *diag.Diagnostic) {
		return "", module.errorf("the plugin is refused, as %v; get the mod again, or if it is yours, run duskward mod sign %s", reason,
			c.ID)
	}
	if signature == nil {
		return refuse("it is not signed")
	}
	for _, f := range []*file{module, signature} {
		l.refresh(f)
		if f.problem != nil {
			return "", f.problem
		} else if f.good == nil {
			return refuse("it is still being written")
		}
	}
	key, err := signing.Verify(signature.good.value.([]byte), c.ID, module.good.sum)
	if err != nil {
		return refuse(err)
	}
	return key, nil
}

// addPlugins lets in the plugins that are signed and trusted, and says why each other is left out.
func (a *assembly) addPlugins(trusted map[string]string) {
	for _, layer := range a.layers {
		module, _ := layer.pluginFiles()
		if module == nil {
			continue
		}
		if !layer.IsMod() {
			a.Diagnostics.Add(layer.Namespace,
				diag.Warningf(diag.Pos{File: module.name}, "nothing reads a plugin here; it belongs in a mod"))
		} else if problem := a.addPlugin(layer.mod, module, trusted[manifest.Key(layer.mod.ID)]); problem != nil {
			a.Diagnostics.Add(layer.Namespace, problem)
		}
	}
}

func (a *assembly) addPlugin(c *candidate, module *file, trusted string) *diag.Diagnostic {
	if runtime.GOOS == "js" { // it could only be interpreted there, which is slower than Lua
		return &diag.Diagnostic{Pos: diag.Pos{File: module.name}, Severity: diag.Note,
			Message: "a browser runs no plugin; the mod's Lua is used in its place"}
	}
	key, refusal := a.loader.signer(c)
	if refusal != nil {
		return refusal
	}
	for i := range a.Mods {
		if mod := &a.Mods[i]; mod.Active && mod.ID == c.ID {
			mod.PluginKey, mod.PluginTrusted = key, key == trusted
		}
	}
	if key != trusted {
		reason := "you have not trusted it"
		if trusted != "" {
			reason = "it is signed with another key than the one that you trusted"
		}
		return diag.Warningf(diag.Pos{File: module.name},
			"the plugin does not run, as %s; review it on the Mods screen, or run duskward mod trust %s", reason, c.ID)
	}
	compiled, err := module.good.value.(compiler)()
	if err != nil {
		return module.errorf("the plugin is refused: %v", err)
	}
	a.Plugins = append(a.Plugins, Plugin{Mod: c.ID, File: module.name, Compiled: compiled})
	a.parts = append(a.parts, module.good)
	a.fingerprint.add("plugin", c.ID, string(module.good.sum[:]))
	return nil
}

// FindWithPlugin is Find for a mod that must have a plugin.
func (c *Catalog) FindWithPlugin(id string) (Entry, error) {
	e, err := c.Find(id)
	if _, found := e.File(layout.Plugin); err == nil && !found {
		err = fmt.Errorf("%s has no plugin: there is no %s in it", e.Location, layout.PluginPath)
	}
	return e, err
}

// PluginKey returns the key that signed the plugin of a mod, on or off.
func (c *Catalog) PluginKey(id string) (string, error) {
	e, err := c.FindWithPlugin(id)
	if err != nil {
		return "", err
	}
	key, refusal := NewLoader(c.options).signer(e.candidate)
	if refusal != nil {
		return "", refusal
	}
	return key, nil
}
