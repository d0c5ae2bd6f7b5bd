package source

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/layout"
	"changelens/model/internal/origin"
	"changelens/model/internal/tagname"
	"changelens/model/internal/web"
)

// ErrNotALocation is a text that Resolve can make nothing of.
var ErrNotALocation = errors.New(
	"that is no file, folder or address; give one such as owner/repo or https://host/CHANGELOG.md")

// Target is what a user asked to open.
type Target struct {
	Location Location
	// Compares says that it was a comparison's address.
	Compares bool
	// From and To are its versions. One that is a branch or a commit is empty.
	From, To string
	// Version is set by the address of one release.
	Version string
	// Package is the one that the tags name, if any.
	Package string
}

// NameIn gives one of the target's versions as a library names that release:
// with its package, if the library has several.
func (t Target) NameIn(library *model.Library, version string) string {
	wanted, ok := model.ParseVersion(version)
	address, _ := hosting.Parse(string(t.Location))
	name := version
	for _, release := range library.Releases {
		if !ok || release.Version.Compare(wanted) != 0 {
			continue
		}
		if strings.EqualFold(release.Package, t.Package) {
			return release.Name()
		}
		if t.Package == "" && tagname.IsLike(release.Package, path.Base(address.Project), "") {
			name = release.Name()
		}
	}
	return name
}

// Resolve reads what a user typed or pasted: a path, a built-in name, an address with or without https://,
// a git remote, github:OWNER/REPO, or OWNER/REPO where no such path exists. It does not use the network.
// The error is ErrNotALocation.
func (l *Loader) Resolve(text string) (Target, error) {
	if _, err := os.Stat(text); err != nil {
		text = strings.Trim(text, " \t\r\n\"'<>`")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(text, "~/") {
		text = filepath.Join(home, text[2:])
	}
	location := locate(text)
	_, err := os.Stat(text)
	if isWord := !location.IsLocal() && !strings.Contains(string(location), ":"); err == nil || isWord {
		return Target{Location: location}, nil
	}
	if !location.IsRemote() {
		location = guess(text)
	}
	address, isForge := hosting.Parse(string(location))
	if !location.IsRemote() || !isForge && web.Origin(string(location)) == "" {
		return Target{}, ErrNotALocation
	}
	target := Target{Location: Location(hosting.Canonical(string(location)))}
	// A download that an earlier release kept under this very text has the user's marks.
	if l.Downloads != "" && l.downloads().Named(string(location)).Exists() {
		target.Location = location
	}
	if isForge {
		target.takeVersions(address)
	}
	return target, nil
}

func (t *Target) takeVersions(address hosting.Address) {
	t.Compares = address.Compares
	if from, ok := tagname.Parse(address.From); ok {
		t.From = from.Version.String()
		t.Package = from.Package
	}
	to, ok := tagname.Parse(address.To)
	if !ok {
		return
	}
	t.Package = to.Package
	if t.Compares {
		t.To = to.Version.String()
	} else {
		t.Version = to.Version.String()
	}
}

// guess makes a remote location of a text with no scheme, or gives "".
func guess(text string) Location {
	first, rest, _ := strings.Cut(text, "/")
	switch {
	case first == "", first[0] == '.', rest == "", strings.ContainsAny(text, " \\"):
		return ""
	case strings.Contains(first, "@") || strings.HasSuffix(first, ":"):
		return Location(origin.Parse(text).URL)
	case strings.ContainsAny(first, ".:"):
		return Location("https://" + text)
	case layout.Extension(text) != "" && layout.Matters(filepath.Base(text)): // a mistyped path
		return ""
	}
	return Location("github:" + text)
}
