package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const licencesFolder = "Licences"

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_.](md|txt|[a-z0-9]{3,}))?$`)

// termsElsewhere names the files in which modules give more terms: here, those of the fonts.
var termsElsewhere = map[string]string{"github.com/hajimehoshi/bitmapfont/v4": "README.md"}

// addLicences adds Go's, each linked module's, and those that a linked package has of its own.
func (r *release) addLicences() error {
	goroot, err := goTool(target{}, "env", "GOROOT")
	if err != nil {
		return err
	}
	problems := []error{r.addModuleLicences("go", strings.TrimSpace(string(goroot)))}
	for line := range r.linked {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			continue
		}
		module, top := fields[0], fields[1]
		problems = append(problems, r.addModuleLicences(module, top))
		for dir := fields[2]; len(dir) > len(top); dir = filepath.Dir(dir) {
			_, err := r.addLicencesIn(module+filepath.ToSlash(dir[len(top):]), dir)
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}

func (r *release) addModuleLicences(module, dir string) error {
	found, err := r.addLicencesIn(module, dir)
	if err == nil && !found {
		return fmt.Errorf("%s has no licence file in %s, so it cannot be shipped", module, dir)
	}
	return err
}

func (r *release) addLicencesIn(name, dir string) (found bool, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if file := entry.Name(); !entry.IsDir() && (licenceName.MatchString(file) || file == termsElsewhere[name]) {
			found, err = true, errors.Join(err, r.addFile(path.Join(licencesFolder, name, file), filepath.Join(dir, file)))
		}
	}
	return found, err
}
