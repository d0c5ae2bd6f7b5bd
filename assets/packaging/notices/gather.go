package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// goPackage and module are as `go list` gives them.
type goPackage struct {
	Dir        string
	Module     *module
	CgoFiles   []string
	EmbedFiles []string
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// sameAsGo has the same licence files as Go itself, whose own some distributions move.
const sameAsGo = "golang.org/x/sys"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|notice|patents|ofl)([-_][\w-]*)?(\.(txt|md|rst))?$`)

// listPackages gives other modules' packages that a program has on any of its systems.
func listPackages(program string) (packages []goPackage, err error) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-json=Dir,Module,CgoFiles,EmbedFiles", program)
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=1"), os.Stderr
		output, err := list.Output()
		if err != nil {
			return nil, err
		}
		for stream := json.NewDecoder(bytes.NewReader(output)); stream.More(); {
			var p goPackage
			if err := stream.Decode(&p); err != nil {
				return nil, err
			}
			if p.Module != nil && !p.Module.Main {
				packages = append(packages, p)
			}
		}
	}
	return packages, nil
}

func noticesOf(packages []goPackage) (notices []notice, err error) {
	files := map[module][]string{}
	for _, p := range packages {
		found, err := filesOf(p)
		if err != nil {
			return nil, err
		}
		files[*p.Module] = append(files[*p.Module], found...)
	}
	byPath := func(a, b module) int { return strings.Compare(a.Path, b.Path) }
	isOwnLicence := func(file string) bool { return path.Dir(file) == "." && licenceName.MatchString(file) }
	for _, m := range slices.SortedFunc(maps.Keys(files), byPath) {
		if !slices.ContainsFunc(files[m], isOwnLicence) {
			return nil, fmt.Errorf("%s has no licence file", m.Path)
		}
		slices.Sort(files[m])
		for _, file := range slices.Compact(files[m]) {
			text, err := textOf(filepath.Join(m.Dir, file))
			if err != nil {
				return nil, err
			}
			notices = append(notices, notice{m.Path + " " + m.Version + ": " + file, text})
			if m.Path == sameAsGo {
				notices = append(notices, notice{"Go's runtime and standard library: " + file, text})
			}
		}
	}
	return notices, nil
}

// filesOf gives a package's fonts, and the licences above it, beside what it embeds and among its C code, by their paths in its module.
func filesOf(p goPackage) ([]string, error) {
	root := os.DirFS(p.Module.Dir)
	below, err := filepath.Rel(p.Module.Dir, p.Dir)
	if err != nil {
		return nil, err
	}
	below = filepath.ToSlash(below)
	var files []string
	folders := map[string]bool{".": true}
	for _, embedded := range append(p.EmbedFiles, "doc.go") {
		for folder := path.Dir(path.Join(below, embedded)); folder != "."; folder = path.Dir(folder) {
			folders[folder] = true
		}
		if isFont(embedded) {
			files = append(files, path.Join(below, embedded))
		}
	}
	err = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		amongC := len(p.CgoFiles) > 0 && (below == "." || strings.HasPrefix(name, below+"/"))
		switch {
		case err != nil:
			return err
		case entry.IsDir() && !folders[name] && (!amongC || entry.Name() == "testdata"):
			return fs.SkipDir
		case !entry.IsDir() && licenceName.MatchString(entry.Name()):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

func isFont(name string) bool { return path.Ext(name) == ".ttf" || path.Ext(name) == ".otf" }

// textOf gives a licence file's text, or what a font says of its own copyright and licence.
func textOf(file string) (string, error) {
	content, err := os.ReadFile(file)
	if err != nil || !isFont(file) {
		return tidy(string(content)), err
	}
	font, err := sfnt.Parse(content)
	if err != nil {
		return "", fmt.Errorf("%s: %w", file, err)
	}
	var lines []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDTrademark, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if text, err := font.Name(nil, id); err == nil && text != "" {
			lines = append(lines, tidy(text))
		}
	}
	if len(lines) == 0 {
		return "", fmt.Errorf("%s does not say whose it is", file)
	}
	return strings.Join(lines, "\n"), nil
}
