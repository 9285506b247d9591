package main

import (
	"encoding/json"
	"os"

	"duskward/internal/asset/shader"
)

// restart is the error that the driver has refused a shader, and what the next process must know to go on
// without it. Ebitengine cannot open a second window, and one whose driver has refused a shader is closed.
type restart struct {
	Refused []shader.Refusal
	// Resume says that a run has been suspended for it, and InMenus that none was on. Any other run begins anew.
	Resume, InMenus bool
}

const (
	restartVariable = "DUSKWARD_RESTART"
	// maxRestarts keeps a mod with hundreds of such shaders from opening as many windows.
	maxRestarts = 8
)

func (r *restart) Error() string {
	return r.Refused[len(r.Refused)-1].Error() + "; the game starts again without it"
}

// start hands over to a new process with the same arguments.
func (r *restart) start() error {
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	state, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return replaceProcess(executable, append(os.Environ(), restartVariable+"="+string(state)))
}

// inheritedState returns what the process before left for this one: nothing, at an ordinary start.
func inheritedState() (state restart) {
	_ = json.Unmarshal([]byte(os.Getenv(restartVariable)), &state)
	_ = os.Unsetenv(restartVariable)
	return state
}
