package pak

import (
	"bytes"
	"flag"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"duskward/internal/mods/filename"
)

func init() { _ = flag.Set("rapid.seed", "1") } // unless the command line says otherwise

// fixture is what the packs in testdata hold. They are never made again: every later version must open them.
var fixture = map[string]string{
	"Data/player.toml": "move_speed = 250\n",
	"Data/long.txt":    strings.Repeat("dusk\n", 50),
	"Sprites/ä b.bin":  "\x00\x01\xfe\xff",
	"empty":            "",
}

func pack(files map[string]string, key string) ([]byte, error) {
	var b bytes.Buffer
	err := Write(&b, slices.Collect(maps.Keys(files)), func(name string) ([]byte, error) { return []byte(files[name]), nil }, key)
	return b.Bytes(), err
}

func unpack(packed []byte) (map[string]string, error) {
	r, err := Open(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, e := range r.Entries {
		content, err := r.Read(e)
		if err != nil {
			return nil, err
		}
		files[e.Name] = string(content)
	}
	return files, nil
}

func TestVersion1StillOpens(t *testing.T) {
	for _, name := range []string{"testdata/v1.pak", "testdata/v1-key.pak"} {
		packed, _ := os.ReadFile(name)
		files, err := unpack(packed)
		if diff := cmp.Diff(fixture, files); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestPackingThenUnpackingGivesTheSameFiles(t *testing.T) {
	names := rapid.StringMatching(`([a-zé _]{1,5}/){0,3}[a-z0-9]{1,6}\.[a-z]{1,3}`)
	contents := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")), rapid.IntRange(1, 500).Draw(t, "times"))
	})
	rapid.Check(t, func(t *rapid.T) {
		files, key := rapid.MapOf(names, contents).Draw(t, "files"), rapid.StringN(0, 20, MaxKey).Draw(t, "key")
		packed, err := pack(files, key)
		if again, _ := pack(files, key); err != nil || !bytes.Equal(packed, again) {
			t.Fatalf("the same files gave other bytes, or %v", err)
		}
		if unpacked, err := unpack(packed); err != nil || !maps.Equal(files, unpacked) {
			t.Fatalf("got %q, %v", unpacked, err)
		}
	})
}

func TestTheKeyHidesNamesAndContents(t *testing.T) {
	packed, _ := pack(fixture, "dusk")
	if bytes.Contains(packed, []byte("player")) || bytes.Contains(packed, []byte("move_speed")) {
		t.Errorf("got %q", packed)
	}
}

func TestEveryCutAndEveryChangedBitIsNoticed(t *testing.T) {
	packed, _ := pack(fixture, "dusk")
	for i := range packed {
		if _, err := unpack(packed[:i]); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("cut to %d bytes: %v", i, err)
		}
		for bit := range 8 {
			changed := slices.Clone(packed)
			changed[i] ^= 1 << bit
			if _, err := unpack(changed); err == nil {
				t.Errorf("bit %d of byte %d went unnoticed", bit, i)
			}
		}
	}
}

// forge makes a pack whose index says anything at all, under a true checksum.
func forge(body, index []byte, count int) []byte {
	head := encode(header{magic, Version, 0})
	return slices.Concat(head, body, index, encode(trailer{uint32(count), uint32(len(index)), indexCRC(head, index), endMagic}))
}

func emptyFiles(size uint32, names ...string) []byte {
	var index []byte
	for _, name := range names {
		index = append(append(index, encode(record{Size: size, Method: deflated, NameLength: uint16(len(name))})...), name...)
	}
	return forge(nil, index, len(names))
}

func TestRefusals(t *testing.T) {
	for want, packed := range map[string][]byte{
		"version 2, newer":    slices.Concat(encode(header{magic, 2, 0}), []byte("anything")),
		"is a zip":            []byte("PK\x03\x04"),
		"not a Duskward pack": []byte("<html>Not found</html>"),
		"limit of 50000":      forge(nil, nil, MaxFiles+1),
		"limit of 1 GiB":      emptyFiles(MaxTotal/2+1, "a", "b"),
		"checksum":            emptyFiles(MaxTotal, "a"),
		"outside":             emptyFiles(0, "../a"),
		"must be spelled":     emptyFiles(0, `a\b`),
		"one file on Windows": emptyFiles(0, "a", "A"),
		"file and a folder":   emptyFiles(0, "a", "a/b"),
	} {
		if _, err := unpack(packed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

type countingReader struct {
	io.ReaderAt
	bytes int
}

func (c *countingReader) ReadAt(p []byte, offset int64) (int, error) {
	c.bytes += len(p)
	return c.ReaderAt.ReadAt(p, offset)
}

func TestOneFileIsReadWithoutTheRest(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	packed, _ := pack(map[string]string{"a": string(noise), "b": "small", "c": string(noise)}, "")
	from := &countingReader{ReaderAt: bytes.NewReader(packed)}
	r, err := Open(from, int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if content, err := r.Read(r.Entries[1]); err != nil || string(content) != "small" || from.bytes > 1000 {
		t.Errorf("got %q, %v, from %d bytes", content, err, from.bytes)
	}
}

func FuzzOpen(f *testing.F) {
	packed, _ := pack(fixture, "")
	start := bytes.Index(packed, []byte("Data/long.txt")) - recordSize
	f.Add(packed, []byte{}, uint8(0))
	f.Add(packed[headerSize:start], packed[start:len(packed)-trailerSize], uint8(len(fixture)))
	f.Fuzz(func(t *testing.T, body, index []byte, count uint8) {
		// The forged one gets past the checksum, which would stop nearly every input.
		for _, packed := range [][]byte{body, forge(body, index, int(count))} {
			files, _ := unpack(packed)
			for name := range files {
				if clean, err := filename.Clean(name); err != nil || clean != name {
					t.Errorf("let %q through", name)
				}
			}
		}
	})
}
