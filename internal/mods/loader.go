package mods

import (
	"cmp"
	"io/fs"
	"sync"

	"duskward/internal/asset/shader"
	"duskward/internal/data"
	"duskward/internal/data/diag"
	"duskward/internal/data/tree"
	"duskward/internal/disk"
	"duskward/internal/mods/datascript"
)

// Choices are what the player has chosen in the game.
type Choices struct {
	// Order and Enabled go by id, and may name mods that are gone.
	Order   []string
	Enabled map[string]bool
	// None switches every mod off, even those of Options.Mods.
	None bool
	// Sets are the player's settings as PATH=VALUE, a layer named "settings" just beneath Options.Sets.
	Sets []string
	// Mode is the full id of the mode whose files are on, if any.
	Mode string
	// Trusted holds the key whose plugin may run, by manifest.Key of a mod's id.
	Trusted map[string]string
}

// Options say where content comes from. Any of them may be left out.
type Options struct {
	// FS holds every folder that is named here. Its zero value is the machine's own disk.
	FS            disk.FS
	Root, UserDir string
	// Builtin is the lowest layer. It must not change.
	Builtin fs.FS
	// ModFolders are more folders that hold mods, such as the Steam Workshop's.
	ModFolders []string
	// Mods, if not empty, loads exactly these in this order, with what they depend on.
	Mods   []string
	NoMods bool
	// Sets are PATH=VALUE, the highest layer.
	Sets []string
	// Choices is called on each load, and must not call the Loader. A change to ChoicesFile sets off a reload.
	Choices     func() Choices
	ChoicesFile string
	// GameVersion and APIVersion are what manifests are checked against; "" is 1.0.0.
	GameVersion, APIVersion string
	// TryShader is Ebitengine's trial of a shader, for programs that draw. It is called from several goroutines at once.
	TryShader shader.Trial
}

// Loader builds bundles. It remembers each file, so as not to read it again while it is unchanged
// and to keep its last good version live while it is broken. It is safe for concurrent use.
type Loader struct {
	options Options

	mu      sync.Mutex
	origins map[string]*origin
	// sets holds each assignment as parsed, so that an unchanged one keeps its pointer.
	sets         map[assignment]data.Document
	rules, shown built
	stage        datascript.Stage
	last         *Bundle

	// variants is the loader behind LoadVariant. Only that one has texts, and pinned, which holds them as read.
	variants *Loader
	texts    Texts
	pinned   map[pin]*file
}

// completed returns the options with their defaults filled in.
func (o Options) completed() Options {
	o.Root, o.UserDir = absolute(o.Root), absolute(o.UserDir)
	o.GameVersion, o.APIVersion = cmp.Or(o.GameVersion, "1.0.0"), cmp.Or(o.APIVersion, "1.0.0")
	o.Mods = splitIDs(o.Mods)
	return o
}

// NewLoader returns a loader that has read nothing yet.
func NewLoader(options Options) *Loader {
	return &Loader{options: options.completed(), last: &Bundle{}}
}

// Load builds a bundle from the files as they are now. Whatever is wrong with them becomes a diagnostic.
func (l *Loader) Load() *Bundle {
	return l.loadIf(func(*scan) bool { return true })
}

// loadIf looks at the disk, and returns nil without reading any file unless ready agrees.
func (l *Loader) loadIf(ready func(*scan) bool) (bundle *Bundle) {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() {
		for _, o := range l.origins {
			o.release()
		}
		if cause := recover(); cause != nil {
			bundle = l.afterPanic(cause)
		}
	}()
	s := l.scan()
	if !ready(s) {
		return nil
	}
	l.last = l.assemble(s)
	return l.last
}

// afterPanic returns the last bundle, or else the built-in content, with an error that says so.
func (l *Loader) afterPanic(cause any) *Bundle {
	bundle := *l.last
	if o := l.options; bundle.Content == nil && (o.Root != "" || o.UserDir != "" || o.Sets != nil || o.Choices != nil) {
		o.Root, o.UserDir, o.ModFolders, o.Mods, o.Sets, o.Choices = "", "", nil, nil, nil, nil
		bundle = *NewLoader(o).Load()
	}
	bundle.Content = cmp.Or(bundle.Content, &data.Content{})
	bundle.Rules = cmp.Or(bundle.Rules, bundle.Content)
	bundle.Diagnostics = nil
	bundle.Diagnostics.Add(tree.Base, diag.Errorf(diag.Pos{File: builtinName},
		"loading failed through a fault in the game (%v); undo the last change or switch mods off, and please report it", cause))
	return &bundle
}
