package download

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/internal/lazy"
	"changelens/model/internal/tagname"
	"changelens/model/internal/web"
	"changelens/model/parse"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

const (
	maxIndexFiles = 500
	// largestStubs spares real changelogs a second reading; pages of stubs are far smaller.
	largestStubs = 512 << 10
	longestPath  = 1024
)

var errLongIndex = fmt.Errorf("it links more than the limit of %d files", maxIndexFiles)

// finding is what a downloaded file turns out to be.
type finding struct {
	role  store.Role
	links []string
	// numbered says that it names a release, and symbolic that it is a symbolic link.
	numbered, symbolic bool
}

var (
	// symbolicLink is all that a forge sends for one.
	symbolicLink = lazy.Pattern(`^[\w@.+-]*[./][\w@./+-]*[A-Za-z]\n?$`)
	structure    = lazy.Pattern(`(?m)^\s*([-*+] |#|\d+\. |[=~-]{3})`)
)

// examine refuses a reply that cannot be read, is no changelog, or would replace releases with none.
func (j *Job) examine(a arrival) (finding, error) {
	if isKeptChangelog := !a.file.IsNew() && a.file.Role == ""; isKeptChangelog && !j.isRepository() {
		return finding{numbered: true}, nil
	}
	content, err := j.Store.Content(a.file)
	if err != nil {
		return finding{}, err
	}
	if page, ok := j.filePage(a.address); ok && len(content) < longestPath && symbolicLink().Match(content) {
		target := page.FilePage(path.Join(path.Dir(page.File), strings.TrimSpace(string(content))))
		return finding{role: store.Pointer, links: []string{target}, symbolic: true}, nil
	}
	file := a.file.Described()
	text, _, err := reading.Decode(content)
	if err != nil {
		return finding{}, err
	}
	versions, err := parse.Check(file, text)
	isLabels := strings.HasPrefix(strings.ToLower(file.Base()), "release-notes")
	if versions == 0 && !isLabels && json.Valid(content) {
		return finding{}, web.Unexpected(content, web.Token{})
	}
	found := finding{numbered: versions > 0}
	if !a.linked && len(text) < largestStubs {
		found.links, found.role = j.leadsOn(a.base, file, text, versions)
	}
	switch {
	case len(found.links) > maxIndexFiles:
		return finding{}, errLongIndex
	case found.role != "":
		return found, nil
	case err != nil || found.numbered:
		return found, err
	}
	return j.examineUnnumbered(a, text)
}

// examineUnnumbered judges a file whose text names no version. Its name may.
func (j *Job) examineUnnumbered(a arrival, text string) (finding, error) {
	if len(j.ReleasesIn(a.file)) > 0 {
		return finding{numbered: true}, nil
	}
	if j.isRepository() {
		return finding{}, nil
	}
	old, has := j.old[web.WithoutSecret(a.address)]
	replacesReleases := has && a.file.IsNew() && (old.Role == store.Pointer || len(j.ReleasesIn(old)) > 0)
	if replacesReleases || !structure().MatchString(text) {
		return finding{}, ErrNoReleases
	}
	return finding{}, nil
}

// leadsOn gives the changelogs that a page links to, if it has no releases or only stubs of them.
func (j *Job) leadsOn(base string, file model.File, text string, versions int) ([]string, store.Role) {
	links, mentions := j.changelogLinks(base, text)
	switch {
	case len(links) == 0:
		return nil, ""
	case versions == 0 && !namesVersion(file):
		return links, store.Pointer
	case versions == 0 || 2*mentions < versions:
		return nil, ""
	}
	releases, _ := parse.Read(file, text)
	stubs := 0
	for _, release := range releases {
		if len(release.Notes) <= 1 {
			stubs++
		}
	}
	if 2*stubs <= len(releases) {
		return nil, ""
	}
	return links, store.Stubs
}

func namesVersion(file model.File) bool {
	name, ok := tagname.Parse(layout.Stem(file.Base()))
	return ok && name.Version.Places() > 1
}

// ReleasesIn gives a file's numbered releases that are out.
func (j *Job) ReleasesIn(file store.File) []*model.Release {
	if file.Role == store.Pointer {
		return nil
	}
	content, err := j.Store.Content(file)
	if err != nil {
		return nil
	}
	var releases []*model.Release
	for _, release := range reading.Read(file.Described(), content).Releases {
		if release.Version.Places() > 0 && !release.Pending {
			releases = append(releases, release)
		}
	}
	return releases
}
