package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"encoding/binary"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestArchivesAreRepeatableAndKeepProgramsExecutable(t *testing.T) {
	content := files{"duskward": program([]byte("game")), "Mods/a/mod.toml": {content: []byte("id = 'a'")}, "data.pak": {}}
	for _, name := range []string{"a.tar.gz", "a.zip"} {
		path := filepath.Join(t.TempDir(), name)
		first := must(content.save(path, topFolder))
		if !bytes.Equal(first, must(content.save(path, topFolder))) || !bytes.Equal(first, must(os.ReadFile(path))) {
			t.Errorf("%s differs from one time to the next", name)
		}
	}
	zipped := must(content.save(filepath.Join(t.TempDir(), "a.zip"), topFolder))
	for _, f := range must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		if executable := f.Mode()&0o100 != 0; executable != (f.Name == "Duskward/duskward") {
			t.Errorf("%s has the mode %v", f.Name, f.Mode())
		}
	}
}

func TestAUniversalProgramHoldsBothOnPages(t *testing.T) {
	thin := func(cpu macho.Cpu) []byte {
		header := macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec}
		return append(must(binary.Append(nil, binary.LittleEndian, header)), make([]byte, 20_001)...)
	}
	fat := must(macho.NewFatFile(bytes.NewReader(must(universal(thin(macho.CpuAmd64), thin(macho.CpuArm64))))))
	for i, cpu := range []macho.Cpu{macho.CpuAmd64, macho.CpuArm64} {
		if arch := fat.Arches[i]; arch.File.Cpu != cpu || arch.Offset%(1<<arch.Align) != 0 || int(arch.Size) != len(thin(cpu)) {
			t.Errorf("%v is listed as %+v", cpu, arch.FatArchHeader)
		}
	}
}

func TestTheAppleIconHoldsEachSize(t *testing.T) {
	content := icns(must(loadIcon()))
	if string(content[:4]) != "icns" || int(binary.BigEndian.Uint32(content[4:])) != len(content) {
		t.Fatalf("it starts with %q", content[:8])
	}
	sizes := map[string]int{"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
	for rest := content[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		if width := must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width; width != sizes[string(rest[:4])] {
			t.Errorf("%s is %d wide", rest[:4], width)
		}
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	r, dir := &release{files: files{}}, t.TempDir()
	write := func(name string) { must(0, os.WriteFile(filepath.Join(dir, name), nil, 0o644)) }
	write("license.go")
	if r.addModuleLicences("example/m", dir) == nil {
		t.Error("it was shipped")
	}
	write("LICENSE.txt")
	must(0, r.addModuleLicences("example/m", dir))
	if _, found := r.files["Licences/example/m/LICENSE.txt"]; !found || len(r.files) != 1 {
		t.Errorf("it has %v", r.files)
	}
}

func TestAPublicDomainDedicationCountsAsALicence(t *testing.T) {
	if !licenceName.MatchString("UNLICENSE") {
		t.Error("UNLICENSE is not taken for a licence")
	}
}
