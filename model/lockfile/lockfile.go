// Package lockfile reads the versions that a lock file pins, and says what moved between two.
package lockfile

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Ecosystem is a family of packages, named as deps.dev names it.
type Ecosystem string

// The ecosystems.
const (
	Go    Ecosystem = "go"
	NPM   Ecosystem = "npm"
	Cargo Ecosystem = "cargo"
	PyPI  Ecosystem = "pypi"
)

// Origin is where a lock file says that a package comes from.
type Origin uint8

// The origins.
const (
	// Unstated leaves it to the package manager's settings.
	Unstated Origin = iota
	PublicRegistry
	OtherRegistry
	// Repository is a git repository, or an archive at an address.
	Repository
	LocalPath
)

// Pin is one version of one package.
type Pin struct {
	Name, Version string
	// Revision is the commit, address or path of what does not come from a registry.
	Revision string
	// Alias is the name that code imports it by, if that is another: an npm alias, or the Go module that it replaces.
	Alias  string
	Origin Origin
	// Users are the project's own packages that ask for it, by folder or by name. An indirect dependency has none.
	Users []string
	// Folders are where the lock file says that it is installed.
	Folders []string

	// loose is set, in place of a version, to a line that pins nothing; or, with no name, to an included file that is unread.
	loose string
}

// File is what a lock file pins.
type File struct {
	Ecosystem Ecosystem
	// Pins run by name and version.
	Pins []Pin
	// Unpinned has what is asked for with no exact version: the lines, by the package's name. They may hold passwords.
	Unpinned map[string]string
	// Unread names the included files that could not be read.
	Unread []string
}

// Options are the optional inputs of Read.
type Options struct {
	// Beside gives a file by its slash path from the lock file's folder: a manifest, or included requirements.
	Beside func(name string) ([]byte, error)
}

// MaxBytes is the limit on one lock file.
const MaxBytes = 64 << 20

