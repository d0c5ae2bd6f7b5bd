package ecosystem

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"changelens/model/ecosystem/lock"
)

// ErrUnknownFormat is the error for a file that no ecosystem recognises.
var ErrUnknownFormat = errors.New("it is not a " + LockFileNames())

var errEmpty = errors.New("it is empty")

// ownedFormat is a format with its ecosystem's name.
type ownedFormat struct {
	lock.Format
	ecosystem lock.Ecosystem
}

var formats = sync.OnceValue(func() []ownedFormat {
	var all []ownedFormat
	for _, ecosystem := range All {
		described := ecosystem.Describe()
		for _, format := range described.Formats {
			all = append(all, ownedFormat{format, described.Name})
		}
	}
	return all
})

// LockFileNames gives a usual name for each ecosystem, as a list for a message.
func LockFileNames() string {
	var names []string
	for _, ecosystem := range All {
		names = append(names, ecosystem.Describe().Formats[0].Names[0])
	}
	return strings.Join(names, ", ") + " or the like"
}

func formatNamed(file string) (ownedFormat, bool) {
	file = filepath.ToSlash(file)
	at := slices.IndexFunc(formats(), func(format ownedFormat) bool { return format.Names.Match(file) })
	if at < 0 {
		return ownedFormat{}, false
	}
	return formats()[at], true
}

func formatOf(file, text string) (ownedFormat, bool) {
	if format, found := formatNamed(file); found {
		return format, true
	}
	for _, format := range formats() {
		if format.Sign != nil && format.Sign.MatchString(text) {
			return format, true
		}
	}
	return ownedFormat{}, false
}

// IsLockFile reports whether a path is named like a lock file.
func IsLockFile(file string) bool {
	_, found := formatNamed(file)
	return found
}

// OfLockFile gives the ecosystem whose lock files a path is named like, or "".
func OfLockFile(file string) lock.Ecosystem {
	format, _ := formatNamed(file)
	return format.ecosystem
}

// IsHandwritten reports whether a path is named like a file that is edited for much else than its pins.
func IsHandwritten(file string) bool {
	format, _ := formatNamed(file)
	return format.IsHandwritten
}

// ProjectOf gives the folder of the project that a lock file is for. Both are slash paths.
func ProjectOf(file string) string {
	if format, found := formatNamed(file); found && format.Project != nil {
		return format.Project(file)
	}
	return path.Dir(file)
}

// Includes reports whether a lock file can change through another file that it names.
func Includes(file string, content []byte) bool {
	format, found := formatNamed(file)
	return found && format.Include != nil && format.Include.Match(content)
}

// Read reads a lock file. The name tells the format; a copy under another name is known by its content.
func Read(name string, content []byte, beside lock.Beside) (*lock.File, error) {
	text, err := lock.Text(content)
	if err != nil {
		return nil, err
	}
	format, found := formatOf(name, text)
	if !found {
		return nil, ErrUnknownFormat
	}
	if !format.MayBeEmpty && strings.TrimSpace(text) == "" {
		return nil, errEmpty
	}
	file, err := format.Read(text, beside)
	if err != nil {
		return nil, err
	}
	file.Ecosystem = format.ecosystem
	file.IsHandwritten = format.IsHandwritten
	file.Tidy()
	return file, nil
}

// ManifestNamed gives the format of the manifest that a slash path is named like, and its ecosystem's name.
func ManifestNamed(file string) (format lock.ManifestFormat, of lock.Ecosystem, found bool) {
	for _, ecosystem := range All {
		described := ecosystem.Describe()
		for _, format := range described.Manifests {
			if format.Names.Match(file) {
				return format, described.Name, true
			}
		}
	}
	return lock.ManifestFormat{}, "", false
}
