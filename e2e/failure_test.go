package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// withAShaderThatOnlyTheDriverRefuses adds one whose index is out of range once the driver has worked it out.
func (in *install) withAShaderThatOnlyTheDriverRefuses() *install {
	in.write("Mods/odd/Shaders/grade.kage", `//kage:unit pixels
package main
func Fragment(dst vec4, src vec2, color vec4) vec4 { return vec4(src[ivec2(9).x]) }
`)
	return in
}

func (in *install) userFile(pattern string) string {
	paths, _ := filepath.Glob(filepath.Join(in.user, pattern))
	if len(paths) == 0 {
		return ""
	}
	content, _ := os.ReadFile(paths[0])
	return string(content)
}

func TestWhenTheDriverRefusesAShaderTheRunGoesOnWithoutIt(t *testing.T) {
	in := newInstall(t).quiet()
	w := in.open("play")
	w.see(firstHour)
	in.withAShaderThatOnlyTheDriverRefuses()
	if !eventually(func() bool {
		return strings.Contains(in.userFile("duskward.log"), "Mods/odd/Shaders/grade.kage:1:1: error: the graphics driver refuses")
	}) {
		t.Fatal("the game does not start again and name the shader")
	}
	w.find()
	w.see(label("paused")).shot(t, "restarted")
}

func TestAShotFailsWhenTheDriverRefusesAShader(t *testing.T) {
	in := newInstall(t).withAShaderThatOnlyTheDriverRefuses()
	executable := gameProgram(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, executable, append([]string{"play", "--shot", in.path("night.png")}, in.folders()...)...)
	output, _ := cmd.CombinedOutput()
	if _, err := os.Stat(in.path("night.png")); err == nil || cmd.ProcessState.ExitCode() != 1 ||
		!strings.Contains(string(output), "Mods/odd/Shaders/grade.kage: the graphics driver refuses") {
		t.Errorf("%v, and the picture: %v\n%s", cmd.ProcessState, err, output)
	}
}

func TestAFatalErrorLeavesAReportAndReachesAPlayerWithNoTerminal(t *testing.T) {
	in := newInstall(t).quiet()
	in.write("bin/zenity", "#!/bin/sh\necho \"$@\" > '"+filepath.Join(in.user, "dialog")+"'\n")
	must(t, os.Chmod(in.path("bin/zenity"), 0o755))
	t.Setenv("PATH", in.path("bin")+":"+os.Getenv("PATH"))
	w := in.open()
	must(t, w.process.Process.Signal(syscall.SIGABRT))
	if !eventually(func() bool { return strings.Contains(in.userFile("dialog"), "the game has crashed") }) {
		t.Fatal("no dialog opens")
	}
	if report := in.userFile("crashes/*/report.txt"); !strings.Contains(report, "SIGABRT") || strings.Contains(report, "\t/") {
		t.Errorf("the report is:\n%s", report)
	}
	if log := in.userFile("duskward.log"); !strings.Contains(log, "The report is in <user folder>/crashes/") {
		t.Errorf("the log is:\n%s", log)
	}
	in.open().see(label("crashed"))
}
