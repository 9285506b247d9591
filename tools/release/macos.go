package main

import (
	"bytes"
	"cmp"
	"debug/macho"
	"encoding/binary"
	"fmt"
	"image"

	"duskward"
)

const appContents = "Duskward.app/Contents/"

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Duskward</string>
	<key>CFBundleIdentifier</key><string>game.duskward</string>
	<key>CFBundleExecutable</key><string>duskward</string>
	<key>CFBundleIconFile</key><string>duskward.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.action-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// addMacOS keeps the root inside the app: macOS may run a downloaded one apart from what lies beside it.
func addMacOS(r *release) (root string, err error) {
	game, gameErr := r.compileUniversal(gamePackage)
	packer, packerErr := r.compileUniversal(packPackage)
	root = appContents + "Resources/"
	r.files[appContents+"MacOS/duskward"], r.files["assetpack"] = program(game), program(packer)
	r.files[appContents+"Info.plist"] = file{content: fmt.Appendf(nil, infoPlist, duskward.Version)}
	r.files[root+"duskward.icns"] = file{content: icns(r.icon)}
	return root, cmp.Or(gameErr, packerErr)
}

func (r *release) compileUniversal(pkg string) ([]byte, error) {
	intel, intelErr := r.compile(target{"darwin", "amd64"}, pkg)
	apple, appleErr := r.compile(target{"darwin", "arm64"}, pkg)
	if err := cmp.Or(intelErr, appleErr); err != nil {
		return nil, err
	}
	return universal(intel, apple)
}

// universal joins programs for several processors, as lipo does.
func universal(programs ...[]byte) ([]byte, error) {
	const alignBits = 14 // each starts on a page, and Apple's processors have 16 KiB ones
	const page = 1 << alignBits
	header, joined := []uint32{macho.MagicFat, uint32(len(programs))}, make([]byte, page)
	for _, content := range programs {
		f, err := macho.NewFile(bytes.NewReader(content))
		if err != nil {
			return nil, err
		}
		joined = append(joined, make([]byte, -len(joined)&(page-1))...)
		header = append(header, uint32(f.Cpu), f.SubCpu, uint32(len(joined)), uint32(len(content)), alignBits)
		joined = append(joined, content...)
	}
	_, err := binary.Encode(joined, binary.BigEndian, header)
	return joined, err
}

// icns makes an Apple icon file: chunks within a chunk, each with its kind and whole length.
func icns(icon image.Image) []byte {
	chunk := func(kind string, content []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(content))), content...)
	}
	var chunks []byte
	for i, kind := range []string{"ic11", "ic12", "ic07", "ic08", "ic09", "ic10"} {
		chunks = append(chunks, chunk(kind, iconPNG(icon, 32<<i))...)
	}
	return chunk("icns", chunks)
}
