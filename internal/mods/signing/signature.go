// Package signing signs mods' plugins with ed25519, and checks them.
package signing

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"duskward/internal/mods/manifest"
)

const (
	format  = "duskward plugin signature"
	version = 1
)

// signature is the content of a .sig file. Key and Signature are in hex.
type signature struct {
	Format    string `json:"format"`
	Version   int    `json:"version"`
	Mod       string `json:"mod"`
	Key       string `json:"key"`
	Signature string `json:"signature"`
}

// Sum is the SHA-256 of a module.
type Sum = [sha256.Size]byte

// message names the mod, so that a signed module cannot be passed off as part of another.
func message(mod string, module Sum) []byte {
	return fmt.Appendf(nil, "%s %d\n%s\n%x\n", format, version, manifest.Key(mod), module)
}

// Sign returns the content of the signature file of a mod's module.
func Sign(key ed25519.PrivateKey, mod string, module Sum) []byte {
	s := signature{format, version, mod, Public(key), hex.EncodeToString(ed25519.Sign(key, message(mod, module)))}
	content, _ := json.MarshalIndent(s, "", "  ") // cannot fail for these
	return append(content, '\n')
}

// Verify returns the public key that signed a mod's module, or why the signature is no good.
func Verify(file []byte, mod string, module Sum) (string, error) {
	var s signature
	jsonErr := json.Unmarshal(file, &s)
	key, keyErr := hex.DecodeString(s.Key)
	signed, signedErr := hex.DecodeString(s.Signature)
	switch {
	case s.Format == format && s.Version > version:
		return "", errors.New("it was signed by a newer version of the game")
	case errors.Join(jsonErr, keyErr, signedErr) != nil || s.Format != format || len(key) != ed25519.PublicKeySize:
		return "", errors.New("its signature file is damaged")
	case manifest.Key(s.Mod) != manifest.Key(mod):
		return "", fmt.Errorf("it was signed for another mod, %.64q", s.Mod)
	case !ed25519.Verify(key, message(mod, module), signed):
		return "", errors.New("it has been altered since it was signed")
	}
	return hex.EncodeToString(key), nil
}
