package share_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/url"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskward/internal/mods/share"
	"duskward/internal/mods/volume"
)

func init() { _ = flag.Set("rapid.seed", "1") } // unless the command line says otherwise

func zipOf(files map[string][]byte) []byte {
	var v volume.Volume
	for name, content := range files {
		v.Put(name, content)
	}
	var zip bytes.Buffer
	_ = v.WriteZip(&zip)
	return zip.Bytes()
}

// unchecked makes the link that Fragment would refuse to.
func unchecked(zip []byte) string {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(zip)
	_ = packer.Close()
	return "v=1&mod=" + base64.RawURLEncoding.EncodeToString(packed.Bytes()) + "z"
}

func linkV1(t testing.TB) string {
	text, err := os.ReadFile("testdata/link_v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

func TestALinkOfVersion1OpensHoweverItWasPasted(t *testing.T) {
	clean := linkV1(t)
	for _, fragment := range []string{
		clean, clean + ").", clean + "%3E", clean[:90] + "%0D%0A%20" + clean[90:], clean[:90] + "\n" + clean[90:], url.PathEscape(clean),
	} {
		link, err := share.ReadLink(fragment)
		if err != nil {
			t.Fatalf("%s: %v", fragment, err)
		}
		files, _ := link.Files()
		if got := fmt.Sprint(*link.Seed, link.Stage, link.Character, files.Paths()); got != "7base:fenbase:widow[Data/enemies.toml mod.toml]" {
			t.Errorf("%s holds %s", fragment, got)
		}
	}
}

func TestEveryCutOfALinkIsRefused(t *testing.T) {
	whole := linkV1(t)
	for length := range len(whole) - 1 { // the last letter holds nothing
		if _, err := share.ReadLink(whole[:length]); !errors.Is(err, share.ErrLinkCut) {
			t.Fatalf("cut to %d of %d: %v", length, len(whole), err)
		}
	}
}

func TestALinkPastALimitIsNeitherMadeNorOpened(t *testing.T) {
	var blank bytes.Buffer
	_ = png.Encode(&blank, image.NewGray(image.Rect(0, 0, 4096, 4096)))
	noise, many := make([]byte, share.MaxLinkLength), map[string][]byte{}
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for i := range 201 {
		many[fmt.Sprint("Data/", i, ".toml")] = nil
	}
	for name, c := range map[string]struct {
		files map[string][]byte
		want  error
	}{
		"long":   {map[string][]byte{"Audio/a.wav": noise}, share.ErrLinkLong},
		"bytes":  {map[string][]byte{"Data/a.toml": make([]byte, 2<<20)}, share.ErrLinkLarge},
		"files":  {many, share.ErrLinkLarge},
		"pixels": {map[string][]byte{"Sprites/a.PNG": blank.Bytes()}, share.ErrLinkLarge},
	} {
		_, made := (&share.Link{Zip: zipOf(c.files)}).Fragment()
		if _, opened := share.ReadLink(unchecked(zipOf(c.files))); !errors.Is(made, c.want) || !errors.Is(opened, c.want) {
			t.Errorf("%s: making gives %v, and opening %v", name, made, opened)
		}
	}
	for fragment, want := range map[string]error{unchecked(make([]byte, 30<<20)): share.ErrLinkLarge, "v=2&what=ever": share.ErrLinkNewer} {
		if _, err := share.ReadLink(fragment); !errors.Is(err, want) {
			t.Errorf("%.20s gives %v", fragment, err)
		}
	}
}

func TestALinkOpensAsItWasMade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id := rapid.StringMatching(`([a-z_]{1,8}:[\pL0-9_-]{1,8})?`)
		link := &share.Link{
			Zip:  zipOf(rapid.MapOf(rapid.StringMatching(`Data/x[a-z]{1,4}\.toml`), rapid.SliceOf(rapid.Byte())).Draw(t, "files")),
			Seed: rapid.Ptr(rapid.Uint64(), true).Draw(t, "seed"), Mode: id.Draw(t, "mode"), Stage: id.Draw(t, "stage"),
		}
		fragment, err := link.Fragment()
		if opened, openErr := share.ReadLink(fragment); err != nil || openErr != nil || !reflect.DeepEqual(opened, link) {
			t.Fatalf("%s gives %+v: %v, %v", fragment, opened, err, openErr)
		}
	})
}

func FuzzReadLink(f *testing.F) {
	f.Add(linkV1(f), zipOf(map[string][]byte{"Sprites/a.png": nil}))
	f.Fuzz(func(t *testing.T, fragment string, zip []byte) {
		for _, fragment := range []string{fragment, unchecked(zip)} {
			if link, err := share.ReadLink(fragment); err == nil {
				if _, err := link.Fragment(); err != nil && !errors.Is(err, share.ErrLinkLong) {
					t.Errorf("it opens, but cannot be passed on: %v", err)
				}
			}
		}
	})
}
