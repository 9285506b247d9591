package mods

import (
	"maps"
	"slices"
	"strings"

	"duskward/internal/data/tree"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/volume"
)

// Texts holds versions of the files that rules are made of, nil for one that is not there. A key is the layer and
// the path in it, as in base:data/player.toml, so it says nothing of where anything lies.
type Texts map[string]*string

// Variant is other rules than those that the files and the player's choices give now, such as a recording's.
type Variant struct {
	// Mods are exactly those that are on.
	Mods           []string
	Mode           string
	Settings, Sets []string
	// Texts stand in for the files. One counts as saved again whenever its pointer is new.
	Texts Texts
}

// source is one of a bundle's rule files. broken marks one whose last good version stands in.
type source struct {
	*version
	broken bool
}

// pin is one version of one file of a Variant.
type pin struct {
	place string
	text  *string
}

// makesRules leaves out plugins, which a recording must not be able to bring along.
func makesRules(kind layout.Kind) bool {
	return kind == layout.Document || kind == layout.Script || kind == layout.DataScript || kind == layout.Map
}

func (l *layer) place() string {
	if l.mod == nil {
		return tree.Base
	}
	return l.Name
}

// noteSources comes once the files have been read. The built-in ones go with the build.
func (a *assembly) noteSources() {
	a.sources = map[string]map[string]source{tree.Base: {}}
	for _, l := range a.layers {
		if l.mod != nil {
			a.sources[l.place()] = map[string]source{}
		}
		for _, f := range l.files {
			if makesRules(f.Kind) && f.good != nil && l.latest.path != "" {
				a.sources[l.place()][f.Key] = source{f.good, f.problem != nil}
			}
		}
	}
}

// Changes returns the rule files that were saved between an older bundle and this one, as they were and as they are.
// before also has those that are now broken, since the disk no longer has the version in use.
func (b *Bundle) Changes(older *Bundle) (before, after Texts) {
	before, after = Texts{}, Texts{}
	for layer, now := range b.sources {
		was, wasOn := older.sources[layer]
		for _, files := range []map[string]source{now, was} {
			for key := range files {
				if changed := now[key].version != was[key].version; wasOn && (changed || now[key].broken) {
					before[layer+":"+key] = was[key].textOrNil()
					if changed {
						after[layer+":"+key] = now[key].textOrNil()
					}
				}
			}
		}
	}
	return before, after
}

func (s source) textOrNil() *string {
	if s.version == nil {
		return nil
	}
	return new(s.text)
}

// LoadVariant builds a variant's bundle. It shares all that is unchanged with Load's, and does not disturb that.
func (l *Loader) LoadVariant(v Variant) *Bundle {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.variants == nil {
		l.variants = &Loader{last: &Bundle{}, pinned: map[pin]*file{}}
	}
	choices := Choices{Sets: v.Settings, Mode: v.Mode, Trusted: l.options.choices().Trusted}
	other := l.variants
	other.options, other.origins, other.texts = l.options, l.origins, v.Texts
	other.options.Mods, other.options.NoMods, other.options.Sets = v.Mods, len(v.Mods) == 0, v.Sets
	other.options.Choices = func() Choices { return choices }
	bundle := other.Load()
	l.origins = other.origins
	return bundle
}

// pinBase puts a variant's texts in the highest layer of the base game, which it makes if there is only the built-in one.
func (a *assembly) pinBase() {
	if len(a.loader.texts) == 0 {
		return
	}
	if len(a.layers) == 0 || a.layers[len(a.layers)-1].latest.path == "" {
		empty := &listing{path: assetsName, name: assetsName}
		a.addLayer(&layer{Source: tree.Source{Name: assetsName, Namespace: tree.Base}, origin: &origin{latest: empty, good: empty}})
	}
	for i, l := range a.layers {
		if l.latest.path != "" {
			a.pin(l, i == len(a.layers)-1)
		}
	}
}

func (a *assembly) pinMods() {
	for _, l := range a.layers[a.baseLayers:] {
		a.pin(l, true)
	}
}

// pin takes the files that a variant has texts for out of a layer, and if supplies is set, puts those in.
func (a *assembly) pin(l *layer, supplies bool) {
	var byKey map[string]*file
	for place, text := range a.loader.texts {
		key, ours := strings.CutPrefix(place, l.place()+":")
		if !ours {
			continue
		}
		laid := layout.Base([]string{key})[0]
		if !makesRules(laid.Kind) {
			continue
		}
		if byKey == nil {
			byKey = map[string]*file{}
			for _, f := range l.files {
				byKey[f.Key] = f
			}
		}
		name := l.good.name + "/" + key
		if own := byKey[laid.Key]; own != nil {
			laid, name = own.File, own.name
		}
		delete(byKey, laid.Key)
		if text == nil || !supplies {
			continue
		}
		if a.loader.pinned[pin{place, text}] == nil {
			a.loader.pinned[pin{place, text}] = &file{File: laid, name: name, source: volume.Text(laid.Path, *text)}
		}
		byKey[laid.Key] = a.loader.pinned[pin{place, text}]
	}
	if byKey != nil {
		view := *l.origin
		view.byKey = byKey
		view.files = slices.SortedFunc(maps.Values(byKey), func(a, b *file) int { return strings.Compare(a.Key, b.Key) })
		l.origin = &view
	}
}
