package main

import "cmp"

// addLinux puts the icon beside the executable, which cannot hold one, for a launcher to point at.
func addLinux(r *release) (root string, err error) {
	linux := target{"linux", "amd64"}
	game, gameErr := r.compile(linux, gamePackage)
	packer, packerErr := r.compile(linux, packPackage)
	r.files["duskward"], r.files["assetpack"] = program(game), program(packer)
	r.files["duskward.png"] = file{content: iconPNG(r.icon, 256)}
	return "", cmp.Or(gameErr, packerErr)
}
