package mods

import (
	"crypto/sha256"

	"duskward/internal/data/diag"
	"duskward/internal/data/parse"
	"duskward/internal/data/tree"
	"duskward/internal/mods/layout"
	"duskward/internal/mods/picture"
)

// decode turns a file's bytes into what its kind calls for: a *tree.Node, a *picture.Atlas,
// an *image.RGBA, a *mapText, or what the functions in Options return.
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
		v.value = content
		if l.options.DecodeSound != nil {
			v.value, err = l.options.DecodeSound(f.name, content)
		}
	case layout.Plugin:
		return l.decodePlugin(content), nil
	case layout.Signature:
		v.value = content
	case layout.Font:
		v.value = content
		if l.options.DecodeFont != nil {
			v.value, err = l.options.DecodeFont(f.name, content)
		}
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
	if f.Kind == layout.Script {
		v.value = &text
		if l.options.CompileScript != nil {
			v.value, problem = l.options.CompileScript(f.name, text)
		}
		return v, problem
	}
	if f.good != nil && f.good.sum == v.sum {
		return f.good, nil
	}
	if f.Kind == layout.Shader {
		v.value = &text
		if l.options.CompileShader != nil {
			v.value, problem = l.options.CompileShader(f.name, text)
		}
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
