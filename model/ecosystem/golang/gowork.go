package golang

import (
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
)

const workName = "go.work"

// readGoWork gives what a workspace is built with: the highest version that any of its modules requires, as replaced.
func readGoWork(text string, beside lock.Beside) (*lock.File, error) {
	work, err := modfile.ParseWork(workName, []byte(text), nil)
	if err != nil {
		return nil, firstFault(err)
	}
	file := &lock.File{}
	all := workspace{own: map[string]bool{}, required: map[string]*modfile.Require{}, replacements: replacements{}}
	for _, use := range work.Use {
		name := path.Join(filepath.ToSlash(use.Path), "go.mod")
		text, err := beside.Text(name)
		if err != nil || all.add(text) != nil {
			file.Unread = append(file.Unread, name)
		}
	}
	all.override(work.Replace)
	for name, require := range all.required {
		if !all.own[name] {
			file.Pins = append(file.Pins, all.replacements.pinOf(require))
		}
	}
	return file, nil
}

type workspace struct {
	own          map[string]bool
	required     map[string]*modfile.Require
	replacements replacements
}

func (w workspace) add(goMod string) error {
	parsed, err := modfile.Parse("go.mod", []byte(goMod), nil)
	if err != nil {
		return err
	}
	if parsed.Module != nil {
		w.own[parsed.Module.Mod.Path] = true
	}
	w.replacements.add(parsed.Replace)
	for _, require := range parsed.Require {
		known := w.required[require.Mod.Path]
		if known == nil {
			w.required[require.Mod.Path] = require
			continue
		}
		known.Indirect = known.Indirect && require.Indirect
		if semver.Compare(require.Mod.Version, known.Mod.Version) > 0 {
			known.Mod = require.Mod
		}
	}
	return nil
}

// override applies the workspace's own replacements. One of a module that no go.mod lists must still be seen to move.
func (w workspace) override(replaces []*modfile.Replace) {
	for _, replace := range replaces {
		name := replace.Old.Path
		if w.required[name] == nil {
			w.required[name] = &modfile.Require{Mod: replace.Old, Indirect: true}
		}
		if replace.Old.Version == "" {
			delete(w.replacements, module.Version{Path: name, Version: w.required[name].Mod.Version})
		}
	}
	w.replacements.add(replaces)
}

// localModules gives those that a workspace around a folder takes from the disk. Go never asks anyone about them.
func localModules(folder string) map[string]bool {
	local := map[string]bool{}
	for _, above := range settings.Upwards(folder) {
		work, err := modfile.ParseWork(workName, []byte(settings.Text(filepath.Join(above, workName))), nil)
		if err != nil {
			continue
		}
		for _, use := range work.Use {
			goMod := settings.Text(filepath.Join(settings.From(above, use.Path), "go.mod"))
			local[modfile.ModulePath([]byte(goMod))] = true
		}
		for _, replace := range work.Replace {
			if replace.New.Version == "" {
				local[replace.Old.Path] = true
			}
		}
	}
	return local
}
