// Command release builds the archives that players download. Run it from the top of the repository.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"duskward"
)

// system is one of those that the game is released for.
type system struct {
	// ending follows the version in the archive's name.
	ending string
	// add adds what only this system has, and returns where its root is.
	add func(*release) (root string, err error)
}

var systems = map[string]system{
	"linux":   {"linux-amd64.tar.gz", addLinux},
	"windows": {"windows-amd64.zip", addWindows},
	"macos":   {"macos.zip", addMacOS},
}

func main() {
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: release [--out FOLDER] [linux] [windows] [macos]\nWith no system named, it builds for all.")
	}
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"linux", "windows", "macos"}
	}
	for _, name := range names {
		if _, known := systems[name]; !known {
			flag.Usage()
			os.Exit(2)
		}
	}
	if err := run(*out, names); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(out string, names []string) (err error) {
	if _, err := os.Stat("go.mod"); err != nil {
		return errors.New("run it from the top of the repository")
	}
	scratch, err := os.MkdirTemp("", "duskward-release")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	icon, err := loadIcon()
	if err != nil {
		return err
	}

	var sums strings.Builder
	for _, name := range names {
		r := &release{files: files{}, scratch: scratch, icon: icon, linked: map[string]bool{}}
		if err := r.assemble(systems[name]); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		archive := filepath.Join(out, "duskward-"+duskward.Version+"-"+systems[name].ending)
		content, err := r.files.save(archive)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), filepath.Base(archive))
		fmt.Printf("%s  %.1f MB\n", archive, float64(len(content))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
