package share

import (
	"bytes"
	"compress/gzip"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"duskward/internal/mods/modstest"
	"duskward/internal/mods/signing"
)

type files = modstest.Files

var cool = files{"mod.toml": "id = 'cool'", "Data/enemies.toml": modstest.Slime("speed = 1"), ".git/HEAD": "junk"}

func pack(w *modstest.World, id, out string, force bool) error {
	_, err := Pack(w.Catalog(), id, out, force)
	return err
}

func TestPackIsReproducibleAndLoadsAlike(t *testing.T) {
	for _, out := range []string{"Mods/x/out.zip", "new folder/out.pak"} {
		w := modstest.New(t, cool.Under("Mods/x/"))
		wanted := w.Load().Hash
		w.Must(pack(w, "cool", w.Path(out), false))
		first, _ := os.ReadFile(w.Path(out))
		if err := pack(w, "cool", w.Path(out), false); !errors.Is(err, fs.ErrExist) {
			t.Errorf("over a file: %v", err)
		}
		w.Must(os.Chtimes(w.Path("Mods/x/mod.toml"), time.Unix(1, 0), time.Unix(1, 0)))
		w.Must(pack(w, "cool", w.Path(out), true))
		second, _ := os.ReadFile(w.Path(out))
		w.Want("bytes", second, first)
		w.Want("junk", strings.Contains(string(first), ".git"), false)

		w = modstest.New(t, files{"Mods/" + filepath.Base(out): string(first)})
		w.Want("messages", w.Messages(), []string{})
		w.Want("hash", w.Load().Hash, wanted)
	}
}

func TestPackKeepsTheIDOfAModWithoutAManifest(t *testing.T) {
	w := modstest.New(t, files{"Mods/cool/wrapper/Data/enemies.toml": modstest.Slime("speed = 1")})
	w.Must(pack(w, "cool", w.Path("~/Mods/release.zip"), false))
	w.WantError(pack(w, "coll", w.Path("x.zip"), false), `did you mean "cool"?`)
	w.WantError(pack(w, "cool", w.Path("x.rar"), false), ".zip or .pak")
	w.Remove("Mods")
	w.Want("active", w.Load().Mods[0].ID, "cool")
	w.Want("speed", w.Speed(), "1")
}

func TestPackKeepsWhatTheFoldersNameImplies(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("author = 'Jö'\r\n")
	for _, own := range [][2]string{
		{"mod.toml", "# mine\nauthor = 'Jö'"}, {"MOD.toml", "[mod]\nauthor = 'Jö'"}, {"mod.toml", wide},
		{"mod.json", "\ufeff// {mine}\n{\"author\": \"Jö\"}"}, {"mod.json", "{ /* none */ }"}, {"mod.toml", ""},
	} {
		w := modstest.New(t, files{own[0]: own[1], "Data/player.toml": ""}.Under("Mods/Night Market v1.2/inner/"))
		wanted := w.Load().Mods[0]
		w.Must(pack(w, "night_market", w.Path("~/Mods/release 3.0.zip"), false))
		w.Must(Export(w.Catalog(), "night_market", w.Path("staged/123")))
		for _, path := range []string{"~/Mods/release 3.0.zip", "staged/123"} {
			got, err := w.Catalog().Inspect(w.Path(path))
			w.Must(err)
			w.Want(own[1], []string{got.ID, got.Name, got.Version, got.Author},
				[]string{"night_market", "Night Market", "1.2.0", wanted.Author})
		}
		w.Want("the mod's own manifest", w.Read("Mods/Night Market v1.2/inner/"+own[0]), own[1])
	}
	w := modstest.New(t, files{"Mods/a/mod.toml": "id = ''"})
	w.WantError(pack(w, "a", w.Path("b.zip"), false), `id in mod.toml*make it "a"`)
}

func TestForcedPackingKeepsTheFileThatWasThere(t *testing.T) {
	w := modstest.New(t, files{"Mods/cool.zip": cool.Zip()})
	for _, wanted := range []string{w.Path("Mods/cool.zip.old"), ""} {
		kept, err := Pack(w.Catalog(), "cool", w.Path("Mods/cool.zip"), true)
		w.Must(err)
		w.Want("kept", kept, wanted)
	}
	w.Want("the old one", w.Read("Mods/cool.zip.old"), cool.Zip())
	w.Want("files", w.Tree("Mods"), []string{"cool.zip", "cool.zip.old"})
	w.WantNothingOpen()
}

