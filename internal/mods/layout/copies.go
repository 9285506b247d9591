package layout

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"duskward/internal/mods/filename"
)

// copyOf says what a path is a copy of, by the name of its file or of one of its folders. The zero value is for any other path.
type copyOf struct {
	original string
	mark     filename.Mark
}

// leftOut reports whether a copy of this kind is not read. Data and scripts would count twice. A picture or the like is
// used only where data names it, which its maker may have done on purpose.
func (c copyOf) leftOut(kind Kind) bool {
	return c.mark == filename.Conflict || c.mark != 0 && (kind == Document || kind == Script || kind == Unread)
}

func (c copyOf) advice() string {
	return fmt.Sprintf("this is left out, as its name marks it as a copy of %s; "+
		"merge it and delete it, or give it a name of its own", c.original)
}

// findCopies returns what each path is a copy of. A copy counts as one only beside its original.
func findCopies(paths []string) []copyOf {
	fold := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	// A folder's name ends in a slash here.
	exist := sync.OnceValue(func() map[string]bool {
		all := make(map[string]bool, len(paths))
		for _, name := range paths {
			for name = fold(name); name != "" && !all[name]; name, _ = path.Split(strings.TrimSuffix(name, "/")) {
				all[name] = true
			}
		}
		return all
	})
	// beside returns the original of the last step of a file's or folder's path.
	beside := func(name string) copyOf {
		dir, step := path.Split(strings.TrimSuffix(name, "/"))
		slash, ending := name[len(dir)+len(step):], ""
		if slash == "" {
			ending = path.Ext(step)
		}
		for original, mark := range filename.Originals(step, ending) {
			first := dir + strings.TrimSuffix(original, ending) + " 1" + ending + slash // tools count from 2, and people from 1
			if exist()[fold(dir+original+slash)] && (mark != filename.Numbered || !exist()[fold(first)]) {
				return copyOf{dir + original + slash, mark}
			}
		}
		return copyOf{}
	}

	copies, folders := make([]copyOf, len(paths)), map[string]copyOf{}
	for i, name := range paths {
		copies[i] = beside(name)
		for dir, _ := path.Split(name); dir != ""; dir, _ = path.Split(dir[:len(dir)-1]) {
			folder, known := folders[dir]
			if !known {
				folder = beside(dir)
				folders[dir] = folder
			}
			// "Act 2/" beside "Act/" is a copy only in the files that both have.
			if folder.mark > copies[i].mark && (folder.mark != filename.Numbered || exist()[fold(folder.original+name[len(dir):])]) {
				copies[i] = folder
			}
		}
	}
	return copies
}
