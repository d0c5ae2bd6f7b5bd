package review

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/txtar"

	"changelens/model/ecosystem/settings"
	"changelens/model/review/internal/compare"
	"changelens/model/review/internal/depsdev"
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
	compared := &compare.Comparison{
		Root:     filepath.Join(folder, "harbour-app"),
		Sentence: "An invented bump of an invented project.",
		Base:     "main",
	}
	facts := depsdev.Store(filepath.Join(folder, "advisories"))
	var locks []string
	for _, file := range txtar.Parse(sampleArchive).Files {
		if err := unpack(file, folder, facts); err != nil {
			return nil, fmt.Errorf("the sample could not be unpacked: %w", err)
		}
		if name, isOld := strings.CutPrefix(file.Name, "before/"); isOld {
			locks = append(locks, name)
		}
	}
	for _, name := range locks {
		one, err := compare.Files(filepath.Join(folder, "before", name), filepath.Join(compared.Root, name))
		if err != nil {
			return nil, err
		}
		for _, difference := range one.Differences {
			difference.File = name
			compared.Differences = append(compared.Differences, difference)
		}
	}
	r := reviewOf(compared)
	r.isCheckout = true
	r.factsIn = string(facts)
	for _, d := range r.Dependencies {
		d.Private = invented
	}
	return r, nil
}

func unpack(file txtar.File, folder string, store depsdev.Store) error {
	if pin, isFacts := strings.CutPrefix(file.Name, "advisories of "); isFacts {
		var facts depsdev.Facts
		if err := json.Unmarshal(file.Data, &facts); err != nil {
			return err
		}
		name, version, _ := strings.Cut(pin, " ")
		return store.Keep(depsdev.Version{Ecosystem: "npm", Name: name, Version: version}, facts)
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
