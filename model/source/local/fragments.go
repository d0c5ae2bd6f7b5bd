package local

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/source/internal/reading"
)

var errReno = reading.NewGap(
	`reno's notes are not read, since only git tells their releases; save "reno report" to a file and open that`)

// addFragments reads them last, so that they do not pass for the releases that a changelog lacks.
func addFragments(part *reading.Part, files []string) {
	part.Afterwards(func(context.Context) {
		for _, in := range inputsOf(withoutShipped(files)) {
			// An empty one only gives its number to the list of other changes.
			if result := part.Read(in); result.Problem == nil || !errors.Is(result.Problem.Err, reading.ErrEmpty) {
				part.Results = append(part.Results, result)
			}
		}
	})
}

// withoutShipped drops the fragments that were kept after their release, and so are in the changelog already.
func withoutShipped(files []string) []string {
	shipped := map[string][]string{}
	return slices.DeleteFunc(files, func(file string) bool {
		folder := filepath.Dir(file)
		if _, known := shipped[folder]; !known {
			shipped[folder] = shippedFrom(folder)
		}
		return slices.Contains(shipped[folder], filepath.Base(file))
	})
}

// shippedFrom reads the lists that changesets keeps during pre-releases, and that Ansible keeps for every release.
// Where one cannot be read, its fragments are shown.
func shippedFrom(folder string) (names []string) {
	var record struct {
		Changesets []string
		Releases   map[string]struct{ Fragments []string }
	}
	file := filepath.Join(folder, "pre.json")
	if filepath.Base(folder) == "fragments" {
		file = filepath.Join(folder, "..", "changelog.yaml")
	}
	text, _, err := reading.Decode(regularFile(file))
	if err != nil || yaml.Unmarshal([]byte(text), &record) != nil {
		return nil
	}
	for _, name := range record.Changesets {
		names = append(names, name+".md")
	}
	for _, release := range record.Releases {
		names = append(names, release.Fragments...)
	}
	return names
}

func warnOfReno(part *reading.Part, folder string) {
	place := filepath.Join(folder, "releasenotes", "notes")
	entries, _ := os.ReadDir(place) // most checkouts have none
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.HasSuffix(entry.Name(), ".yaml") }) {
		part.Warn(place, errReno)
	}
}
