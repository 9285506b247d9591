package save

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"duskward/internal/disk"
)

// File is a file in the user folder, which the game looks after: it keeps the version before as a
// backup, and two running copies take turns.
type File[T any] struct {
	format Format[T]
	Path   string
	// Notice, if set, is told when a damaged file has been set aside.
	Notice func(message string)
}

func (f File[T]) backup() string { return f.Path + ".bak" }

// Load returns the file's value, or nil if there is no file. A damaged file is set aside, and its
// backup used.
func (f File[T]) Load() (*T, error) {
	value, err := f.format.Read(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if !errors.Is(err, ErrDamaged) {
		return value, err
	}
	err = f.locked(func() (err error) {
		value, err = f.recover()
		return err
	})
	return value, err
}

// recover is Load for a caller that holds the lock.
func (f File[T]) recover() (*T, error) {
	value, damage := f.format.Read(f.Path)
	if errors.Is(damage, fs.ErrNotExist) {
		return nil, nil
	} else if !errors.Is(damage, ErrDamaged) {
		return value, damage
	}

	aside := f.Path + ".damaged"
	for n := 2; f.format.fs.Exists(aside); n++ {
		aside = fmt.Sprint(f.Path, ".damaged", n)
	}
	// Copied, not moved: at no moment may the file seem to have been deleted while its backup is good.
	if err := f.copy(f.Path, aside); err != nil {
		return nil, err
	}
	outcome := "the backup is used"
	value, err := f.format.Read(f.backup())
	if err == nil {
		err = f.copy(f.backup(), f.Path)
	} else {
		outcome, err = "there is no good backup", f.format.fs.Delete(f.Path)
	}
	if f.Notice != nil {
		f.Notice(fmt.Sprintf("%v. It is kept as %s, and %s", damage, filepath.Base(aside), outcome))
	}
	return value, err
}

// Update changes the file's value as it is now on disk, so that what another copy of the game has
// written meanwhile stays. It returns the new value.
func (f File[T]) Update(change func(*T)) (value *T, err error) {
	err = f.locked(func() error {
		if value, err = f.recover(); err != nil {
			return err
		}
		isNew := value == nil
		if isNew {
			value = new(T)
		}
		change(value)
		content, err := f.format.encode(value)
		if err != nil {
			return fmt.Errorf("%s is not written: %w", f.Path, err)
		}
		if !isNew {
			if err := f.copy(f.Path, f.backup()); err != nil {
				return err
			}
		}
		return f.format.fs.Write(f.Path, disk.Bytes(content))
	})
	return value, err
}

// Delete removes the file and its backup, unless a newer version of the game wrote it.
func (f File[T]) Delete() error {
	return f.locked(func() error {
		if _, err := f.format.Read(f.Path); errors.Is(err, ErrNewer) {
			return err
		}
		return errors.Join(f.format.fs.Delete(f.backup()), f.format.fs.Delete(f.Path))
	})
}

func (f File[T]) locked(do func() error) (err error) {
	unlock, err := f.format.fs.Lock(f.Path + ".lock")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	return do()
}

func (f File[T]) copy(from, to string) error {
	content, err := f.format.fs.ReadFile(from)
	if err != nil {
		return err
	}
	return f.format.fs.Write(to, disk.Bytes(content))
}