// The errors that Read gives or wraps, apart from those of syntax.
var (
	ErrConflict       = errors.New("it has merge-conflict marks; resolve the conflict first")
	ErrUnknownVersion = errors.New("it is in a version of its format that Changelens does not know")
	ErrUnknownFormat  = errors.New("it is not a go.mod, package-lock.json, pnpm-lock.yaml, yarn.lock, Cargo.lock, uv.lock, poetry.lock or requirements.txt")
	ErrTooLarge       = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	errBinary         = errors.New("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
	errEmpty          = errors.New("it is empty")
)

// theProject is the user of a direct dependency where a lock file has no workspaces.
const theProject = "."

type format struct {
	ecosystem Ecosystem
	// name matches the file's slash path, and sign the text of a file that goes by another name.
	name, sign *regexp.Regexp
	read       func(text string, options Options) ([]Pin, error)
}

func named(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?:^|/)(?:` + pattern + `)$`) }

var formats = []format{
	{Go, named(`go\.mod`), regexp.MustCompile(`(?m)^module\s`), readGoMod},
	{NPM, named(`package-lock\.json|npm-shrinkwrap\.json`), regexp.MustCompile(`"lockfileVersion"\s*:`), readNPM},
	{NPM, named(`pnpm-lock\.yaml`), regexp.MustCompile(`(?m)^lockfileVersion:`), readPNPM},
	{NPM, named(`yarn\.lock`), regexp.MustCompile(`(?m)^(?:# yarn lockfile v|__metadata:)`), readYarn},
	{PyPI, named(`poetry\.lock`), regexp.MustCompile(`(?m)^content-hash = `), readPoetry},
	{PyPI, named(`uv\.lock`), regexp.MustCompile(`(?m)^source = \{`), readUV},
	{Cargo, named(`Cargo\.lock`), regexp.MustCompile(`(?m)^\[\[package\]\]`), readCargo},
	{PyPI, named(`(?:[^/]*[-_.])?requirements(?:[-_.][^/]*)?\.txt|requirements/[^/]+\.txt`), regexp.MustCompile(`(?m)^\w[\w.\[\],-]* ?==`), readRequirements},
}

func formatNamed(name string) int {
	return slices.IndexFunc(formats, func(f format) bool { return f.name.MatchString(filepath.ToSlash(name)) })
}

// IsName reports whether a path is named like a lock file.
func IsName(name string) bool {
	switch path.Ext(name) {
	case ".mod", ".json", ".yaml", ".lock", ".txt":
		return formatNamed(name) >= 0
	}
	return false
}

// Read reads a lock file. The name tells the format; a copy under another name is known by its content.
func Read(name string, content []byte, options Options) (*File, error) {
	text, err := textOf(content)
	if err != nil {
		return nil, err
	}
	at := formatNamed(name)
	if at < 0 {
		at = slices.IndexFunc(formats, func(f format) bool { return f.sign.MatchString(text) })
	}
	if at < 0 {
		return nil, ErrUnknownFormat
	}
	// An empty list of requirements is one; any other empty lock file is half written.
	if strings.TrimSpace(text) == "" && path.Ext(name) != ".txt" {
		return nil, errEmpty
	}
	pins, err := formats[at].read(text, options)
	if err != nil {
		return nil, err
	}
	file := &File{Ecosystem: formats[at].ecosystem, Unpinned: map[string]string{}}
	for _, pin := range pins {
		if pin.loose != "" && pin.Name == "" {
			file.Unread = append(file.Unread, pin.loose)
		} else if pin.loose != "" {
			file.Unpinned[pin.Name] += pin.loose + "\n"
		}
	}
	file.Pins = merged(pins)
	for _, pin := range file.Pins {
		delete(file.Unpinned, pin.Name) // a constraint pins it
	}
	return file, nil
}

func textOf(content []byte) (string, error) {
	if len(content) > MaxBytes {
		return "", ErrTooLarge
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	if err != nil {
		return "", err
	}
	if strings.IndexByte(text, 0) >= 0 {
		return "", errBinary
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if at := strings.Index("\n"+text, "\n<<<<<<<"); at >= 0 {
		return "", fmt.Errorf("line %d: %w", strings.Count(text[:at], "\n")+1, ErrConflict)
	}
	return text, nil
}

func (o Options) beside(name string) (string, error) {
	if o.Beside == nil {
		return "", errors.ErrUnsupported
	}
	content, err := o.Beside(name)
	if err != nil {
		return "", err
	}
	return textOf(content)
}

func unknownVersion(version string) error {
	return fmt.Errorf("%w: %q", ErrUnknownVersion, version)
}

// merged makes one pin of a version that is listed in several places.
func merged(pins []Pin) []Pin {
	order := func(a, b Pin) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Revision, b.Revision))
	}
	pins = slices.DeleteFunc(pins, func(pin Pin) bool { return pin.Name == "" || pin.Version == "" && pin.Revision == "" })
	slices.SortFunc(pins, func(a, b Pin) int { return cmp.Or(order(a, b), cmp.Compare(a.Alias, b.Alias)) })
	var kept []Pin
	for _, pin := range pins {
		if len(kept) == 0 || order(kept[len(kept)-1], pin) != 0 {
			pin.Users = slices.Clone(pin.Users) // readers share these lists
			kept = append(kept, pin)
			continue
		}
		first := &kept[len(kept)-1]
		first.Users, first.Folders = append(first.Users, pin.Users...), append(first.Folders, pin.Folders...)
		first.Origin = max(first.Origin, pin.Origin)
	}
	for i := range kept {
		slices.Sort(kept[i].Users)
		slices.Sort(kept[i].Folders)
		kept[i].Users = slices.Compact(kept[i].Users)
	}
	return kept
}

func usersIf(direct bool) []string {
	if direct {
		return []string{theProject}
	}
	return nil
}
