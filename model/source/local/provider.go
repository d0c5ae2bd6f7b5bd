// Package local finds changelogs and upgrade guides on the disk, and tells whose they are.
package local

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/internal/manifest"
	"changelens/model/source/internal/reading"
)

var errNoChangelog = errors.New(
	"the folder has no file named like CHANGELOG, CHANGES, HISTORY, NEWS, RELEASES or release-notes, " +
		"and no git tags of its own")

var errSearchCut = reading.NewGap(
	fmt.Sprintf("only its first %d folders were searched; open a folder nearer to the changelog", mostFolders))

// Provider opens files and folders.
type Provider struct{}

// Claims takes any text for a path, so that a missing file is told of as one.
func (Provider) Claims(string) bool { return true }

// Name gives a short name for display.
func (Provider) Name(location string) string {
	full := absolute(location)
	name := filepath.Base(full)
	// Most changelogs have the same name, so their folder tells them apart.
	if layout.IsUsualName(name) || layout.IsDebian(name) {
		return folderName(filepath.Dir(full)) + "/" + name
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

// Open gives the part a file, or what a folder has.
func (Provider) Open(_ context.Context, part *reading.Part) error {
	info, err := os.Stat(part.Location)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return openFolder(part, part.Location)
	}
	part.Inputs = inputsOf([]string{part.Location})
	file := part.Inputs[0].File.RealPath
	part.Project = projectAt(filepath.Dir(file))
	if isGuide("docs/" + filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)) {
		part.Guides = part.Inputs
	}
	return nil
}

func openFolder(part *reading.Part, folder string) error {
	l, err := listOwn(folder)
	if err != nil {
		return err
	}
	unreadable := l.unreadable
	l.walk(layout.Enters)
	choice := l.choose()
	part.Folder = folder
	part.Project = projectAt(realPath(folder))
	part.Chosen = true
	if member := l.member(part, choice); member != "" {
		if done, err := openMember(part, l, choice, member); done {
			return err
		}
	}
	warnOfReno(part, folder)
	if len(choice.Files) == 0 {
		part.Problems = append(part.Problems, l.unreadable...)
		return openEmpty(part, l, choice)
	}
	part.Problems = append(part.Problems, unreadable...) // the others cannot hold this project's notes
	part.Inputs = inputsOf(choice.Files)
	part.Guides = append(part.Guides, inputsOf(l.guides)...)
	part.Packages = packagesAt(folder, choice.Packages)
	addFragments(part, slices.Concat(choice.Fragments, changesetsAbove(folder, part.Project)))
	// Beside the packager's changelog lie the project's own, which number its releases in another way.
	if layout.IsDebian(filepath.Base(choice.Files[0])) && len(choice.Fallbacks) > 0 {
		for _, file := range choice.Fallbacks[0] {
			part.Packages = append(part.Packages, reading.Package{Name: Provider{}.Name(file), Location: file})
		}
		return nil
	}
	for _, files := range choice.Fallbacks {
		part.Fallbacks = append(part.Fallbacks, inputsOf(files))
	}
	return nil
}

// openEmpty is for a folder with no changelog of its own.
func openEmpty(part *reading.Part, l *listing, choice layout.Choice) error {
	if len(l.waiting) > 0 {
		part.Warn(l.root, errSearchCut)
	}
	packages := packagesAt(l.root, choice.Packages)
	part.Guides = append(part.Guides, inputsOf(l.guides)...)
	if len(packages) == 1 && mayBorrow(part, choice.Packages[0]) {
		return borrow(part, packages[0])
	}
	part.Packages = packages
	if openComponents(part, l, choice.Packages) {
		return nil
	}
	switch {
	case len(packages) > 0:
		part.Lack = reading.ErrOnlyPackages
	case len(l.guides) > 0:
		part.Lack = fmt.Errorf("%w; to read its upgrade guide alone, open %s", errNoChangelog, l.guides[0])
	default:
		part.Lack = errNoChangelog
	}
	return nil
}

// mayBorrow reports whether the only changelog below a folder may stand for it.
func mayBorrow(part *reading.Part, folder string) bool {
	isAnother := part.Package != "" && manifest.In(folder).Name != ""
	return !part.Project.Installed && !isAnother
}

func borrow(part *reading.Part, only reading.Package) error {
	folder := part.Folder
	if err := openFolder(part, only.Location); err != nil {
		return err
	}
	part.Borrowed = &reading.Borrowing{Folder: folder, From: only}
	return nil
}

func inputsOf(names []string) []reading.Input {
	var inputs []reading.Input
	for _, name := range names {
		resolved := realPath(name)
		in := reading.Input{
			File:     model.File{Name: name, RealPath: resolved},
			Content:  func() ([]byte, error) { return reading.File(name) },
			Identity: resolved,
		}
		in.IsIndex = isReadme(in.Identity) && !isReadme(name)
		if info, err := os.Stat(name); err == nil { // reading it will tell of the error
			in.Size = info.Size()
		}
		inputs = append(inputs, in)
	}
	return inputs
}

func isReadme(name string) bool { return layout.Stem(filepath.Base(name)) == "readme" }

func packagesAt(root string, folders []string) []reading.Package {
	var packages []reading.Package
	for _, folder := range folders {
		below, _ := filepath.Rel(root, folder) // it was joined from the root
		name := cmp.Or(manifest.In(folder).Name, filepath.ToSlash(below))
		packages = append(packages, reading.Package{Name: name, Location: folder})
	}
	return packages
}
