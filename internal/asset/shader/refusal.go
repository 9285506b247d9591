package shader

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

// Refusal is the error that the graphics driver has refused a shader.
type Refusal struct {
	File string
	// Sum identifies the shader's text, so that any change to it gets another try.
	Sum    string
	Reason string
}

// Refused lists the shaders that Compile turns down because this machine's driver has. Set it before anything is loaded.
var Refused []Refusal

// complaint finds the compiler's message in a driver's error, which also holds all of the translated source.
var complaint = regexp.MustCompile(`[\d)] ?: (error\b.*)|(ERROR: .*)`)

// NewRefusal describes the error that a driver gave for a program.
func NewRefusal(program *Program, cause error) *Refusal {
	reason, _, _ := strings.Cut(cause.Error(), "\n")
	if found := complaint.FindStringSubmatch(cause.Error()); found != nil {
		reason = cmp.Or(found[1], found[2])
	}
	return &Refusal{File: program.File, Sum: sum(program.Source), Reason: fmt.Sprintf("%.200s", strings.TrimSpace(reason))}
}

func (r *Refusal) Error() string { return r.File + ": " + r.message() }

func (r *Refusal) message() string {
	return fmt.Sprintf("the graphics driver refuses this shader (%s)", r.Reason)
}

func sum(source string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(source))) }

func refusalOf(source string) *Refusal {
	for i := range Refused {
		if Refused[i].Sum == sum(source) {
			return &Refused[i]
		}
	}
	return nil
}
