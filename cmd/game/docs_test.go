package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/data/parse"
	"duskward/internal/mods"
)

const repository = "../.."

var (
	fence = regexp.MustCompile("(?ms)^( *)```(\\w*)([^\n]*)\n(.*?)^ *```")
	// inline is a command in running text or, with a version after it, the name of a file format.
	inline = regexp.MustCompile("`(duskward [^`]+)`( [0-9])?")
	// marker is a first line that says which file an example is.
	marker     = regexp.MustCompile(`\A(?:#|--|//) ((?:Mods|Assets)/[\w/.-]+\.\w+)\s`)
	media      = regexp.MustCompile(`(?:Sprites|Audio|Maps)/[\w/]+\.\w+`)
	diagnostic = regexp.MustCompile(`(?m): (error|warning): `)
)

// standIns are the base game's files that are copied to where an example expects one of the reader's.
var standIns = map[string]string{
	".png": "Sprites/enemies/slime.png", ".wav": "Audio/hit.wav", ".ogg": "Audio/music/title.ogg", ".tmx": "Maps/abbey.tmx",
}

// TestDocs tries the examples of each page, as the end of Docs/TOOLS.md describes.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob(repository + "/Docs/*.md")
	readme, _ := filepath.Glob(repository + "/README.md")
	if len(pages) == 0 {
		t.Fatal("there are no pages")
	}
	for _, page := range append(pages, readme...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			content, err := os.ReadFile(page)
			must(t, err)
			r := &reader{t: t, root: t.TempDir(), user: t.TempDir()}
			must(t, os.Mkdir(filepath.Join(r.root, "Mods"), 0o755))
			r.follow(strings.ReplaceAll(string(content), "\r\n", "\n"))
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reader does what a page says, in folders of their own.
type reader struct {
	t          *testing.T
	root, user string
	// untried is set while there are files that no command has loaded.
	untried bool
}

func (r *reader) follow(page string) {
	for _, block := range fence.FindAllStringSubmatch(page, -1) {
		language, flags := block[2], strings.Fields(block[3])
		text := strings.ReplaceAll("\n"+block[4], "\n"+block[1], "\n")[1:]
		r.parse(language, text)
		if file := marker.FindStringSubmatch(text); file != nil {
			r.add(file[1], text)
		}
		for _, args := range commandsIn(text) {
			if err := checkUsage(args); err != nil {
				r.t.Errorf("duskward %q: %v", args, err)
			} else if slices.Contains(flags, "run") {
				r.run(args)
			}
		}
	}
	for _, span := range inline.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
		if err := checkNames(strings.Fields(span[1])[1:]); err != nil && span[2] == "" {
			r.t.Errorf("%s: %v", span[1], err)
		}
	}
	if r.untried {
		r.run([]string{"sim", "--seconds", "5"})
	}
}

func (r *reader) parse(language, text string) {
	name := "example." + strings.Replace(language, "jsonc", "json", 1)
	if language == "lua" {
		if _, problem := mods.CompileScript(name, text); problem != nil {
			r.t.Errorf("%v\n%s", problem, text)
		}
	} else if parse.Knows(name) {
		if _, problem := parse.File(name, []byte(text)); problem != nil {
			r.t.Errorf("%v\n%s", problem, text)
		}
	}
}

// add appends an example to a mod's file. One for Assets/ stands for an edit, so it takes the file's place.
func (r *reader) add(name, text string) {
	layer := "Assets"
	if steps := strings.Split(name, "/"); steps[0] == "Mods" {
		before, _ := os.ReadFile(filepath.Join(r.root, name))
		layer, text = path.Join(steps[:2]...), string(before)+"\n"+text
	}
	r.write(name, []byte(text))
	for _, named := range media.FindAllString(text, -1) {
		if _, err := fs.Stat(duskward.Assets(), named); err != nil && standIns[path.Ext(named)] != "" {
			content, err := fs.ReadFile(duskward.Assets(), standIns[path.Ext(named)])
			must(r.t, err)
			r.write(path.Join(layer, named), content)
		}
	}
	r.untried = true
}

func (r *reader) write(name string, content []byte) {
	name = filepath.Join(r.root, name)
	must(r.t, os.MkdirAll(filepath.Dir(name), 0o755))
	must(r.t, os.WriteFile(name, content, 0o644))
}

func (r *reader) run(args []string) {
	// A whole night would take most of the time that these tests have.
	if line := strings.Join(args, " "); !slices.Contains(args, "--seconds") && (strings.HasPrefix(line, "mod test") || strings.HasPrefix(line, "sim")) {
		args = append(args, "--seconds", "45")
	}
	cmd := exec.Command("duskward", append(args, "--root", r.root, "--user-dir", r.user)...)
	cmd.Dir = r.root
	if output, err := cmd.CombinedOutput(); err != nil || diagnostic.Match(output) {
		r.t.Errorf("duskward %q: %v\n%s", args, err, output)
	}
	r.untried = r.untried && !slices.Contains(args, "--seconds")
}
