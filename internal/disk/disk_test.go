package disk_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"duskward/internal/disk"
	"duskward/internal/disk/memory"
)

type folder struct {
	*testing.T
	disk.FS
	dir string
}

func onDisk(t *testing.T) folder { return folder{t, disk.FS{}, t.TempDir()} }

func onEachDriver(t *testing.T, test func(folder)) {
	t.Run("system", func(t *testing.T) { test(onDisk(t)) })
	t.Run("memory", func(t *testing.T) { test(folder{t, memory.New(), "/some/where"}) })
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) put(name, content string) {
	f.Helper()
	f.must(f.Write(f.path(name), disk.Bytes([]byte(content))))
}

func (f folder) link(name, target string) {
	if err := os.Symlink(target, f.path(name)); err != nil {
		f.Skipf("no symbolic links here: %v", err)
	}
}

func (f folder) wantFile(name, want string) {
	f.Helper()
	if got, err := f.ReadFile(f.path(name)); err != nil || string(got) != want {
		f.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func (f folder) names() (names []string) {
	entries, _ := f.ReadDir(f.dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (f folder) wantNames(want ...string) {
	f.Helper()
	if got := f.names(); !slices.Equal(got, want) {
		f.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	onEachDriver(t, func(f folder) {
		f.put("a", "old")
		full := errors.New("full")
		err := f.Write(f.path("a"), func(to io.Writer) error { return errors.Join(disk.Bytes([]byte("half"))(to), full) })
		if !errors.Is(err, full) {
			f.Errorf("got the error %v", err)
		}
		f.wantFile("a", "old")
		f.wantNames("a")
	})
}

func TestWhatIsReplacedIsKept(t *testing.T) {
	onEachDriver(t, func(f folder) {
		for _, content := range []string{"1", "2", "2", "3"} {
			_, err := f.Replace(f.path("a"), disk.Bytes([]byte(content)))
			f.must(err)
		}
		f.wantNames("a", "a.2.old", "a.old")
		f.wantFile("a.old", "1")
		f.wantFile("a.2.old", "2")
		for _, err := range []error{f.Move(f.path("a.old"), f.path("a")), f.Create(f.path("a"), disk.Bytes(nil))} {
			if !errors.Is(err, fs.ErrExist) {
				f.Errorf("over a file: %v", err)
			}
		}
		f.wantFile("a", "3")

		f.put("b/c/d", "4")
		if f.Write(f.path("b"), disk.Bytes(nil)) == nil || f.Delete(f.path("b")) == nil {
			f.Error("a folder was taken for a file")
		}
		_, err := f.MoveAside(f.path("b"))
		f.must(err)
		f.wantFile("b.old/c/d", "4")
	})
}

func TestALockHasOneHolder(t *testing.T) {
	onEachDriver(t, func(f folder) {
		unlock, err := f.Lock(f.path("new/lock"))
		f.must(err)
		if second, err := f.TryLock(f.path("new/lock")); second != nil || err != nil {
			f.Fatalf("it was taken twice (%v)", err)
		}
		f.must(unlock())
		if unlock, _ = f.TryLock(f.path("new/lock")); unlock == nil {
			f.Fatal("it was not released")
		}
		f.must(unlock())
	})
}

func TestWritesGoThroughLinks(t *testing.T) {
	f := onDisk(t)
	f.put("synced/deep/other", "")
	f.link("user", "synced/deep")
	f.link("user/near", "../real")
	f.link("far", f.path("user/near"))
	for _, content := range []string{"made", "replaced"} {
		f.put("far", content)
		f.wantFile("synced/real", content)
	}
	f.must(f.Delete(f.path("far")))
	if f.Exists(f.path("synced/real")) {
		t.Error("the file was not deleted")
	}
	f.put("far", "again")
	f.wantFile("synced/real", "again")

	f.link("loop", "loop")
	f.link("unplugged", "drive/file")
	for _, name := range []string{"loop", "unplugged"} {
		if f.Write(f.path(name), disk.Bytes(nil)) == nil {
			t.Errorf("%s was written", name)
		}
	}
	f.wantNames("far", "loop", "synced", "unplugged", "user")
}

func TestAPrivateFileStaysPrivate(t *testing.T) {
	onEachDriver(t, func(f folder) {
		f.must(f.CreatePrivate(f.path("a"), disk.Bytes(nil)))
		f.put("a", "new")
		if info, err := f.Stat(f.path("a")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			f.Errorf("got %v (%v)", info, err)
		}
	})
}

func TestWhatAKillLeavesIsClearedAway(t *testing.T) {
	if dir := os.Getenv("DIE_WRITING_IN"); dir != "" {
		_, _, _ = disk.FS{}.TempDir(dir)
		_ = disk.FS{}.Write(filepath.Join(dir, "a"), func(io.Writer) error {
			os.Exit(3)
			return nil
		})
	}
	f := onDisk(t)
	f.put("a", "old")
	f.put(".mine.tmp", "")
	inUse, _, err := f.TempDir(f.dir)
	f.must(err)
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), "DIE_WRITING_IN="+f.dir)
	_ = child.Run()
	if len(f.names()) != 5 {
		t.Fatalf("the child left %q", f.names())
	}
	f.wantFile("a", "old")
	f.put("a", "new")
	f.wantNames(filepath.Base(inUse), ".mine.tmp", "a")
}
