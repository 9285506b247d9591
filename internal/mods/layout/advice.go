package layout

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"duskward/internal/data/diag"
	"duskward/internal/mods/filename"
	"duskward/internal/mods/volume"
)

var (
	notes = []string{
		"readme", "read me", "license", "licence", "copying", "notice", "changelog", "changes", "credits", "authors",
		"todo", "makefile", "preview", "thumb", "screenshot", "icon", "logo", "banner", "cover",
	}
	noteEndings = []string{".md", ".txt", ".pdf", ".html", ".rtf", ".url", ".code-workspace", ".vdf"}
	artEndings  = []string{
		".ase", ".aseprite", ".psd", ".xcf", ".kra", ".pxo", ".pyxel", ".piskel", ".pdn", ".svg", ".blend", ".gpl", ".pal",
		".aup3", ".flp", ".mmpz", ".mid", ".sfxr", ".tiled-project", ".tiled-session", ".world", ".tx",
	}
	// asideFolders hold what a mod's maker keeps beside the mod.
	asideFolders = []string{"doc", "docs", "art", "source", "sources", "screenshots", "test", "tests", "schemas", "tools", "licenses"}

	otherPictures = []string{".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff"}
	otherSounds   = []string{".m4a", ".aac", ".opus", ".wma", ".aif", ".aiff"}
	otherArchives = []string{".rar", ".7z", ".tar", ".gz", ".tgz", ".xz"}
)

// forPeople reports whether a file is plainly not meant for the game: a note, a preview, a source.
func forPeople(name string) bool {
	name = strings.ToLower(name)
	base, ending := path.Base(name), path.Ext(name)
	top, _, nested := strings.Cut(name, "/")
	switch {
	case slices.Contains(artEndings, ending) || nested && slices.Contains(asideFolders, top):
		return true
	case homeOf(base) != "" && ending != ".png" || homeOf(filename.Stem(base)) != "": // icons.toml, enemies.toml.txt
		return false
	case slices.ContainsFunc(notes, func(note string) bool { return strings.HasPrefix(base, note) }):
		return !nested || !IsFolder(top) || ending == "" || slices.Contains(noteEndings, ending)
	case ending == ".txt": // Data/enemies.txt and mod.txt are what Notepad makes of a name without an ending
		return name != "mod.txt" && (!nested || !IsFolder(top) || top == "fonts") // fonts come with an OFL.txt
	}
	return slices.Contains(noteEndings, ending)
}

// homeOf returns the folder in which a file of this name is usually read, or "".
func homeOf(name string) string {
	switch ending := filename.Ext(name); {
	case ending == ".yaml" || ending == ".yml":
		return "Dialogue"
	case slices.Contains(dataEndings, ending):
		return "Data"
	case ending == ".lua":
		return "Scripts"
	case ending == ".png":
		return "Sprites"
	case slices.Contains(soundEndings, ending):
		return "Audio"
	case slices.Contains(mapEndings, ending):
		return "Maps"
	case ending == ".kage":
		return "Shaders"
	case slices.Contains(fontEndings, ending):
		return "Fonts"
	}
	return ""
}

// Advice says of a layer-relative path that nothing reads how to mend that, or "" if the file is for people.
func Advice(name string) string {
	if forPeople(name) {
		return ""
	}
	top, _, nested := strings.Cut(name, "/")
	in := findFolder(top)
	ending := filename.Ext(name)
	switch meant := meantPath(name); {
	case volume.IsArchive(name) || slices.Contains(otherArchives, ending):
		return "nothing reads an archive inside a mod or the base game; a mod's .zip or .pak goes straight into Mods/"
	case ending == ".wasm" || nested && strings.EqualFold(top, path.Dir(PluginPath)) && homeOf(name) == "":
		return "nothing reads this file; a mod has one plugin, " + PluginPath + ", and its source belongs in source/"
	case slices.Contains(otherPictures, ending):
		return "nothing reads this file; a picture must be a PNG in Sprites/, so export it as one"
	case slices.Contains(otherSounds, ending):
		return "nothing reads this file; a sound must be an OGG, WAV, MP3 or FLAC in Audio/, so export it as one"
	case meant != "":
		return fmt.Sprintf("nothing reads this file; did you mean %q?", meant)
	case nested && in != nil:
		return fmt.Sprintf("nothing reads this file; names in %s/ end in %s", in.name, strings.Join(in.endings, " or "))
	}
	return "nothing reads this file; content belongs in Data/, Dialogue/, Locale/, Scripts/, Sprites/, Audio/ or Maps/"
}

// meantPath returns a path that the game would read and that name may be a slip for, or "".
func meantPath(name string) string {
	if homeOf(filename.Stem(name)) != "" && (homeOf(name) == "" || KindOf(filename.Stem(name)) != Unread) {
		name = filename.Stem(name) // a second ending that Windows hid
	}
	top, rest, nested := strings.Cut(name, "/")
	if !nested {
		rest = name
		if meant := meantManifest(name); meant != "" {
			return meant
		}
	}
	names := make([]string, len(folders))
	for i, f := range folders {
		names[i] = f.name
	}
	in := findFolder(diag.Nearest(top, names))
	if nested && in != nil {
		if meant := in.name + "/" + rest; KindOf(meant) != Unread {
			return meant
		}
		if homeOf(name) == "" {
			return withEnding(in, rest)
		}
	}
	if home := homeOf(name); home != "" {
		return home + "/" + rest
	}
	return ""
}

func meantManifest(name string) string {
	stem := strings.ToLower(filename.Stem(name))
	switch {
	case !slices.Contains([]string{"mod", "mods", "manifest", "modinfo", "info"}, stem) || homeOf(name) == "Scripts":
		return ""
	case filename.Ext(name) == ".json":
		return "mod.json"
	}
	return "mod.toml"
}

// withEnding mends the ending of a file in a folder, if it is missing, .txt or a near miss.
func withEnding(in *folder, name string) string {
	ending := diag.Nearest(filename.Ext(name), in.endings)
	if ending == "" && (filename.Ext(name) == "" || filename.Ext(name) == ".txt") {
		ending = in.endings[0]
	}
	if ending == "" {
		return ""
	}
	return in.name + "/" + filename.Stem(name) + ending
}

// Stray says where a file that lies loose in Mods/ belongs, or "" if it is for people.
func Stray(name string) string {
	switch meant := meantPath(name); {
	case slices.Contains(otherArchives, filename.Ext(name)):
		return "the game cannot read this kind of archive; unpack it into a folder here, or make it a .zip"
	case volume.IsArchive(filename.Stem(name)):
		return fmt.Sprintf("nothing reads this file; did you mean %q?", filename.Stem(name))
	case forPeople(name):
		return ""
	case meant != "":
		return fmt.Sprintf("nothing reads this file, as a mod needs a folder of its own; move it to Mods/my_mod/%s", meant)
	}
	return "nothing reads this file; a mod is a folder, a .zip or a .pak"
}
