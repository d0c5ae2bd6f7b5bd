// Package source opens files, folders, addresses and the built-in sources, and keeps downloads.
package source

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

// Location is a path, a web address, github:OWNER/REPO[/FOLDER], gitlab:GROUP/PROJECT, or one of the built-in names.
type Location string

// The built-in locations.
const (
	Kubernetes Location = "kubernetes"
	Sample     Location = "sample"
)

// locate reads a location as a user gives it. A file or folder with a built-in's name comes first.
func locate(text string) Location {
	location := Location(text)
	if location == Kubernetes || location == Sample || forge.HasScheme(text) {
		if _, err := os.Stat(text); err == nil {
			return Location("." + string(filepath.Separator) + text)
		}
	}
	return location
}

// IsRemote reports whether the location is downloaded.
func (l Location) IsRemote() bool {
	scheme, _, found := strings.Cut(strings.ToLower(string(l)), "://")
	return l == Kubernetes || forge.HasScheme(string(l)) || found && (scheme == "http" || scheme == "https")
}

// IsLocal reports whether the location is a file or a folder.
func (l Location) IsLocal() bool { return !l.IsRemote() && l != Sample }

// Name gives a short name for display.
func (l Location) Name() string {
	switch {
	case l == Kubernetes:
		return "Kubernetes"
	case l == Sample:
		return "Sample"
	case l.IsRemote():
		return l.remoteName()
	}
	return l.localName()
}

func (l Location) remoteName() string {
	if address, ok := forge.Parse(string(l.canonical())); ok && address.Kind != "" {
		name := path.Base(path.Dir(address.Project)) + "/" + path.Base(address.Project)
		if address.Package != "" {
			return name + " (" + address.Package + ")"
		}
		_, folder, _ := strings.Cut(address.Tree, "/")
		return path.Join(name, address.Folder, folder)
	}
	address, err := url.Parse(string(l.canonical()))
	if err != nil || address.Host == "" {
		return string(l.WithoutSecret())
	}
	return address.Host + strings.TrimSuffix(address.Path, "/")
}

func (l Location) host() string {
	address, err := url.Parse(string(l))
	if err != nil {
		return ""
	}
	return address.Host
}

func (l Location) repositoryName() string {
	address, _ := forge.Parse(string(l))
	return path.Base(address.Project)
}

// canonical gives one spelling to all the addresses of a repository's notes. What may be a plain file stays as it is.
func (l Location) canonical() Location {
	address, ok := forge.Parse(string(l))
	sure := address.Kind != "" || address.Compares || address.To != "" && address.To != "latest"
	if !ok || !sure {
		return l
	}
	if page, err := url.Parse(string(l)); err == nil && address.File != "" {
		page.User, page.RawQuery, page.Fragment = nil, "", ""
		return Location(page.String())
	}
	return Location(address.String())
}

// WithoutSecret hides a password or a token in an address. What it gives opens the same download, but cannot refresh it.
func (l Location) WithoutSecret() Location { return Location(web.WithoutSecret(string(l))) }

// MarshalText keeps secrets out of all that is stored.
func (l Location) MarshalText() ([]byte, error) { return []byte(l.WithoutSecret()), nil }

// UnmarshalText drops a secret that an earlier release stored, so that the location equals the one stored now.
func (l *Location) UnmarshalText(text []byte) error {
	*l = Location(text).WithoutSecret()
	return nil
}

// shown names the location in a message.
func (l Location) shown() string { return web.WithoutSecret(string(l.canonical())) }

func (l Location) absolute() Location {
	if full, err := filepath.Abs(string(l)); err == nil && l.IsLocal() {
		return Location(full)
	}
	return l
}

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

// Absolute gives the source in a form that is the same from any folder and in any order, for storing.
func (s Source) Absolute() Source {
	full := make(Source, len(s))
	for i, location := range s {
		full[i] = location.absolute()
	}
	slices.Sort(full)
	return slices.Compact(full)
}

// IsRemote reports whether any location is downloaded.
func (s Source) IsRemote() bool { return slices.ContainsFunc(s, Location.IsRemote) }
