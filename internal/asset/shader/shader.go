// Package shader vets and compiles Kage. Ebitengine accepts shaders that then hang the game or that the driver
// refuses, so nothing reaches it that has not passed the checks here. None of this needs a display.
package shader

import (
	"errors"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"duskward/internal/data/diag"
)

// Program is a shader that has passed the checks.
type Program struct {
	// File is its name in messages.
	File, Source string
	Uniforms     []Uniform

	steps int
}

// Steps returns the most work that the shader does for one pixel.
func (p *Program) Steps() int { return p.steps }

const maxSource = 64 << 10

// Trial compiles Kage as Ebitengine will, and returns its error.
type Trial func(source string) error

// Compile vets a shader. The checks of types come after the trial, which they rely on, and without one are left out.
// It is safe for concurrent use.
func Compile(file, source string, trial Trial) (*Program, *diag.Diagnostic) {
	if len(source) > maxSource {
		return nil, diag.Errorf(diag.Pos{File: file},
			"the file is over the limit of %d KiB for a shader; split it into several passes", maxSource>>10)
	}
	if at := firstTooDeep(source); at.IsValid() {
		return nil, diag.Errorf(within(file, source, at.Line, at.Column), tooDeep)
	}
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if list := scanner.ErrorList(nil); errors.As(err, &list) {
		return nil, diag.Errorf(within(file, source, list[0].Pos.Line, list[0].Pos.Column), "%s", list[0].Msg)
	}
	v := &vetter{functions: map[string]*function{}}
	v.file(tree)
	if v.fault == "" && trial != nil {
		if problem := tryKage(file, source, trial); problem != nil {
			return nil, problem
		}
		(&checker{vetter: v}).file(tree)
	}
	if v.fault != "" {
		at := files.PositionFor(v.faultAt, false)
		return nil, diag.Errorf(within(file, source, at.Line, at.Column), "%s", v.fault)
	}
	if refusal := refusalOf(source); refusal != nil {
		return nil, diag.Errorf(diag.Pos{File: file}, "%s", refusal.message())
	}
	return &Program{File: file, Source: source, Uniforms: v.uniforms, steps: v.functions[entryPoint].steps}, nil
}

var kageError = regexp.MustCompile(`^(\d+):(\d+): (.*)`)

func tryKage(file, source string, trial Trial) (problem *diag.Diagnostic) {
	defer func() {
		if cause := recover(); cause != nil {
			problem = diag.Errorf(diag.Pos{File: file}, "the Kage compiler fails on this shader (%v); undo the last change", cause)
		}
	}()
	err := trial(source)
	if err == nil {
		return nil
	}
	parts := kageError.FindStringSubmatch(err.Error())
	if parts == nil {
		message := strings.TrimPrefix(strings.TrimPrefix(err.Error(), "ebiten: "), "graphics: ")
		return diag.Errorf(diag.Pos{File: file}, "%s", message)
	}
	line, _ := strconv.Atoi(parts[1])
	column, _ := strconv.Atoi(parts[2])
	return diag.Errorf(within(file, source, line, column), "%s", parts[3])
}

// within keeps a place inside the file: Ebitengine appends code of its own, and can blame that.
func within(file, source string, line, column int) diag.Pos {
	if last := strings.Count(strings.TrimRight(source, "\n"), "\n") + 1; line > last {
		line, column = last, 1
	}
	return diag.Pos{File: file, Line: line, Column: column}
}
