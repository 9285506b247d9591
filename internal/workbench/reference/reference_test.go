package reference

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/mods/manifest"
)

const (
	repository = "../../.."
	docs       = repository + "/Docs/reference"
)

var update = flag.Bool("update", false, "write Docs/reference/")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, folder string, files map[string][]byte) string {
	t.Helper()
	for name, content := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	return folder
}

func TestDocsAreCurrent(t *testing.T) {
	files := Files()
	if *update {
		must(t, os.RemoveAll(docs))
		write(t, docs, files)
	}
	const advice = "run go generate ./internal/workbench/reference"
	for name, wanted := range files {
		if found, _ := os.ReadFile(filepath.Join(docs, name)); !bytes.Equal(found, wanted) {
			t.Errorf("Docs/reference/%s is out of date; %s", name, advice)
		}
	}
	must(t, fs.WalkDir(os.DirFS(docs), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && files[name] == nil {
			t.Errorf("nothing makes Docs/reference/%s; %s", name, advice)
		}
		return err
	}))
}

func TestEveryManifestFieldIsDescribed(t *testing.T) {
	for _, name := range manifest.Fields() {
		if manifestFields[name] == nil {
			t.Errorf("manifestFields lacks %s", name)
		}
	}
}
