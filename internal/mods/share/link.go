package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"

	"duskward/internal/mods/filename"
	"duskward/internal/mods/picture"
	"duskward/internal/mods/volume"
)

// Link is what the fragment of a shared address holds: "v=1&seed=7&stage=base:moor&mod=DATA". DATA is the mod's zip,
// compressed again with zlib since its headers repeat themselves, in base64url. It comes last, so that any cut damages it.
type Link struct {
	Zip []byte
	// Seed is nil if the link names no night. The ids may be empty.
	Seed                               *uint64
	Mode, Stage, Character, Difficulty string
}

// Limits on a link. Anybody can send one, so it may ask far less of a browser than a mod that the player installs.
const (
	linkVersion   = 1
	MaxLinkLength = 64_000
	maxLinkBytes  = 1 << 20
	maxLinkFiles  = 200
	maxLinkPixels = 2048 * 2048
)

// The ways in which a link can fail.
var (
	ErrLinkCut   = errors.New("the link is cut off or damaged; copy all of it, or ask for the mod as a zip")
	ErrLinkLong  = fmt.Errorf("the link is over the limit of %d characters; share the mod as a zip", MaxLinkLength)
	ErrLinkNewer = errors.New("the link was made by a newer version of the game")
	ErrLinkLarge = fmt.Errorf("the link unpacks to more than the limit of %d MiB, %d files or %d million pixels; share the mod as a zip",
		maxLinkBytes>>20, maxLinkFiles, maxLinkPixels/1_000_000)
)

func (l *Link) ids() map[string]*string {
	return map[string]*string{"mode": &l.Mode, "stage": &l.Stage, "character": &l.Character, "difficulty": &l.Difficulty}
}

// Fragment returns the text for after the "#". It refuses what ReadLink would.
func (l *Link) Fragment() (string, error) {
	if _, err := l.Files(); err != nil {
		return "", err
	}
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = packer.Write(l.Zip) // none of these can fail in memory
	_ = packer.Close()
	fragment, night := fmt.Sprint("v=", linkVersion), url.Values{}
	if l.Seed != nil {
		night.Set("seed", strconv.FormatUint(*l.Seed, 10))
	}
	for name, id := range l.ids() {
		if *id != "" {
			night.Set(name, *id)
		}
	}
	if len(night) > 0 {
		fragment += "&" + night.Encode()
	}
	// The end is a letter, since chat programs leave a last "-" or "_" out of a link.
	if fragment += "&mod=" + base64.RawURLEncoding.EncodeToString(packed.Bytes()) + "z"; len(fragment) > MaxLinkLength {
		return "", ErrLinkLong
	}
	return fragment, nil
}

// ReadLink reads a fragment, also with the line breaks that mail puts in it and the punctuation of a sentence after it.
func ReadLink(fragment string) (*Link, error) {
	if len(fragment) > 2*MaxLinkLength {
		return nil, ErrLinkLong
	}
	fragment, err := url.PathUnescape(fragment)
	if err != nil {
		return nil, ErrLinkCut
	}
	fragment = strings.TrimRight(strings.Join(strings.Fields(fragment), ""), `.,;:!?)]>"'`)
	if len(fragment) > MaxLinkLength {
		return nil, ErrLinkLong
	}
	values, _ := url.ParseQuery(fragment) // what it cannot read is then missing
	if version, _ := strconv.Atoi(values.Get("v")); version > linkVersion {
		return nil, ErrLinkNewer
	}
	link := new(Link)
	for name, id := range link.ids() {
		*id = values.Get(name)
	}
	if values.Has("seed") {
		seed, err := strconv.ParseUint(values.Get("seed"), 10, 64)
		if err != nil {
			return nil, ErrLinkCut
		}
		link.Seed = &seed
	}
	unpacked, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimSuffix(values.Get("mod"), "z"))))
	if err == nil {
		link.Zip, err = io.ReadAll(io.LimitReader(unpacked, 2*maxLinkBytes))
	}
	switch {
	case err != nil:
		return nil, ErrLinkCut
	case len(link.Zip) == 2*maxLinkBytes:
		return nil, ErrLinkLarge
	}
	_, err = link.Files()
	return link, err
}

// Files lists the mod, if it is within the limits. archive/zip holds each file to the size that it declares.
func (l *Link) Files() (*volume.Volume, error) {
	files, err := volume.Zip(l.Zip)
	if err != nil {
		return nil, err
	}
	var size int64
	for _, f := range files.Files {
		size += f.Size
	}
	if size > maxLinkBytes || len(files.Files) > maxLinkFiles {
		return nil, ErrLinkLarge
	}
	pixels := 0
	for _, f := range files.Files {
		if filename.Ext(f.Path) == ".png" {
			content, _ := f.Read(f.Size) // loading reports a damaged picture
			sides, _ := picture.Size(content)
			pixels += sides.X * sides.Y
		}
	}
	if pixels > maxLinkPixels {
		return nil, ErrLinkLarge
	}
	return files, files.Packable()
}
