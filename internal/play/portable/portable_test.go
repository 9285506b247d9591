// Package portable holds the tests that build the rules for other processors. They are slow, so they have a time limit of their own.
package portable

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"
)

func command(t *testing.T, env string, args ...string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), strings.Fields(env)...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", env, args, err, output)
	}
	return string(output)
}

// needs skips a test for want of a program, except in CI, which installs them all.
func needs(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(program, "is not installed")
	}
}

func TestARunIsTheSameOnEveryProcessor(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("it emulates the others from linux/amd64")
	}
	t.Parallel()
	const qemu, qemuX86 = "qemu-aarch64-static", "qemu-x86_64-static"
	needs(t, qemu)
	needs(t, "node")
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	hashes := func(t *testing.T, env string, runner ...string) string {
		program := filepath.Join(t.TempDir(), "hashes")
		command(t, "CGO_ENABLED=0 "+env, "go", "build", "-o", program, "./testdata/hashes")
		return command(t, "", append(runner, program, root)...)
	}
	want := hashes(t, "GOAMD64=v1")
	if mods, err := os.ReadDir(filepath.Join(root, "Mods")); err != nil || strings.Count(want, "\n") <= len(mods) {
		t.Fatalf("not every mod was played:\n%s", want)
	}
	var v3 []string
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		v3 = []string{qemuX86, "-cpu", "max"}
	}
	goRoot := strings.TrimSpace(command(t, "", "go", "env", "GOROOT"))
	for env, runner := range map[string][]string{
		"GOAMD64=v3":          v3,
		"GOARCH=arm64":        {qemu},
		"GOOS=js GOARCH=wasm": {"node", "--stack-size=8192", filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js")},
	} {
		t.Run(env, func(t *testing.T) {
			t.Parallel()
			if got := hashes(t, env, runner...); got != want {
				t.Errorf("got\n%s\nin place of\n%s", got, want)
			}
		})
	}
}

// A run proves only the lines that it reaches. This reads them all.
func TestTheRulesHaveNoFusedArithmetic(t *testing.T) {
	t.Parallel()
	args := []string{"go", "build"}
	rules := []string{"data/...", "fmath", "game/...", "lua/...", "mods/script", "play/bot"}
	for _, name := range rules {
		args = append(args, "-gcflags=duskward/internal/"+name+"=-S")
	}
	for _, name := range rules {
		args = append(args, "duskward/internal/"+name)
	}
	assembly := command(t, "GOOS=linux GOARCH=arm64 CGO_ENABLED=0", args...)
	if !strings.Contains(assembly, "\tFMULS\t") {
		t.Fatal("the compiler printed no assembly")
	}
	var lines []string
	for _, match := range regexp.MustCompile(`\((\S+)\)\tFN?M(?:ADD|SUB)`).FindAllStringSubmatch(assembly, -1) {
		lines = append(lines, match[1])
	}
	for _, line := range slices.Compact(slices.Sorted(slices.Values(lines))) {
		t.Errorf("%s: wrap the product that is added here in float32() or float64(); package vec says why", line)
	}
}
