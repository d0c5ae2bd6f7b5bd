// Package source opens files, folders, addresses and repositories as one library, and keeps downloads up to date.
// Each sort of location has a Provider, in a folder of its own.
package source

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/builtin"
	"changelens/model/source/local"
)

// Location is a path, a web address, github:OWNER/REPO[/FOLDER], gitlab:GROUP/PROJECT, or a built-in name.
type Location string

// The built-in locations.
const (
	Kubernetes Location = builtin.KubernetesLocation
	Sample     Location = builtin.SampleLocation
)

// locate reads a location as a user gives it. A file or a folder comes first, whatever its name looks like.
func locate(text string) Location {
	if _, err := os.Stat(text); err == nil {
		return asPath(text)
	}
	if address, ok := hosting.ParseBare(text); ok {
		return Location(address)
	}
	return Location(text)
}

// asPath keeps a path from being taken for a built-in name or an address.
func asPath(name string) Location {
	if Location(name).IsLocal() {
		return Location(name)
	}
	return Location("." + string(filepath.Separator) + name)
}

// IsRemote reports whether the location is downloaded.
func (l Location) IsRemote() bool {
	_, downloads := l.provider().(Downloader)
	return downloads
}

// IsLocal reports whether the location is a file or a folder.
func (l Location) IsLocal() bool { return l.provider() == onDisk{} }

// Name gives a short name for display.
func (l Location) Name() string { return l.provider().Name(string(l)) }

// WithoutSecret hides a password or a token in an address. What it gives opens the same download,
// but cannot refresh it.
func (l Location) WithoutSecret() Location { return Location(web.WithoutSecret(string(l))) }

// MarshalText keeps secrets out of all that is stored.
func (l Location) MarshalText() ([]byte, error) { return []byte(l.WithoutSecret()), nil }

// UnmarshalText drops a secret that an earlier release stored, so that the location equals the one stored now.
func (l *Location) UnmarshalText(text []byte) error {
	*l = Location(text).WithoutSecret()
	return nil
}

// shown names the location in a message.
func (l Location) shown() string { return hosting.Shown(string(l)) }

// Source is the locations that are opened together, as one project.
type Source []Location

// Of makes a source from the locations that a user gave.
func Of(given ...string) Source {
	var source Source
	for _, text := range given {
		if location := locate(text); !slices.Contains(source, location) {
			source = append(source, location)
		}
	}
	return source
}

// Name gives a short name for display.
func (s Source) Name() string {
	switch len(s) {
	case 0:
		return ""
	case 1:
		return s[0].Name()
	}
	return s[0].Name() + " and " + strconv.Itoa(len(s)-1) + " more"
}

// IsRemote reports whether any location is downloaded.
func (s Source) IsRemote() bool { return slices.ContainsFunc(s, Location.IsRemote) }

// Paths gives the locations that are files or folders.
func (s Source) Paths() []string {
	var paths []string
	for _, location := range s {
		if location.IsLocal() {
			paths = append(paths, string(location))
		}
	}
	return paths
}

// Absolute gives the source in a form that is the same from any folder and in any order, for storing.
func (s Source) Absolute() Source {
	full := slices.Clone(s)
	for i, location := range s {
		if path, err := filepath.Abs(string(location)); err == nil && location.IsLocal() {
			full[i] = Location(path)
		}
	}
	slices.Sort(full)
	return slices.Compact(full)
}

// Identity gives a form that is the same whether a project is opened by its folder, its changelog or a link to either.
// It reads the disk, and is for telling sources apart, not for loading.
func (s Source) Identity() Source {
	identity := s.Absolute()
	for i, location := range identity {
		if location.IsLocal() {
			identity[i] = Location(local.Identity(string(location)))
		} else {
			identity[i] = location.WithoutSecret()
		}
	}
	slices.Sort(identity)
	return slices.Compact(identity)
}
