package data_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskward/internal/data"
)

func TestExplainShowsEveryWrite(t *testing.T) {
	for name, test := range map[string]struct {
		files files
		path  string
		want  []string
	}{
		"changed and refused": {
			files{enemiesA: "slime.speed = 'x'", enemiesB: "slime.speed.mul = 2"}, "enemies.slime.speed",
			[]string{"base set 80 enemies._defaults", "base set 100", "a refused", "b mul 2 200"},
		},
		"removed": {
			files{enemiesA: "slime.health = 3", enemiesB: "slime._remove = true"}, "enemies.slime.health",
			[]string{"default set 1 ", "base set 10", "a set 3", "b _remove"},
		},
		"replaced": {
			files{enemiesA: "slime = {_replace = true, speed = 1}"}, "enemies.slime.speed",
			[]string{"base set 80", "base set 100", "a _replace", "a set 1"},
		},
		"a removed table": {
			files{enemiesA: "slime.spawn._remove = true"}, "enemies.slime.spawn.from_hour",
			[]string{"base set 18", "a _remove"},
		},
		"a replaced file": {
			files{"a/Data/player.toml": "_replace = true\nmove_speed = 3"}, "player.move_speed",
			[]string{"base set 250", "a _replace", "a set 3"},
		},
		"replaced by a sibling": {
			files{enemiesA: "bat.loot_table.drops = []"}, "enemies.bat.loot_table.ref",
			[]string{`base set "base:scraps"`, "a replaced by drops"},
		},
		"an element of a replaced list": {
			files{
				enemiesA: "slime.loot_table.drops = [{item = 'gold_coin', chance = 0.5}]",
			}, "enemies.slime.loot_table.drops.gold_coin.chance",
			[]string{"default set 1", "base set 0.1", "a set 0.5"},
		},
		"inherited": {
			files{
				enemiesA: "'a:x'.extends = 'slime'\nslime.speed = -1\n'*'.speed.add = 1", enemiesB: "'*'.speed = true",
			}, "enemies.a:x.speed",
			[]string{"base set 80", "base set 100 enemies.base:slime", "a refused", "a add 1 101 enemies.*", "b refused"},
		},
		"a refused table": {
			files{enemiesA: "slime.spawn = 3"}, "enemies.slime.spawn.from_hour",
			[]string{"base set 18", "a refused"},
		},
		"translated": {
			files{set: "settings.language=de", "a/Locale/de.toml": "enemies.slime.display_name = 'Glibber'"}, "enemies.slime.display_name",
			[]string{`base set "Slime"`, `base translate "Schleim"`, `a translate "Glibber"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			content, _ := data.Build(input(t, test.files))
			explanations, err := content.Explain(test.path)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for i, w := range explanations[0].Writes {
				line := strings.Join([]string{w.Layer, w.Op, w.Result, w.Via}, " ")
				if i < len(test.want) && strings.HasPrefix(line, test.want[i]) {
					line = test.want[i]
				}
				got = append(got, line)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestExplainRefusesAPathThatNobodyWrote(t *testing.T) {
	content, _ := data.Build(input(t, files{enemiesA: "bat._remove = true\nslime.spawn._replace = true"}))
	for _, path := range []string{"enemies.slime.sped", "enemies.bat.sped", "enemys", "", "player._defaults", "enemies.slime.speed.x"} {
		if _, err := content.Explain(path); err == nil {
			t.Errorf("%q was explained", path)
		}
	}
}

func TestAFieldThatIsNotSetIsNotCalledUnknown(t *testing.T) {
	content, _ := data.Build(input(t, nil))
	if _, err := content.Explain("enemies.bat.spawn.weight"); err == nil || !strings.Contains(err.Error(), "spawn; it is a field") {
		t.Errorf("got %v", err)
	}
}
