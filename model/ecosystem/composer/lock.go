package composer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/origin"
)

const manifestName = "composer.json"

// links are ranges by package.
type links map[string]string

// UnmarshalJSON also takes [], which is how PHP writes an empty object.
func (l *links) UnmarshalJSON(content []byte) error {
	if content[0] == '[' {
		return json.Unmarshal(content, new([0]string))
	}
	return json.Unmarshal(content, (*map[string]string)(l))
}

// version is a text, or a bare number where a repository gave one.
type version string

func (v *version) UnmarshalJSON(content []byte) error {
	if number := json.Number(""); json.Unmarshal(content, &number) == nil {
		*v = version(number)
		return nil
	}
	return json.Unmarshal(content, (*string)(v))
}

// locked is a package in composer.lock or in installed.json.
type locked struct {
	Name         string
	Version      version
	Source, Dist struct{ Type, URL, Reference string }
	Require      links
	Registry     string `json:"notification-url"`
	InstallPath  string `json:"install-path"`
}

func readLock(text string, beside lock.Beside) (*lock.File, error) {
	var parsed struct {
		Packages    []locked
		Development []locked `json:"packages-dev"`
	}
	if err := lock.DecodeJSON(text, &parsed); err != nil {
		return nil, err
	}
	if parsed.Packages == nil {
		return nil, lock.ErrNoPackages
	}
	all := slices.Concat(parsed.Packages, parsed.Development)
	isDirect := directAmong(all, beside)
	file := &lock.File{HidesMembers: true}
	for i, entry := range all {
		if entry.Name == "" || entry.Version == "" {
			return nil, fmt.Errorf("its package number %d has no name or no version", i+1)
		}
		pin := entry.pin()
		pin.Users = lock.UsersIf(isDirect(pin.Name))
		file.Pins = append(file.Pins, pin)
	}
	return file, nil
}

func (l locked) pin() lock.Pin {
	pin := lock.Pin{Name: strings.ToLower(l.Name), Version: string(l.Version), Home: origin.Parse(l.Source.URL)}
	pin.Origin = lock.RegistryAt(l.Registry, "packagist.org")
	if l.Dist.Type == "path" {
		pin.Origin = lock.LocalPath
		pin.Path = l.Dist.URL
	}
	if isBranch(pin.Version) && pin.Origin != lock.LocalPath {
		pin.Revision = cmp.Or(l.Source.Reference, l.Dist.Reference)
	}
	return pin
}

// directAmong goes by composer.json. Without one, a package is direct if no other requires it.
func directAmong(all []locked, beside lock.Beside) func(name string) bool {
	text, _ := beside.Text(manifestName) // a missing one fails as an empty one does
	if manifest, err := readManifest(text); err == nil {
		return func(name string) bool { return manifest.Asked[name] != nil }
	}
	required := map[string]bool{}
	for _, entry := range all {
		for name := range entry.Require {
			required[strings.ToLower(name)] = true
		}
	}
	return func(name string) bool { return !required[name] }
}

func readManifest(text string) (lock.Manifest, error) {
	var parsed struct {
		Name        string
		Require     links
		Development links `json:"require-dev"`
	}
	if err := lock.DecodeJSON(text, &parsed); err != nil {
		return lock.Manifest{}, err
	}
	manifest := lock.Manifest{Name: strings.ToLower(parsed.Name)}
	choices := strings.NewReplacer("||", "||", "|", "||")
	for _, list := range []links{parsed.Require, parsed.Development} {
		for name, wanted := range list {
			// A name with no vendor is PHP itself, or one of its extensions.
			if strings.Contains(name, "/") {
				manifest.Ask(strings.ToLower(name), choices.Replace(wanted))
			}
		}
	}
	return manifest, nil
}
