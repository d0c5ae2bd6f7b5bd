package source

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"changelens/model"
	"changelens/model/internal/layout"
	packaged "changelens/model/internal/manifest"
)

var errSearchCut = fmt.Errorf("only its first %d folders were searched; open a folder nearer to the changelog", mostFolders)

func localPart(location Location, loaded *Loaded) (*part, error) {
	name := string(location)
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return folderPart(name, loaded)
	}
	return &part{project: projectAt(filepath.Dir(realPath(name))), inputs: localInputs([]string{name})}, nil
}

func folderPart(folder string, loaded *Loaded) (*part, error) {
	l, err := listOwn(folder)
	if err != nil {
		return nil, err
	}
	unreadableOwn := len(l.unreadable)
	l.walk(layout.Enters)
	choice := l.choose()
	if len(choice.Files) > 0 {
		l.unreadable = l.unreadable[:unreadableOwn] // the others cannot hold this project's notes
	} else if len(l.waiting) > 0 {
		l.unreadable = append(l.unreadable, Problem{File: folder, Err: errSearchCut, Warning: true})
	}
	p := &part{project: projectAt(realPath(folder)), inputs: localInputs(choice.Files), chosen: true}
	packages := packagesAt(folder, choice.Packages)
	if len(choice.Files) == 0 && len(packages) == 1 && !p.project.installed {
		cause := errors.New("it has no changelog of its own, so that of " + packages[0].Name + " is read")
		loaded.Problems = append(append(loaded.Problems, l.unreadable...), Problem{File: folder, Err: cause, Warning: true})
		return folderPart(choice.Packages[0], loaded)
	}
	loaded.Problems, loaded.Packages = append(loaded.Problems, l.unreadable...), append(loaded.Packages, packages...)
	switch {
	case len(choice.Files) == 0 && len(packages) > 0:
		return nil, &PackagesError{packages}
	case len(choice.Files) == 0:
		return nil, ErrNoChangelog
	}
	for _, files := range choice.Fallbacks {
		p.fallbacks = append(p.fallbacks, localInputs(files))
	}
	// Beside the packager's changelog lie the project's own, which number its releases in another way.
	if layout.IsDebian(filepath.Base(choice.Files[0])) && len(choice.Fallbacks) > 0 {
		p.fallbacks = nil
		for _, file := range choice.Fallbacks[0] {
			loaded.Packages = append(loaded.Packages, Package{Location(file).localName(), Location(file)})
		}
	}
	return p, nil
}

func localInputs(names []string) []input {
	var inputs []input
	for _, name := range names {
		in := input{file: model.File{Name: name}, content: func() ([]byte, error) { return readFile(name) }}
		if info, err := os.Stat(name); err == nil { // reading it will tell of the error
			in.size = info.Size()
		}
		inputs = append(inputs, in)
	}
	return inputs
}

func packagesAt(root string, folders []string) []Package {
	var packages []Package
	for _, folder := range folders {
		below, _ := filepath.Rel(root, folder) // it was joined from the root
		location := Location(folder)
		if !location.IsLocal() {
			location = "." + Location(filepath.Separator) + location
		}
		packages = append(packages, Package{cmp.Or(packaged.In(folder).Name, filepath.ToSlash(below)), location})
	}
	return packages
}

func (l Location) localName() string {
	full := string(l.absolute())
	name, folder := filepath.Base(full), filepath.Dir(full)
	// Most changelogs have the same name, so their folder tells them apart.
	if layout.IsUsualName(name) || layout.IsDebian(name) {
		return folderName(folder) + "/" + name
	}
	return folderName(full)
}

// folderName names an installed copy after its package, as its folder may be called v2@v2.7.1.
func folderName(folder string) string {
	parent := filepath.Base(filepath.Dir(folder))
	if isUnpacked(folder) || layout.IsDependencies(parent) || parent[0] == '@' {
		return cmp.Or(packageIn(folder).Name, filepath.Base(folder))
	}
	return filepath.Base(folder)
}
