package mods

import "fmt"

// Export writes what Pack would, but into a new folder whose name need not be the mod's.
func (l *Loader) Export(id, dir string) error {
	c, err := l.find(id)
	if err != nil {
		return err
	}
	defer c.origin.release()
	if c.Unusable != nil {
		return c.Unusable
	}
	if err := copyFolder(dir, c.packed("")); err != nil {
		return fmt.Errorf("cannot copy %s: %w", c.Location, err)
	}
	return nil
}
