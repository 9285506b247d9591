package mods

import (
	"crypto/sha256"
	"errors"

	"duskward/internal/asset/font"
	"duskward/internal/asset/shader"
	"duskward/internal/asset/sound"
	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/lua"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/picture"
)

// decode turns a file's bytes into what its kind calls for: a *tree.Node, a *picture.Atlas,
// an *image.RGBA, a *mapText, or what the Bundle holds of its kind.
func (l *Loader) decode(f *file, content []byte) (v *version, problem *diag.Diagnostic) {
	defer func() {
		if cause := recover(); cause != nil {
			v, problem = nil, f.errorf("the file is damaged in a way that its reader did not expect (%v); save it again", cause)
		}
	}()
	v = &version{}
	var err error
	switch f.Kind {
	case layout.Picture:
		v.value, err = picture.Decode(content)
	case layout.Sound:
		v.value, err = sound.Decode(f.name, content)
	case layout.Plugin:
		return decodePlugin(content), nil
	case layout.Signature:
		v.value = content
	case layout.Font:
		v.value, err = font.Decode(content)
	default:
		return l.decodeText(f, content)
	}
	if err != nil {
		return nil, f.errorf("%v", err)
	}
	return v, nil
}

func (l *Loader) decodeText(f *file, content []byte) (*version, *diag.Diagnostic) {
	text, problem := parse.Text(f.name, content)
	if problem != nil {
		return nil, problem
	}
	v := &version{sum: sha256.Sum256([]byte(text))}
	if makesRules(f.Kind) {
		v.text = text
	}
	if f.Kind == layout.Script {
		v.value, problem = CompileScript(f.name, text)
		return v, problem
	}
	if f.good != nil && f.good.sum == v.sum {
		return f.good, nil
	}
	if f.Kind == layout.DataScript {
		v.value, problem = CompileScript(f.name, text)
		return v, problem
	}
	if f.Kind == layout.Shader {
		v.value, problem = shader.Compile(f.name, text, l.options.TryShader)
		return v, problem
	}
	if f.Kind == layout.Map {
		v.value, problem = decodeMapText(f, text)
		return v, problem
	}
	var root *tree.Node
	root, problem = parse.File(f.name, content)
	v.value = root
	if problem == nil && f.Kind == layout.Atlas {
		v.value, problem = picture.ReadAtlas(root)
	}
	return v, problem
}

// CompileScript compiles a Lua file that has this name in messages.
func CompileScript(file, source string) (*lua.Chunk, *diag.Diagnostic) {
	chunk, err := lua.Compile(file, source)
	if refusal, refused := errors.AsType[*lua.Error](err); refused {
		return nil, diag.Errorf(diag.Pos{File: file, Line: refusal.Line, Column: refusal.Column}, "%s", refusal.Message)
	}
	return chunk, nil
}