// wantUnshared checks that the mod cool is neither packed nor exported.
func wantUnshared(w *modstest.World, pattern string) {
	w.Helper()
	w.WantError(pack(w, "cool", w.Path("out/a.zip"), false), pattern)
	w.WantError(pack(w, "cool", w.Path("out/a.pak"), false), pattern)
	w.WantError(Export(w.Catalog(), "cool", w.Path("out/a")), pattern)
	w.Want("written", w.Tree("out"), []string{})
}

func TestNoLinkSharesAnIgnoredFile(t *testing.T) {
	for link, target := range map[string]string{
		"notes.txt": ".env", "docs": ".git", "a.md": "my.private-key", "b.md": "second.md", "c.md": ".git/../.git/HEAD", "d.md": "/.env",
	} {
		w := modstest.New(t, cool.Under("Mods/x/"))
		w.Write(files{".env": "secret", "my.private-key": "secret"}.Under("Mods/x/"))
		if strings.HasPrefix(target, "/") {
			target = w.Path("Mods/x" + target)
		} else if target == "second.md" {
			w.Link("Mods/x/second.md", ".env")
		}
		w.Link("Mods/x/"+link, target)
		wantUnshared(w, link+"*never shared")
	}
	w := modstest.New(t, cool.Under("Mods/x/"))
	w.Link("Mods/x/notes.txt", "..")
	wantUnshared(w, "outside")
}

func TestLinksWithinAModArePackedAsFiles(t *testing.T) {
	w := modstest.New(t, files{"work/docs/a.toml": modstest.Slime("speed = 7")})
	w.Link("Mods/x", "../work")
	w.Link("work/Data/enemies.toml", w.Path("Mods/x/docs/a.toml"))
	w.Must(pack(w, "x", w.Path("~/Mods/x.zip"), false))
	w.Remove("Mods")
	w.Want("speed", w.Speed(), "7")
}

func TestNoPrivateKeyIsSharedWhateverItsName(t *testing.T) {
	w := modstest.New(t, nil)
	key, err := signing.CreateKey(w.FS, w.UserDir)
	w.Must(err)
	text := w.Read("~/signing.private-key")
	der, _ := x509.MarshalPKCS8PrivateKey(key)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	quoted, _ := json.Marshal(text)
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, _ = packer.Write([]byte(files{"key": text + strings.Repeat(" ", 999)}.Zip()))
	w.Must(packer.Close())
	body := strings.Repeat("AbC+", 16)
	for name, content := range map[string]string{
		"notes.txt": text, "signing.private-key.txt": strings.ReplaceAll(text, "\n", "\r\n"), "key.der": string(der), "wide.txt": wide,
		"docs/ci.json": string(quoted), "Scripts/main.lua": "--[[\n" + text + "]]", "bare": strings.Split(text, "\n")[1],
		"art/a.kra": files{"key": text}.Zip(), "backup.gz": gzipped.String(),
		"across.txt": strings.Repeat(" ", 1<<20-40) + "-----BEGIN OPENSSH PRIVATE KEY-----\n" + body,
		"late.txt":   strings.Repeat(" ", 3<<20) + "-----BEGIN PGP PRIVATE KEY BLOCK-----\nVersion: 2\n\n" + body,
		"putty":      "Private-Lines: 1\n" + body, "age": "AGE-SECRET-KEY-1" + strings.Repeat("Q", 58),
	} {
		w := modstest.New(t, cool.Under("Mods/x/"))
		w.Write(files{"Mods/x/" + name: content})
		wantUnshared(w, name+"*private key")
	}

	w.Write(cool.Under("Mods/x/"))
	w.Write(files{
		"README.md": "A key starts with -----BEGIN PRIVATE KEY-----. Mine is " + signing.Public(key), "my.private-key": text,
		"public.txt": "-----BEGIN PUBLIC KEY-----\n" + body, "art/cut.kra": "PK\x03\x04", "Data/enemies - Copy.toml": "",
	}.Under("Mods/x/"))
	w.Must(Export(w.Catalog(), "cool", w.Path("out")))
	w.Want("shared", w.Tree("out"), []string{"Data/enemies.toml", "README.md", "art/cut.kra", "mod.toml", "public.txt"})
}

func TestSigningWritesThroughNoLink(t *testing.T) {
	for _, target := range []string{"../../../mine.txt", "../README.md"} {
		w := modstest.New(t, files{"mine.txt": "mine", "Mods/a/README.md": "mine", "Mods/a/Plugins/ai.wasm": ""})
		w.Link("Mods/a/Plugins/ai.sig", target)
		_, err := Sign(w.Catalog(), "a", ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
		w.WantError(err, "is a link")
		w.Want("the files", w.Read("mine.txt")+w.Read("Mods/a/README.md"), "minemine")
	}
}
