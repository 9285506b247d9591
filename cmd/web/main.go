//go:build js

// Command web is Duskward in a browser. The page in web/ starts it in a frame; web/src/game.ts has the other side of what they share.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"syscall/js"

	"duskward/internal/asset/shader"
	"duskward/internal/browser"
	"duskward/internal/mods"
	"duskward/internal/runtime"
	"duskward/internal/runtime/kage"
)

func main() {
	page := js.Global().Get("duskward")
	var ending struct {
		Message string           `json:"message"`
		Refused []shader.Refusal `json:"refused"`
	}
	if err := run(page); err != nil {
		ending.Message = err.Error()
		// The page starts the game again without that shader.
		if refusal, refused := errors.AsType[*shader.Refusal](err); refused {
			ending.Refused = append(slices.Clip(shader.Refused), *refusal)
		}
	}
	page.Call("ended", toJS(ending))
	select {} // the page still stores what has been saved
}

func run(page js.Value) error {
	_ = json.Unmarshal([]byte(js.Global().Get("JSON").Call("stringify", page.Get("refused")).String()), &shader.Refused) // ended gave it
	stored := map[string][]byte{}
	for entries, i := page.Get("stored"), 0; i < entries.Length(); i++ {
		stored[entries.Index(i).Index(0).String()] = bytesOf(entries.Index(i).Index(1))
	}
	host, err := browser.Open(browser.Options{
		Base: bytesOf(page.Get("base")), Stored: stored, Link: page.Get("link").String(), Replay: bytesOf(page.Get("replay")),
		NoMods: page.Get("noMods").Bool(), Language: page.Get("language").String(), ModName: page.Get("modName").String(),
		Changed: func() { page.Call("changed") }, OpenWorkshop: func() { page.Call("openWorkshop") },
		TryShader: kage.Try, KeyName: runtime.KeyName, Log: os.Stderr,
	})
	if err != nil {
		return err
	}
	app := host.App
	defer app.Close()
	if n := len(shader.Refused); n > 0 {
		app.Restarted(shader.Refused[n-1].File, false)
	}
	page.Call("opened", export(map[string]any{
		"state": host.State, "value": host.Value, "addSounds": host.AddSounds, "suspend": app.Suspend, "close": app.Close,
		"followFullscreen": app.FollowFullscreen, "besideEditor": func(shown bool) { app.BesideEditor = shown },

		"changes": host.Changes, "stored": host.Stored, "readStored": host.ReadStored, "deleteStored": host.DeleteStored,
		"exportProfile": host.ExportProfile, "importProfile": host.ImportProfile, "install": host.Install,

		"editMod": host.EditMod, "files": host.Files, "read": host.Read, "write": host.Write, "revert": host.Revert,
		"search": host.Search, "problems": host.Problems, "ids": host.IDs, "zip": host.Zip,

		"share": host.Share, "contents": host.Contents, "practice": host.Practice, "useMod": host.UseMod,
	}))
	go host.Library.Follow(context.Background(), func(*mods.Bundle) { host.Journal.ReportNew(host.Library.Problems()) })
	return runtime.Run(app, runtime.Options{
		UserDir: host.Library.Options.UserDir, FS: host.Library.FS(), Drawn: func() { page.Call("drawn") },
		Silent: func(err error) { host.Journal.Log("duskward", "the game is silent: "+err.Error()) },
	})
}
