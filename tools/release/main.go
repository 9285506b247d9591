// Command release builds the archives that players download. Run it from the top of the repository.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"duskward"
)

// system is one of those that the game is released for.
type system struct {
	// ending follows the version in the archive's name.
	ending string
	// top is the folder in the archive that holds all else, if there is one.
	top string
	add func(*release) error
}

var systems = map[string]system{
	"linux":   {"linux-amd64.tar.gz", topFolder, desktop(addLinux)},
	"windows": {"windows-amd64.zip", topFolder, desktop(addWindows)},
	"macos":   {"macos.zip", topFolder, desktop(addMacOS)},
	"web":     {"web.zip", "", addWeb},
}

func main() {
	out := flag.String("out", "dist", "the `folder` for the archives")
	serve := flag.String("serve", "", "then serve the web build at this `address`")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, `usage: release [--out FOLDER] [--serve localhost:PORT] [linux] [windows] [macos] [web]
With no system named, it builds for all but the web, which needs Node.js.`)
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
	err := run(*out, names)
	if err == nil && *serve != "" {
		fmt.Printf("Open http://%s/ to play. Ctrl+C stops serving.\n", *serve)
		err = http.ListenAndServe(*serve, http.FileServer(http.Dir(filepath.Join(*out, "web"))))
	}
	if err != nil {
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
		if err := systems[name].add(r); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		archive := filepath.Join(out, "duskward-"+duskward.Version+"-"+systems[name].ending)
		content, err := r.files.save(archive, systems[name].top)
		if err == nil && name == "web" {
			err = r.files.saveFolder(filepath.Join(out, "web"))
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), filepath.Base(archive))
		fmt.Printf("%s  %.1f MB\n", archive, float64(len(content))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
