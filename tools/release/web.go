package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskward"
	"duskward/internal/data"
	"duskward/internal/mods"
)

// mostBeforeTitle bounds what a browser downloads before the title screen, from a host that compresses nothing.
const mostBeforeTitle = 12_000_000

// packSize is about how much of the effects comes at once. The game checks each pack between two frames.
const packSize = 2_000_000

// seldomRun lists packages that no frame waits for. Compiling them without inlining saves half a megabyte of the download.
var seldomRun = []string{
	"github.com/go-text/...", "github.com/tetratelabs/...", "github.com/hajimehoshi/ebiten/v2/internal/shader...",
	"github.com/yuin/gopher-lua/parse", "golang.org/x/...", "gopkg.in/...", "duskward/internal/data/tiled",
	"crypto/internal/fips140/nistec...", "crypto/x509", "net/...", "go/...", "text/...", "encoding/gob", "encoding/xml", "math/big",
}

// site is SITE in web/src/globals.d.ts.
type site struct {
	Support   string     `json:"support"`
	Program   download   `json:"program"`
	Base      download   `json:"base"`
	Sounds    []download `json:"sounds"`
	Reference download   `json:"reference"`
}

type download struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// addWeb adds the site, whose files lie at the top of the archive: itch.io looks for index.html there.
func addWeb(r *release) error {
	var s site
	if err := cmp.Or(r.addProgram(&s), r.addContent(&s), r.addReference(&s)); err != nil {
		return err
	}
	r.files["icon.png"] = file{content: iconPNG(r.icon, 64)}
	if err := cmp.Or(r.addPage(&s), r.addLicences()); err != nil {
		return err
	}
	first := s.Program.Size + s.Base.Size
	for name, f := range r.files {
		if !strings.HasSuffix(name, ".bin") && !strings.HasPrefix(name, licencesFolder) && !strings.HasPrefix(name, "workshop-") {
			first += len(f.content)
		}
	}
	if first > mostBeforeTitle {
		return fmt.Errorf("the title screen needs %d bytes, over the limit of %d", first, mostBeforeTitle)
	}
	fmt.Printf("the title screen needs at most %.1f MB\n", float64(first)/1e6)
	return nil
}

// addHashed adds a file under a name that changes with its content, so that no cache mixes two releases.
func (r *release) addHashed(name, ending string, content []byte) string {
	name = fmt.Sprintf("%s-%.5x%s", name, sha256.Sum256(content), ending)
	r.files[name] = file{content: content}
	return name
}

// addDownload adds a file that the page unpacks itself.
func (r *release) addDownload(name string, content []byte) download {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(content) // none of these can fail in memory
	_ = packer.Close()
	return download{r.addHashed(name, ".bin", packed.Bytes()), packed.Len()}
}

func (r *release) addProgram(s *site) error {
	goroot, err := goTool(target{}, "env", "GOROOT")
	if err != nil {
		return err
	}
	support, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	modules, err := r.withoutRareFonts()
	if err != nil {
		return err
	}
	r.buildFlags = []string{"-tags=noassets", "-modfile=" + modules}
	for _, pattern := range seldomRun {
		r.buildFlags = append(r.buildFlags, "-gcflags="+pattern+"=-l")
	}
	program, err := r.compile(target{"js", "wasm"}, "./cmd/web")
	s.Support, s.Program = r.addHashed("support", ".js", support), r.addDownload("game", program)
	return err
}

// withoutRareFonts returns a go.mod with a copy of the pixel font's module. That embeds six faces, 2 MB of which the game never opens.
func (r *release) withoutRareFonts() (string, error) {
	const module, used = "github.com/hajimehoshi/bitmapfont/v4", "face_ja.bin"
	if _, err := goTool(target{}, "mod", "download", module); err != nil {
		return "", err
	}
	original, err := goTool(target{}, "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return "", err
	}
	copied, modules := filepath.Join(r.scratch, "bitmapfont"), filepath.Join(r.scratch, "go.mod")
	problems := []error{os.CopyFS(copied, os.DirFS(strings.TrimSpace(string(original))))}
	faces, _ := fs.Glob(os.DirFS(copied), "data/*.bin") // fails only for a malformed pattern
	for _, face := range faces {
		if face != "data/"+used {
			problems = append(problems, os.Remove(filepath.Join(copied, face)))
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(name)
		problems = append(problems, err, os.WriteFile(filepath.Join(r.scratch, name), text, 0o644))
	}
	_, err = goTool(target{}, "mod", "edit", "-replace="+module+"="+copied, modules)
	return modules, errors.Join(append(problems, err)...)
}

// addContent adds the base game and the example mods with an empty file for each sound, and then the sounds in packs.
func (r *release) addContent(s *site) error {
	content := &release{files: files{}}
	if err := errors.Join(content.addFolder("Assets", "Assets"), content.addFolder("Mods", "Mods")); err != nil {
		return err
	}
	bundle := mods.NewLoader(mods.Options{Builtin: duskward.Assets()}).Load()
	order := soundOrder(bundle.Content)
	key := func(name string) string { return data.PathKey(strings.TrimPrefix(name, "Assets/")) }
	sounds := slices.DeleteFunc(slices.Sorted(maps.Keys(content.files)), func(name string) bool { return bundle.Sounds[key(name)] == nil })
	slices.SortStableFunc(sounds, func(a, b string) int { return order[key(a)] - order[key(b)] })
	pack, size := files{}, 0
	for i, name := range sounds {
		f, place := content.files[name], order[key(name)]
		pack[strings.TrimPrefix(name, "Assets/")], content.files[name], size = f, file{}, size+len(f.content)
		if i+1 == len(sounds) || order[key(sounds[i+1])] != place || (place == 0 && size > packSize) {
			s.Sounds = append(s.Sounds, r.addDownload("sounds", pack.stored()))
			pack, size = files{}, 0
		}
	}
	s.Base = r.addDownload("base", content.files.stored())
	return nil
}

// soundOrder gives each piece of music, with its layers, a place of its own: the title's before the effects, which have 0,
// and after those the first stage's.
func soundOrder(content *data.Content) map[string]int {
	ids := []string{content.Stages.Get(content.Progression.Stage).Music}
	for id, def := range content.Audio.All() {
		if strings.HasSuffix(def.File, ".ogg") {
			ids = append(ids, id)
		}
	}
	order := map[string]int{}
	put := func(id string, place int) {
		def := content.Audio.Get(id)
		order[data.PathKey(def.File)] = place
		for _, layer := range def.Layers.All() {
			order[data.PathKey(layer.File)] = place
		}
	}
	for i, id := range slices.Backward(ids) {
		put(id, i+1)
	}
	put(content.UI.Sounds.Music, -1)
	return order
}

// stored returns a zip that is not compressed, as the browser unpacks the whole of it far faster than the game would.
func (f files) stored() []byte {
	var content bytes.Buffer
	_ = f.writeZip(&content, "", zip.Store) // cannot fail in memory
	return content.Bytes()
}

// addReference adds the schemas and stubs that the editor completes from.
func (r *release) addReference(s *site) error {
	reference, texts := os.DirFS("Docs/reference"), map[string]string{}
	names, _ := fs.Glob(reference, "*/*") // fails only for a malformed pattern
	for _, name := range names {
		text, err := fs.ReadFile(reference, name)
		if err != nil {
			return err
		}
		texts[name] = string(text)
	}
	content, err := json.Marshal(texts)
	s.Reference = r.addDownload("reference", content)
	return err
}
