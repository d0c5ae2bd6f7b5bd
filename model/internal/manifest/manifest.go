// Package manifest reads what a package says of itself: its name, its version and its repository.
package manifest

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"changelens/model/internal/origin"
)

// Manifest is a package's account of itself. What it does not say is empty.
type Manifest struct {
	Name, Version string
	Repository    origin.Repository
	// SharesVersion says that it takes its version from the workspace around it.
	SharesVersion bool

	// inherits says that the repository is that of the Cargo workspace around it.
	inherits bool
}

const maxBytes = 4 << 20

// formats are in the order of trust: a package.json beside another manifest is often only there for tools.
var formats = []struct {
	file string
	read func(content []byte) (Manifest, error)
}{
	{"Cargo.toml", readCargo}, {"go.mod", readGoMod}, {"pyproject.toml", readPyproject},
	{"METADATA", readMetadata}, {"PKG-INFO", readMetadata}, {"composer.json", readJSON}, {"package.json", readJSON},
}

// IsName reports whether a file of this name is a package's manifest.
func IsName(file string) bool {
	for _, format := range formats {
		if format.file == file {
			return true
		}
	}
	return false
}

// ErrNotManifest is the error for a file name that Parse does not know.
var ErrNotManifest = errors.New("it is not a package's manifest")

// Parse reads a manifest by its file's name, such as package.json.
func Parse(file string, content []byte) (Manifest, error) {
	for _, format := range formats {
		if format.file != file {
			continue
		}
		content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
		if err != nil {
			return Manifest{}, err
		}
		return format.read(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")))
	}
	return Manifest{}, ErrNotManifest
}

// In reads the manifests in a folder. One that cannot be read says nothing.
func In(folder string) Manifest {
	var found Manifest
	for _, format := range formats {
		m := inFile(folder, format.file)
		if found.Name == "" {
			found.Name = m.Name
			found.Version = m.Version
			found.SharesVersion = m.SharesVersion
		}
		if m.inherits {
			m.Repository = ofWorkspace(folder)
		}
		found.Repository = cmp.Or(found.Repository, m.Repository)
	}
	if found.Repository.URL != "" {
		found.Repository.Folder = cmp.Or(crateFolder(folder), found.Repository.Folder)
	}
	return found
}

func inFile(folder, file string) Manifest {
	content := contentOf(filepath.Join(folder, file))
	if content == nil {
		return Manifest{}
	}
	m, _ := Parse(file, content)
	return m
}

func contentOf(name string) []byte {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	content, _ := io.ReadAll(io.LimitReader(file, maxBytes))
	return content
}

func ofWorkspace(folder string) origin.Repository {
	folder, err := filepath.Abs(folder)
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if repository := inFile(filepath.Dir(folder), "Cargo.toml").Repository; repository.URL != "" {
			return origin.Repository{URL: repository.URL}
		}
	}
	return origin.Repository{}
}
