package publish

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"duskward/internal/disk"
	"duskward/internal/mods"
)

func TestAPreviewThatIsTooLargeIsScaledDown(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, 600, 600))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var large bytes.Buffer
	_ = png.Encode(&large, noise)
	dir, content := t.TempDir(), t.TempDir()
	for _, c := range []struct {
		own  []byte
		fine bool
	}{{large.Bytes(), true}, {large.Bytes()[:500], false}} {
		if err := os.WriteFile(filepath.Join(content, "preview.png"), c.own, 0o644); err != nil {
			t.Fatal(err)
		}
		path, err := preview(disk.FS{}, dir, content, mods.Mod{}, nil)
		if _, size, _ := readPicture(disk.FS{}, path); (err == nil) != c.fine || c.fine && (size == 0 || size >= maxPreview) {
			t.Errorf("one of %d bytes gives one of %d, and %v", len(c.own), size, err)
		}
	}
}
