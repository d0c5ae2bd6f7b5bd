package nuget

import (
	"errors"
	"fmt"
	"strconv"

	"changelens/model/ecosystem/internal/xmltree"
	"changelens/model/ecosystem/lock"
)

const newestLock = 3

func readLock(text string, _ lock.Beside) (*lock.File, error) {
	var parsed struct {
		Version int
		// Dependencies are by framework, and then by name.
		Dependencies map[string]map[string]struct{ Type, Resolved string }
	}
	err := lock.DecodeJSON(text, &parsed)
	switch {
	case parsed.Version > newestLock, parsed.Version < 1 && err == nil:
		return nil, lock.UnknownVersion(strconv.Itoa(parsed.Version))
	case err != nil:
		return nil, err
	case parsed.Dependencies == nil:
		return nil, lock.ErrNoPackages
	}
	file := &lock.File{}
	for _, packages := range parsed.Dependencies {
		for name, entry := range packages {
			if entry.Type == "Project" {
				continue
			}
			version := exact(entry.Resolved)
			if version == "" {
				return nil, fmt.Errorf("%s is not resolved to a version", name)
			}
			users := lock.UsersIf(entry.Type == "Direct")
			file.Pins = append(file.Pins, lock.Pin{Name: name, Version: version, Users: users})
		}
	}
	return file, nil
}

// readPackagesConfig takes all as direct, since the list does not tell.
func readPackagesConfig(text string, _ lock.Beside) (*lock.File, error) {
	top, err := xmltree.Parse(text)
	if err != nil {
		return nil, err
	}
	if !top.Is("packages") {
		return nil, errors.New("its top element is not <packages>")
	}
	file := &lock.File{}
	for _, entry := range top.All("package") {
		file.Ask(entry.Field("id"), exact(entry.Field("version")), entry.Field("version"))
	}
	return file, nil
}
