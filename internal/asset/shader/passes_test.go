package shader_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/asset/shader"
	"duskward/internal/mods"
	"duskward/internal/runtime/kage"
)

func TestPassesAreBoundedTogether(t *testing.T) {
	const blur = "for y := -24; y <= 24; y++ { for x := -24; x <= 24; x++ { sum += imageSrc0At(src + vec2(float(x), float(y))).r } }"
	const base = 6
	for _, c := range []struct {
		body, on    string
		passes, run int
	}{
		{blur, "all", 1, 1}, {blur, "all", 28, 1}, {blur, "world", 280, 1}, {blur, "glow", 16, 16},
		{"sum = 1", "all", 32 - base, 32 - base}, {"sum = 1", "all", 40, 32 - base},
	} {
		root, feel := t.TempDir(), ""
		for i := range c.passes {
			feel += fmt.Sprintf("passes.p%d = { shader = 'Shaders/x.kage', on = '%s', order = -1 }\n", i, c.on)
		}
		for name, text := range map[string]string{"Shaders/x.kage": shader.KageOf("", c.body), "Data/feel.toml": feel} {
			path := filepath.Join(root, "Mods", "haze", name)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		passes, problems := mods.NewLoader(mods.Options{Builtin: duskward.Assets(), Root: root, TryShader: kage.Try}).Load().Passes()
		if len(passes) != base+c.run || passes[0].Order != -1 || passes[len(passes)-1].Shader != "Shaders/danger.kage" {
			t.Errorf("%+v: %d passes run", c, len(passes))
		}
		if c.run == c.passes {
			if len(problems) > 0 {
				t.Errorf("%+v: %v", c, problems)
			}
		} else if len(problems) != 1 || problems[0].Mod != "haze" || problems[0].File != "Mods/haze/Data/feel.toml" ||
			problems[0].Line != c.run+1 || !strings.Contains(problems[0].Message, fmt.Sprintf("left out: %d,", c.passes-c.run)) {
			t.Errorf("%+v: %v", c, problems)
		}
	}
}
