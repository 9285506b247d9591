package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"duskward/internal/mods/pak"
	"duskward/internal/mods/volume"
)

// withPack makes a job that runs on an open pack, and names the pack in its error.
func withPack(path string, job func(*pak.Reader, io.Writer) error) func(io.Writer) error {
	run := func(stdout io.Writer) error {
		info, err := os.Stat(path)
		if err != nil {
			return volume.Cause(err)
		}
		if !info.Mode().IsRegular() {
			return errors.New("this is not a file; to pack a folder, use --in")
		}
		file, err := os.Open(path)
		if err != nil {
			return volume.Cause(err)
		}
		defer func() { _ = file.Close() }()
		pack, err := pak.Open(file, info.Size())
		if err != nil {
			return err
		}
		return job(pack, stdout)
	}
	return func(stdout io.Writer) error {
		if err := run(stdout); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	}
}

func isPack(path string) bool { return withPack(path, list)(io.Discard) == nil }

func list(pack *pak.Reader, stdout io.Writer) error {
	var total, stored int64
	for _, e := range pack.Entries {
		printFile(stdout, e.Name, e.Size)
		total, stored = total+e.Size, stored+e.StoredSize
	}
	fmt.Fprintf(stdout, "%s, %d bytes, stored in %d; format version %d\n", count(len(pack.Entries)), total, stored, pack.Version)
	return nil
}

func verify(pack *pak.Reader, stdout io.Writer) error {
	var problems []error
	for _, e := range pack.Entries {
		problems = append(problems, pack.Copy(io.Discard, e))
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "ok: %s checked\n", count(len(pack.Entries)))
	return nil
}
