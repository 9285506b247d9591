package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const pageFolder = "web"

var npmPackage = regexp.MustCompile(`^node_modules/((@[^/]+/)?[^/]+)/`)

func npm(args ...string) error {
	cmd := exec.Command("npm", args...)
	cmd.Dir, cmd.Stderr = pageFolder, os.Stderr
	if err := cmd.Run(); errors.Is(err, exec.ErrNotFound) {
		return errors.New("building the page needs Node.js 20 or later, with npm")
	} else if err != nil {
		return fmt.Errorf("npm %s: %w", args[0], err)
	}
	return nil
}

// addPage bundles web/, and adds the licence of each package that has gone into it.
func (r *release) addPage(s *site) error {
	described, err := json.Marshal(s)
	if err != nil {
		return err
	}
	out := filepath.Join(r.scratch, "page")
	if err := os.WriteFile(out+".site.json", described, 0o644); err != nil {
		return err
	}
	if err := npm("install", "--no-save", "--ignore-scripts"); err != nil {
		return err
	}
	if err := npm("run", "bundle", "--", out+".site.json", out); err != nil {
		return err
	}
	var meta struct {
		Inputs  map[string]struct{}
		Outputs map[string]struct{ EntryPoint string }
	}
	report, err := os.ReadFile(out + ".meta.json")
	page, pageErr := os.ReadFile(filepath.Join(pageFolder, "index.html"))
	if err := errors.Join(err, pageErr, json.Unmarshal(report, &meta)); err != nil {
		return err
	}
	var problems []error
	html := string(page)
	for path, output := range meta.Outputs {
		name := filepath.Base(path)
		if output.EntryPoint != "" {
			html = strings.ReplaceAll(html, `"`+output.EntryPoint+`"`, `"`+name+`"`)
		}
		problems = append(problems, r.addFile(name, filepath.Join(out, name)))
	}
	r.files["index.html"] = file{content: []byte(html)}
	for path := range meta.Inputs {
		if match := npmPackage.FindStringSubmatch(path); match != nil {
			problems = append(problems, r.addModuleLicences(match[1], filepath.Join(pageFolder, match[0])))
		}
	}
	return errors.Join(problems...)
}
