package ui

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestSetsAreSavedSwitchedRemovedExportedAndDropped(t *testing.T) {
	r := newRig(t, map[string]string{"Mods/m/Data/enemies.toml": "slime.speed = 7"})
	await := func(r *rig, notice string) {
		for first, waited := r.notice.text, 0; r.notice.text == first && waited < 60_000; waited++ {
			time.Sleep(time.Millisecond)
			r.catchUp()
		}
		r.wantShown(notice)
	}
	r.click("mods")
	r.click("sets")
	r.click("save")
	r.enter("Träge")
	r.wantShown("Träge", "in use")
	r.click("export")
	await(r, "trage.zip")
	_ = r.library.Enable("m", false)
	r.save(nil)
	r.wantNotShown("in use")
	r.click("remove", "Träge")
	r.wantShown("You have none")
	r.click("restore")
	r.click("use", "Träge")
	if r.save(nil); r.slimeSpeed() != 7 {
		t.Errorf("with the set the speed is %v", r.slimeSpeed())
	}

	friend := newRig(t, nil)
	friend.install(os.DirFS(filepath.Join(r.user, "sets")))
	await(friend, "The set Träge is on.")
	if friend.save(nil); friend.bundle.Hash != r.bundle.Hash {
		t.Error("the friend has other content")
	}
}
