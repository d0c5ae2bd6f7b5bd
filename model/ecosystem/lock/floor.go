package lock

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/settings"
	"changelens/model/internal/lazy"
	"changelens/model/wording"
)

// Floor is the oldest version of a runtime that a project says it runs on.
type Floor struct {
	Runtime wording.Runtime
	Lowest  model.Version
	// Path is that of the file that says so.
	Path string
}

func (f Floor) String() string { return string(f.Runtime) + " " + f.Lowest.String() }

// Meets reports whether the project asks for a version, or for a newer one.
func (f Floor) Meets(version string) bool { return f.Lowest.Compare(Numbers(withMinor(version))) >= 0 }

// Runtime says where an ecosystem's projects state their floor. The zero value is for one that has none.
type Runtime struct {
	Name wording.Runtime
	// StatedIn runs from the weightiest statement to the lightest.
	StatedIn []Statement
}

// Statement is a line of a file. The first group of its pattern is a version, or a range of them.
type Statement struct {
	File    string
	Pattern *regexp.Regexp
}

// OnlyVersion matches a file that holds nothing but a version, such as .nvmrc.
var OnlyVersion = regexp.MustCompile(`\A\s*(v?\d[\d.]*)\s*\z`)

// FloorIn reads the floor of the project in a folder, or of the workspace above it in its checkout.
func (r Runtime) FloorIn(folder string) (Floor, bool) {
	for _, above := range workspaceOf(folder) {
		for _, statement := range r.StatedIn {
			path := filepath.Join(above, statement.File)
			if versions := statement.Pattern.FindStringSubmatch(settings.Text(path)); versions != nil {
				lowest, found := lowestOf(versions[1])
				return Floor{Runtime: r.Name, Lowest: lowest, Path: path}, found
			}
		}
	}
	return Floor{}, false
}

// workspaceOf gives the folder, and those above it only if they are in the same checkout.
func workspaceOf(folder string) []string {
	folders := settings.InCheckout(folder)
	if _, err := os.Lstat(filepath.Join(folders[len(folders)-1], ".git")); err != nil {
		return folders[:1]
	}
	return folders
}

// rangePart matches a version in a range, with the operator before it.
var rangePart = lazy.Pattern(`([<>=!^~-]*)\s*v?(\d+(?:\.\d+)*)`)

// lowestOf gives the oldest version that a range admits, if it has one: 18 for "^18 || >=20".
func lowestOf(versions string) (lowest model.Version, found bool) {
	for alternative := range strings.FieldsFuncSeq(versions, func(letter rune) bool { return letter == '|' }) {
		start, isBounded := startOf(alternative)
		if !isBounded {
			return model.Version{}, false
		}
		if !found || start.Compare(lowest) < 0 {
			lowest = start
		}
		found = true
	}
	return lowest, found
}

func startOf(alternative string) (model.Version, bool) {
	for _, part := range rangePart().FindAllStringSubmatch(alternative, -1) {
		if !strings.ContainsAny(part[1], "<!-") {
			return model.ParseVersion(withMinor(part[2]))
		}
	}
	return model.Version{}, false
}

// withMinor makes a version of a bare number.
func withMinor(version string) string {
	if strings.Contains(version, ".") {
		return version
	}
	return version + ".0"
}
