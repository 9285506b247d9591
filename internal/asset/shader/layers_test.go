package shader_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskward"
	"duskward/internal/asset/shader"
	"duskward/internal/mods"
	"duskward/internal/runtime/kage"
)

func TestARefusedShaderLeavesTheLastGoodOneOrTheOneBeneath(t *testing.T) {
	root := t.TempDir()
	folder := filepath.Join(root, "Mods", "look", "Shaders")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	loader := mods.NewLoader(mods.Options{Builtin: duskward.Assets(), Root: root, TryShader: kage.Try})
	for _, step := range []struct{ body, live, problem string }{
		{"for {}", "Saturation", "Mods/look/Shaders/grade.kage:6:1"},
		{"sum = 0.25", "0.25", ""},
		{"sum = misspelt", "0.25", "Mods/look/Shaders/grade.kage:6:7"},
	} {
		if err := os.WriteFile(filepath.Join(folder, "grade.kage"), []byte(shader.KageOf("", step.body)), 0o644); err != nil {
			t.Fatal(err)
		}
		bundle, problem := loader.Load(), ""
		for _, d := range bundle.Diagnostics {
			if d.Mod == "look" {
				problem = d.Pos.String()
			}
		}
		if live := bundle.Shaders["shaders/grade.kage"]; !strings.Contains(live.Source, step.live) || problem != step.problem {
			t.Errorf("after %q the problem is at %q, and this is live:\n%s", step.body, problem, live.Source)
		}
	}
}
