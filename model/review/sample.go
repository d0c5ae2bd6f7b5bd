package review

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/txtar"

	"changelens/model/lockfile"
	"changelens/model/review/internal/depsdev"
	"changelens/model/review/internal/settings"
)

//go:embed sample.txtar
var sampleArchive []byte

const invented = "it is invented for the sample"

// compareSample unpacks the sample into the cache, so that its changelogs and code open as any others do.
func compareSample() (*Review, error) {
	folder := settings.Cache("changelens", "sample")
	if folder == "" {
		return nil, fmt.Errorf("the sample needs a cache folder: %w", os.ErrNotExist)
	}
	r := &Review{
		Name: "harbour-app", Compared: "An invented bump of an invented project.", Base: "main",
		root: filepath.Join(folder, "harbour-app"), isCheckout: true, factsIn: filepath.Join(folder, "advisories"),
	}
	var locks []string
	for _, file := range txtar.Parse(sampleArchive).Files {
		if err := unpack(r, folder, file); err != nil {
			return nil, fmt.Errorf("the sample could not be unpacked: %w", err)
		}
		if name, isOld := strings.CutPrefix(file.Name, "before/"); isOld {
			locks = append(locks, name)
		}
	}
	var differences []difference
	for _, name := range locks {
		before, oldFault := readLockFile(filepath.Join(folder, "before", name))
		after, newFault := readLockFile(filepath.Join(r.root, name))
		if err := cmp.Or(oldFault, newFault); err != nil {
			return nil, err
		}
		differences = append(differences, differenceOf(name, before, after))
	}
	r.take(differences)
	for _, d := range r.Dependencies {
		d.Private = invented
	}
	return r, nil
}

func unpack(r *Review, folder string, file txtar.File) error {
	if pin, isFacts := strings.CutPrefix(file.Name, "advisories of "); isFacts {
		var facts depsdev.Facts
		if err := json.Unmarshal(file.Data, &facts); err != nil {
			return err
		}
		name, version, _ := strings.Cut(pin, " ")
		return depsdev.Store(r.factsIn).Keep(depsdev.Version{Ecosystem: lockfile.NPM, Name: name, Version: version}, facts)
	}
	name := filepath.Join(folder, filepath.FromSlash(file.Name))
	if have, err := os.ReadFile(name); err == nil && bytes.Equal(have, file.Data) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(name, bytes.NewReader(file.Data))
}
