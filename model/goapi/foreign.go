package goapi

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"

	"golang.org/x/mod/module"
)

// This file has what is known of other modules, whose source is not read.

// isUsualName reports whether a package is named after its path's last element, or the one before a version.
func isUsualName(importPath, name string) bool {
	if path.Base(importPath) == name {
		return true
	}
	prefix, _, _ := module.SplitPathVersion(importPath)
	return path.Base(prefix) == name
}

// isPartOfName is for paths such as go-kiln, kiln.go and kiln-go.
func isPartOfName(importPath, name string) bool {
	prefix, _, _ := module.SplitPathVersion(importPath)
	return strings.Contains(strings.ReplaceAll(strings.ToLower(path.Base(prefix)), "-", ""), strings.ToLower(name))
}

// forwarding are the packages, with those below them, whose types are aliases of types with the same names elsewhere.
const forwarding = "golang.org/x/net/context,golang.org/x/exp,github.com/golang/protobuf,google.golang.org/genproto"

var majorVersion = lazy.Pattern(`[/.]v\d+\w*`)

// mayBeOneType reports whether types with one name in two packages may be aliases of each other.
func mayBeOneType(a, b string) bool {
	switch {
	case a == b:
		return true
	case a == "os" && b == "io/fs", a == "io/fs" && b == "os":
		return true
	case module.MatchPrefixPatterns(forwarding, a), module.MatchPrefixPatterns(forwarding, b):
		return true
	}
	// A project that moves a type leaves an alias, but not from one major version to the next.
	sameMajor := slices.Equal(majorVersion().FindAllString(a, -1), majorVersion().FindAllString(b, -1))
	return projectOf(a) == projectOf(b) && sameMajor
}

// projectOf gives the start of an import path that names its repository, or a standard package's whole path.
func projectOf(importPath string) string {
	parts := strings.Split(importPath, "/")
	length := 2
	switch {
	case !strings.Contains(parts[0], "."):
		return importPath
	case slices.Contains([]string{"github.com", "gitlab.com", "bitbucket.org", "codeberg.org", "golang.org"}, parts[0]):
		length = 3
	}
	return path.Join(parts[:min(length, len(parts))]...)
}

// standardMembers are the exported members of the standard types that are most often embedded.
var standardMembers = map[string]string{
	"error":              "Error",
	"context.Context":    "Deadline Done Err Value",
	"fmt.Stringer":       "String",
	"io.Closer":          "Close",
	"io.ReadCloser":      "Read Close",
	"io.ReadSeeker":      "Read Seek",
	"io.ReadWriteCloser": "Read Write Close",
	"io.ReadWriter":      "Read Write",
	"io.Reader":          "Read",
	"io.ReaderAt":        "ReadAt",
	"io.Seeker":          "Seek",
	"io.WriteCloser":     "Write Close",
	"io.Writer":          "Write",
	"io.WriterTo":        "WriteTo",
	"net/http.Handler":   "ServeHTTP",
	"sort.Interface":     "Len Less Swap",
	"sync.Locker":        "Lock Unlock",
	"sync.Mutex":         "Lock TryLock Unlock",
	"sync.Once":          "Do",
	"sync.RWMutex":       "Lock TryLock Unlock RLock TryRLock RUnlock RLocker",
}

// fullName is such as net/http.Handler, or error.
func (m meaning) fullName() string {
	switch m.form {
	case foreign:
		return m.importPath + "." + m.name
	case own:
		return m.pkg.source.importPath(m.pkg.folder) + "." + m.name
	}
	return m.name
}
