package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/mod/modfile"

	"changelens/model/internal/origin"
)

// link is npm's address, which is a string or an object.
type link struct{ URL, Directory string }

func (l *link) UnmarshalJSON(content []byte) error {
	type object link
	if json.Unmarshal(content, &l.URL) != nil {
		_ = json.Unmarshal(content, (*object)(l)) // an odd shape costs only this field
	}
	return nil
}

// readJSON reads package.json and composer.json.
func readJSON(content []byte) (Manifest, error) {
	var file struct {
		Name, Version              string
		Repository, Bugs, Homepage link
		Support                    struct{ Source, Issues link }
	}
	if err := json.Unmarshal(content, &file); err != nil {
		return Manifest{}, err
	}
	repository := cmp.Or(origin.Parse(file.Repository.URL), origin.OfPage(file.Support.Source.URL),
		origin.OfPage(file.Bugs.URL), origin.OfPage(file.Support.Issues.URL), origin.OfPage(file.Homepage.URL))
	if repository.URL != "" {
		repository.Folder = cmp.Or(origin.Folder(file.Repository.Directory), repository.Folder)
	}
	isPlaceholder := strings.HasPrefix(strings.ToLower(file.Version), "0.0.0-placeholder")
	return Manifest{Name: file.Name, Version: file.Version, Repository: repository, SharesVersion: isPlaceholder}, nil
}

// inheritable is Cargo's string, or its {workspace = true}.
type inheritable struct {
	text      string
	inherited bool
}

func (i *inheritable) UnmarshalTOML(value any) error {
	text, isText := value.(string)
	*i = inheritable{text: text, inherited: !isText}
	return nil
}

func readCargo(content []byte) (Manifest, error) {
	type crate struct{ Name, Version, Repository, Homepage inheritable }
	var file struct {
		Package   crate
		Workspace struct{ Package crate }
	}
	if err := toml.Unmarshal(content, &file); err != nil {
		return Manifest{}, err
	}
	own := file.Package
	shared := file.Workspace.Package
	stated := cmp.Or(origin.Parse(own.Repository.text), origin.Parse(shared.Repository.text))
	repository := cmp.Or(stated, origin.OfPage(own.Homepage.text))
	return Manifest{
		Name:          own.Name.text,
		Version:       cmp.Or(own.Version.text, shared.Version.text),
		Repository:    repository,
		SharesVersion: own.Version.inherited,
		inherits:      own.Repository.inherited && repository.URL == "",
	}, nil
}

// crateFolder gives the place in its repository that a published crate records.
func crateFolder(folder string) string {
	var file struct {
		Path string `json:"path_in_vcs"`
	}
	_ = json.Unmarshal(contentOf(filepath.Join(folder, ".cargo_vcs_info.json")), &file) // most folders have none
	return origin.Folder(file.Path)
}

func readGoMod(content []byte) (Manifest, error) {
	name := modfile.ModulePath(content)
	return Manifest{Name: name, Repository: origin.OfModule(name)}, nil
}

func readPyproject(content []byte) (Manifest, error) {
	type project struct {
		Name, Version, Repository, Homepage string
		URLs                                map[string]string
	}
	var file struct {
		Project project
		Tool    struct{ Poetry project }
	}
	if err := toml.Unmarshal(content, &file); err != nil {
		return Manifest{}, err
	}
	own := file.Project
	poetry := file.Tool.Poetry
	ofPoetry := cmp.Or(origin.Parse(poetry.Repository), amongURLs(poetry.URLs), origin.OfPage(poetry.Homepage))
	return Manifest{
		Name: cmp.Or(own.Name, poetry.Name), Version: cmp.Or(own.Version, poetry.Version),
		Repository: cmp.Or(amongURLs(own.URLs), ofPoetry),
	}, nil
}

// readMetadata reads the headers of an installed Python package.
func readMetadata(content []byte) (Manifest, error) {
	headers, _, _ := bytes.Cut(content, []byte("\n\n"))
	var m Manifest
	urls := map[string]string{}
	for line := range strings.Lines(string(headers)) {
		key, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch strings.ToLower(key) {
		case "name":
			m.Name = value
		case "version":
			m.Version = value
		case "home-page":
			urls["homepage"] = value
		case "project-url":
			label, address, _ := strings.Cut(value, ",")
			urls[label] = address
		}
	}
	m.Repository = amongURLs(urls)
	return m, nil
}

// urlLabels are the labels that Python's packages give their repository, best first.
var urlLabels = []string{
	"repository", "source", "sourcecode", "sources", "code", "github", "gitlab", "githubrepo",
	"issues", "issuetracker", "bugtracker", "tracker", "bugreports", "homepage", "home", "changelog", "releasenotes",
}

func amongURLs(urls map[string]string) origin.Repository {
	plain := strings.NewReplacer(" ", "", "-", "", "_", "", ":", "", ".", "")
	labels := slices.Sorted(maps.Keys(urls))
	for _, wanted := range urlLabels {
		for _, label := range labels {
			if plain.Replace(strings.ToLower(label)) != wanted {
				continue
			}
			repository := origin.OfPage(urls[label])
			if wanted == "repository" {
				repository = origin.Parse(urls[label])
			}
			if repository.URL != "" {
				return repository
			}
		}
	}
	return origin.Repository{}
}
