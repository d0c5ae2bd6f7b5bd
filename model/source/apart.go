package source

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/internal/origin"
	"changelens/model/source/internal/reading"
)

// project is one that the opened locations tell of.
type project struct {
	reading.Project
	releases []*model.Release
}

// keepProjectsApart puts each project's name on its releases if there are several,
// so that equal versions are not merged.
func keepProjectsApart(parts []*reading.Part) {
	if len(parts) == 1 && len(parts[0].Results) == 1 {
		return
	}
	projects := projectsOf(parts)
	if len(projects) < 2 {
		return
	}
	labels := map[string]int{}
	for _, p := range projects {
		labels[strings.ToLower(p.Label())]++
	}
	for _, p := range projects {
		name := p.Label()
		if labels[strings.ToLower(name)] > 1 {
			name = cmp.Or(p.Name, p.Repository.Name()+"/"+p.Repository.Folder)
		}
		namePackage(p.releases, name)
	}
}

func projectsOf(parts []*reading.Part) []project {
	var projects []project
	for _, part := range parts {
		releases := part.Releases()
		known := part.Project
		nameBySubject(releases, cmp.Or(known.Label(), "main"))
		if known.Repository.URL == "" && len(part.Inputs) > 0 { // a file's address may tell
			known.Repository = origin.Parse(part.Inputs[0].File.Repository)
		}
		if known.Label() == "" || len(releases) == 0 {
			continue
		}
		if at := slices.IndexFunc(projects, func(p project) bool { return !known.Differs(p.Project) }); at >= 0 {
			projects[at].releases = append(projects[at].releases, releases...)
		} else {
			projects = append(projects, project{known, releases})
		}
	}
	return projects
}

// namePackage leaves the names alone in a changelog that has several packages of its own.
func namePackage(releases []*model.Release, name string) {
	names := map[string]bool{}
	for _, release := range releases {
		names[strings.ToLower(release.Package)] = true
	}
	delete(names, "")
	for _, release := range releases {
		if release.Package == "" || len(names) < 2 {
			release.Package = name
		}
	}
}

// nameBySubject tells CHANGELOG-server.md from CHANGELOG-client.md, where they say different things of one version.
func nameBySubject(releases []*model.Release, own string) {
	subjects := map[*model.File]string{}
	first := map[string]*model.Release{}
	clash := false
	for _, release := range releases {
		if _, known := subjects[release.File]; !known && !release.File.Published {
			subjects[release.File] = layout.Subject(release.File.Base())
		}
		key := release.Package + "@" + release.Version.Canonical()
		if other := first[key]; other == nil {
			first[key] = release
		} else if subjects[other.File] != subjects[release.File] {
			clash = clash || contradict(release, other)
		}
	}
	for _, release := range releases {
		if clash && release.Package == "" {
			release.Package = cmp.Or(subjects[release.File], own)
		}
	}
}

// contradict reports whether two files of one folder give a version notes of which none is the same.
func contradict(a, b *model.Release) bool {
	hasNotes := func(r *model.Release) bool { return len(r.Notes) > 0 && !r.LabelsOnly }
	isOneFolder := filepath.Dir(a.File.Name) == filepath.Dir(b.File.Name)
	if a.Version.Places() == 0 || !isOneFolder || !hasNotes(a) || !hasNotes(b) {
		return false
	}
	texts := map[string]bool{}
	for _, note := range a.Notes {
		texts[note.Text] = true
	}
	return !slices.ContainsFunc(b.Notes, func(note *model.Note) bool { return texts[note.Text] })
}
