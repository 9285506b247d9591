package main

import (
	"bytes"
	"cmp"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"duskward"
)

const consolePackage = "./tools/release/console"

func addWindows(r *release) (root string, err error) {
	windows := target{"windows", "amd64"}
	game, gameErr := r.compile(windows, gamePackage, "-H=windowsgui")
	console, consoleErr := r.compile(windows, consolePackage)
	packer, packerErr := r.compile(windows, packPackage)
	if err := cmp.Or(gameErr, consoleErr, packerErr); err != nil {
		return "", err
	}
	game, err = withResources(game, r.icon)
	r.files["duskward.exe"], r.files["duskward.com"], r.files["assetpack.exe"] = program(game), program(console), program(packer)
	return "", err
}

// withResources gives an executable its icon, and the name and version that Explorer shows.
func withResources(exe []byte, picture image.Image) ([]byte, error) {
	var sizes []image.Image
	for _, size := range []int{16, 32, 48, 64, 256} {
		sizes = append(sizes, scaled(picture, size))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var info version.Info
	info.SetFileVersion(duskward.Version)
	info.SetProductVersion(duskward.Version)
	err = cmp.Or(info.Set(version.LangNeutral, version.ProductName, "Duskward"),
		info.Set(version.LangNeutral, version.FileDescription, "Duskward"))

	var resources winres.ResourceSet
	resources.SetVersionInfo(info)
	var dressed bytes.Buffer
	err = cmp.Or(err, resources.SetIcon(winres.ID(1), icon), resources.WriteToEXE(&dressed, bytes.NewReader(exe)))
	return dressed.Bytes(), err
}
