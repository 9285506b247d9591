package volume

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"duskward/internal/mods/filename"
)

var errPrivateKey = errors.New("this holds a private key, which is never shared; move it out of the folder")

// keyTexts are the ways in which keys are written as text. Each asks for the key itself, so that a manual or a program which
// only names the heading passes. Each starts with a literal, which regexp searches for quickly.
var keyTexts = []*regexp.Regexp{
	// PEM, OpenSSH and PGP. Between heading and key may lie header lines, and the punctuation of a string or a comment.
	regexp.MustCompile(`PRIVATE KEY(?: BLOCK)? ?----(?:\\[rn]|[^A-Za-z0-9]|[\w-]+: .*)*[A-Za-z0-9+/]{60}`),
	regexp.MustCompile(`MC4CAQAwBQYDK2VwBCIE[A-Za-z0-9+/]{44}`),  // a signing key without its heading
	regexp.MustCompile(`Private-Lines: \d+\s+[A-Za-z0-9+/]{40}`), // PuTTY
	regexp.MustCompile(`AGE-SECRET-KEY-1[A-Z0-9]{58}`),
}

const (
	// searchChunk is how much of a file is searched at a time, and searchOverlap is more than any match can take in UTF-16.
	searchChunk, searchOverlap = 1 << 20, 4 << 10
	// maxNested bounds what is unpacked from the archives among a volume's files, and maxNesting how deep they may lie.
	maxNested, maxNesting = 256 << 20, 3
)

// keySearch looks for private keys, whatever their names, and in backups too.
type keySearch struct {
	// unpackable is what is left of maxNested.
	unpackable int64
}

// private returns why a file must not be given to others, if it must not.
func (s *keySearch) private(f File) error {
	if filename.IsJunk(f.linksTo) {
		return fmt.Errorf("a link leads from here to %s, which is never shared; remove the link, or copy the file in", f.linksTo)
	}
	from, err := f.open()
	if err != nil {
		return Cause(err)
	}
	defer func() { _ = from.Close() }()
	return Cause(s.search(from, f.Size, 0))
}

// search returns errPrivateKey if it finds one. size is a hint.
func (s *keySearch) search(from io.Reader, size int64, depth int) error {
	chunk := bytes.NewBuffer(make([]byte, 0, min(size, searchChunk)+bytes.MinRead))
	for first := true; ; first = false {
		n, err := chunk.ReadFrom(io.LimitReader(from, searchChunk))
		switch content := chunk.Bytes(); {
		case holdsKeyText(content) || first && isBinaryKey(content):
			return errPrivateKey
		case err != nil:
			return err
		case first && depth < maxNesting && s.archiveHoldsKey(content, &from, depth+1):
			return errPrivateKey
		case n < searchChunk:
			return nil
		}
		chunk.Next(chunk.Len() - searchOverlap)
	}
}

// archiveHoldsKey searches what a zip or gzip file unpacks to, as far as that can be read. It leaves in rest what was there.
func (s *keySearch) archiveHoldsKey(start []byte, rest *io.Reader, depth int) bool {
	isZip := bytes.HasPrefix(start, []byte("PK\x03\x04"))
	if !isZip && !bytes.HasPrefix(start, []byte("\x1f\x8b")) {
		return false
	}
	more, _ := io.ReadAll(io.LimitReader(*rest, s.unpackable))
	*rest = io.MultiReader(bytes.NewReader(more), *rest)
	whole := bytes.NewReader(slices.Concat(start, more))
	holdsKey := func(from io.Reader) bool {
		limited := &io.LimitedReader{R: from, N: s.unpackable}
		before := limited.N
		err := s.search(limited, 0, depth)
		s.unpackable -= before - limited.N + searchOverlap // an empty entry costs too
		return errors.Is(err, errPrivateKey)
	}
	if !isZip {
		unpacked, err := gzip.NewReader(whole)
		return err == nil && holdsKey(unpacked)
	}
	archive, _ := zip.NewReader(whole, whole.Size())
	return archive != nil && slices.ContainsFunc(archive.File, func(entry *zip.File) bool {
		if s.unpackable <= 0 {
			return false
		}
		from, err := entry.Open()
		return err == nil && holdsKey(from)
	})
}

func holdsKeyText(content []byte) bool {
	if bytes.Contains(content, []byte("-\x00-\x00-\x00-")) { // UTF-16, as PowerShell's > writes it
		content = bytes.ReplaceAll(content, []byte{0}, nil)
	}
	return slices.ContainsFunc(keyTexts, func(text *regexp.Regexp) bool { return text.Match(content) })
}

func isBinaryKey(content []byte) bool {
	const asn1Sequence, largestKey = 0x30, 8 << 10
	if len(content) == 0 || len(content) > largestKey || content[0] != asn1Sequence {
		return false
	}
	_, pkcs8 := x509.ParsePKCS8PrivateKey(content)
	_, pkcs1 := x509.ParsePKCS1PrivateKey(content)
	_, sec1 := x509.ParseECPrivateKey(content)
	return pkcs8 == nil || pkcs1 == nil || sec1 == nil
}
