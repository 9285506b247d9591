package mods

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"time"

	"duskward/internal/asset/sound"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/picture"
	"duskward/internal/mods/volume"
)

// Limits on a file, beside those of the packages parse and picture.
const (
	MaxScriptSize = 1 << 20
	MaxSoundSize  = 64 << 20
	MaxShaderSize = 1 << 20
	MaxFontSize   = 32 << 20
)

var limits = map[layout.Kind]struct {
	bytes      int64
	what, mend string
}{
	layout.Manifest: {1 << 20, "a manifest", "move its data to Data/"},
	layout.Document: {parse.MaxSize, "a data file", "split it into several"},
	layout.Atlas:    {parse.MaxSize, "a data file", "split the sheet into several"},
	layout.Map:      {parse.MaxSize, "a map or tileset", "in Map > Map Properties, set Tile Layer Format to Base64 (zlib compressed)"},
	layout.Script:   {MaxScriptSize, "a Lua file", "split it, and use require"},
	layout.Picture:  {picture.MaxFileSize, "a picture's file", "save it with compression"},
	layout.Sound:    {MaxSoundSize, "a sound", "shorten it, or save it as an OGG"},
	layout.Shader:   {MaxShaderSize, "a shader", "split it into several passes"},
	layout.Font:     {MaxFontSize, "a font", "leave out the characters that you do not need"},

	layout.DataScript: {MaxScriptSize, "a Lua file", "split it into several"},
	layout.Plugin:     {MaxPluginSize, "a plugin", "build it without debugging information"},
	layout.Signature:  {1 << 20, "a signature", "sign the plugin again"},
	layout.Unread:     {MaxSoundSize, "a file that the game does not read", "leave it out"},
}

// CheckSize refuses a file that is too large for its kind.
func CheckSize(kind layout.Kind, size int64) error {
	if size > limits[kind].bytes {
		return tooLarge(kind)
	}
	return nil
}

func tooLarge(kind layout.Kind) error {
	limit := limits[kind]
	return fmt.Errorf("the file is over the limit of %d MiB for %s; %s", limit.bytes>>20, limit.what, limit.mend)
}

type checksum = [sha256.Size]byte

// file is a file that the game reads, and what came of reading it.
type file struct {
	layout.File
	// name is the file's name in messages.
	name     string
	source   volume.File
	listedAt time.Time

	// good is the last version that could be used, if any, and problem is why the latest cannot.
	good    *version
	problem *diag.Diagnostic
	// read is about the latest version, and rawSum is of its bytes.
	read   reading
	rawSum checksum

	// size is a picture's, by its header; it is zero if that is no good.
	size       image.Point
	sizeFault  error
	headerRead reading

	// values is about how many a data file holds. It is counted only in a large mod.
	values  int
	counted reading

	// asMap is what came of reading a map with its tilesets.
	asMap  mapReading
	asCopy copyReading
	// asSheet is what came of restoring a picture by its atlas.
	asSheet restoredSheet
}

// version is one usable state of a file, parsed or decoded. It is not changed once made.
type version struct {
	value any
	// sum is of a text as decoded, so that line endings and byte order marks do not count.
	sum checksum
	// text is kept of a file that makes rules, for recordings.
	text string
}

// ErrAwaited is for a built-in sound that is still being downloaded. Data may name it, and it is silent until a load can read it.
var ErrAwaited = errors.New("the file has not been downloaded yet")

var awaited = &version{value: (*sound.Sound)(nil)}

// reading remembers which stamp a file had when it was read.
type reading struct {
	stamp volume.Stamp
	// final says that the file cannot change without its stamp changing.
	final bool
}

func (r reading) holdsFor(f *file) bool { return r.final && r.stamp == f.source.Stamp }

func (f *file) readNow() reading { return reading{f.source.Stamp, f.source.SettledAt(f.listedAt)} }

func (f *file) errorf(format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(diag.Pos{File: f.name}, format, args...)
}

// refresh brings good and problem up to date. It reads and decodes no more than it must.
func (l *Loader) refresh(f *file) {
	if f.read.holdsFor(f) {
		return
	}
	before := f.read
	content, problem := f.content()
	if problem != nil {
		f.read, f.rawSum, f.problem = reading{}, checksum{}, problem
		return
	}
	// A file that was caught in the middle of a save is left for the reload that the save sets off.
	if content == nil || (int64(len(content)) != f.source.Size && f.good != nil && f.good != awaited) {
		f.read.final = false
		return
	}
	f.read = f.readNow()
	// Saving a script again, even as it was, is how its hooks are given another chance.
	savedAgain := f.Kind == layout.Script && before.stamp.Modified != f.source.Modified
	if sum := sha256.Sum256(content); sum != f.rawSum || savedAgain {
		f.rawSum = sum
		var decoded *version
		decoded, f.problem = l.decode(f, content)
		if f.problem == nil {
			f.good = decoded
		}
	}
}

// content returns neither bytes nor a problem for a file that is awaited, or has gone since it was listed.
func (f *file) content() ([]byte, *diag.Diagnostic) {
	if f.Kind == layout.Picture {
		f.measure()
		if f.sizeFault != nil {
			return nil, f.errorf("%s", explain(f.sizeFault))
		}
	}
	content, err := f.source.Read(limits[f.Kind].bytes)
	switch {
	case errors.Is(err, volume.ErrTooLarge):
		return nil, f.errorf("%v", tooLarge(f.Kind))
	case errors.Is(err, ErrAwaited) && f.Kind == layout.Sound:
		f.good = awaited
		return nil, nil
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, f.errorf("%s", explain(err))
	}
	return content, nil
}

// measure returns a picture's size without reading more than its header.
func (f *file) measure() image.Point {
	if f.headerRead.holdsFor(f) {
		return f.size
	}
	f.headerRead = f.readNow()
	// A header may hold a colour profile or notes of any length.
	for length := int64(1 << 10); ; length = min(length*16, picture.MaxFileSize) {
		start, err := f.source.Head(length)
		if err != nil || len(start) == 0 && f.source.Size > 0 {
			f.headerRead, f.sizeFault = reading{}, nil // reading the whole file will tell what is wrong
			return f.size
		}
		f.size, f.sizeFault = picture.Size(start)
		if !errors.Is(f.sizeFault, picture.ErrCutOff) || int64(len(start)) < length || length == picture.MaxFileSize {
			return f.size
		}
	}
}
