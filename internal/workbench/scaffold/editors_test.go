package scaffold

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"duskward/internal/data/parse"
	"github.com/pelletier/go-toml/v2"

	"duskward/internal/disk"
)

// workshop is a new mod, and a program that modders use on it.
type workshop struct {
	t            *testing.T
	tool, folder string
}

func newWorkshop(t *testing.T, tool string) workshop {
	t.Parallel()
	path, err := exec.LookPath(tool)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is not on PATH", tool)
	} else if err != nil {
		t.Skipf("%s is not on PATH, so a new mod's settings for it are not checked", tool)
	}
	w := workshop{t: t, tool: path}
	mods := filepath.Join(t.TempDir(), "Spaß und Spiel")
	w.must(os.Mkdir(mods, 0o755))
	w.folder, err = New(mods, "my_mod")
	w.must(err)
	return w
}

func (w workshop) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w workshop) add(name, text string) {
	w.must(disk.FS{}.Write(filepath.Join(w.folder, name), disk.Bytes([]byte(text))))
}

// expect runs the tool in the mod's folder. It must make all these complaints, or pass if there are none.
func (w workshop) expect(args []string, complaints ...string) {
	w.t.Helper()
	cmd := exec.Command(w.tool, args...)
	cmd.Dir = w.folder
	output, err := cmd.CombinedOutput()
	if len(complaints) == 0 && err != nil {
		w.t.Errorf("%v\n%s", err, output)
	}
	for _, complaint := range complaints {
		if !strings.Contains(string(output), complaint) {
			w.t.Errorf("%s was not flagged:\n%s", complaint, output)
		}
	}
}

func TestTaplo(t *testing.T) {
	w := newWorkshop(t, "taplo")
	// Taplo reads only TOML, so the shipped blueprints are turned into that.
	const shipped = "../../../Mods/orc_raid"
	blueprints, _ := filepath.Glob(shipped + "/content/*/*.json")
	for _, file := range blueprints {
		content, err := os.ReadFile(file)
		w.must(err)
		root, problem := parse.File(file, content)
		if problem != nil {
			t.Fatal(problem)
		}
		var value any
		w.must(json.Unmarshal([]byte(root.JSON()), &value))
		content, err = toml.Marshal(value)
		w.must(err)
		w.add(strings.TrimSuffix(file[len(shipped):], ".json")+".toml", string(content))
	}
	w.expect([]string{"lint"})

	w.add("Data/player.toml", "mov_speed = 1")
	w.add("Data/enemies/more.toml", "slime.sped = 1")
	w.add("entities/orc.toml", "components.health.mx = 1\ncomponents.lootTable.drps = []")
	w.add("content/items/horn.toml", "onUze = []")
	w.expect([]string{"lint"}, "'mov_speed'", "'sped'", "'mx'", "'drps'", "'onUze'")
}

func TestLuaLanguageServer(t *testing.T) {
	w, scratch := newWorkshop(t, "lua-language-server"), t.TempDir()
	check := []string{"--check=.", "--checklevel=Warning", "--logpath=" + filepath.Join(scratch, "log"),
		"--metapath=" + filepath.Join(scratch, "meta")}
	shipped, _ := filepath.Glob("../../../Mods/*/Tests/*.lua")
	for _, file := range shipped {
		content, err := os.ReadFile(file)
		w.must(err)
		w.add("Tests/"+filepath.Base(file), string(content))
	}
	w.expect(check)

	w.add("Scripts/wrong.lua", `game.spawnEntiti("slime", 0, 0)`)
	w.add("Tests/wrong.lua", "test.wiat(1)\ntest.press('dahs')")
	w.expect(check, "`spawnEntiti`", "`wiat`", "dahs")
}
