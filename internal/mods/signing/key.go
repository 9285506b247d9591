package signing

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"duskward/internal/disk"
)

// KeyPath is where a user folder keeps its private key. A file with that ending is junk to the game.
func KeyPath(userDir string) string { return filepath.Join(userDir, "signing.private-key") }

// Public returns the public half of a key, as players see and trust it.
func Public(key ed25519.PrivateKey) string {
	return hex.EncodeToString(key.Public().(ed25519.PublicKey))
}

// CreateKey makes a user folder's key, readable by its owner alone. It never replaces one.
func CreateKey(fsys disk.FS, userDir string) (ed25519.PrivateKey, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	path := KeyPath(userDir)
	err = fsys.CreatePrivate(path, disk.Bytes(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})))
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s is there already, and is kept: with a new key, all your players would have to trust you anew", path)
	} else if err != nil {
		return nil, err
	}
	return key, nil
}

// LoadKey reads a user folder's key.
func LoadKey(fsys disk.FS, userDir string) (ed25519.PrivateKey, error) {
	path := KeyPath(userDir)
	content, err := fsys.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("you have no signing key; make one with duskward mod keygen")
	} else if err != nil {
		return nil, err
	}
	if info, err := fsys.Stat(path); err == nil && disk.OthersCanRead(info) {
		return nil, fmt.Errorf("other users can read %s; mend that with chmod 600", path)
	}
	if block, _ := pem.Decode(content); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if key, isKey := parsed.(ed25519.PrivateKey); isKey {
			return key, nil
		}
	}
	return nil, fmt.Errorf("%s is damaged, or is no ed25519 key; restore it from your backup", path)
}
