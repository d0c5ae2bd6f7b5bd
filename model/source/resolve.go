package source

import (
	"os"
	"path/filepath"
	"strings"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/layout"
	"changelens/model/internal/origin"
)

// Target is what a user asked to open.
type Target struct {
	Location Location
	// Compares says that it was a comparison's address. From and To are its versions; one that is a branch or a commit is empty.
	Compares bool
	From, To string
	// Version is set by the address of one release.
	Version string
	// Package is the one that the tags name, if any.
	Package string
}

// NameIn gives one of the target's versions as a library names that release: with its package, if the library has several.
func (t Target) NameIn(library *model.Library, version string) string {
	wanted, ok := model.ParseVersion(version)
	name := version
	for _, release := range library.Releases {
		if !ok || release.Version.Compare(wanted) != 0 {
			continue
		}
		if strings.EqualFold(release.Package, t.Package) {
			return release.Name()
		}
		if t.Package == "" && forge.Likeness(release.Package, t.Location.repositoryName(), "") > 0 {
			name = release.Name()
		}
	}
	return name
}

// Resolve reads what a user typed or pasted: a path, a built-in name, an address with or without https://, a git remote,
// github:OWNER/REPO, or OWNER/REPO where no such path exists. It does not use the network. The error is ErrNotALocation.
func (l *Loader) Resolve(text string) (Target, error) {
	if _, err := os.Stat(text); err != nil {
		text = strings.Trim(text, " \t\r\n\"'<>`")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(text, "~/") {
		text = filepath.Join(home, text[2:])
	}
	location := locate(text)
	if _, err := os.Stat(text); err == nil || location == Kubernetes || location == Sample {
		return Target{Location: location}, nil
	}
	if !location.IsRemote() {
		location = guess(text)
	}
	address, isForge := forge.Parse(string(location))
	if !location.IsRemote() || !isForge && (forge.HasScheme(string(location)) || location.host() == "") {
		return Target{}, ErrNotALocation
	}
	target := Target{Location: location.canonical(), Compares: isForge && address.Compares}
	// A download that an earlier release kept under this very text has the user's marks.
	if l.Downloads != "" && l.storeNamed(location).exists() {
		target.Location = location
	}
	if from, ok := forge.ParseTag(address.From); ok && isForge {
		target.From, target.Package = from.Version.String(), from.Package
	}
	if to, ok := forge.ParseTag(address.To); ok && isForge {
		target.Package = to.Package
		if target.Compares {
			target.To = to.Version.String()
		} else {
			target.Version = to.Version.String()
		}
	}
	return target, nil
}

// guess makes a remote location of a text with no scheme, or gives "".
func guess(text string) Location {
	first, rest, _ := strings.Cut(text, "/")
	switch {
	case first == "" || first[0] == '.' || strings.ContainsAny(text, " \\") || rest == "":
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
