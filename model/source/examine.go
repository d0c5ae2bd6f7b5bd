package source

import (
	"cmp"
	"encoding/json"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/layout"
	"changelens/model/internal/web"
	"changelens/model/markup"
	"changelens/model/parse"
)

// finding is what a downloaded file turns out to be.
type finding struct {
	role  role
	links []string
	// numbered says that it names a release, and symbolic that it is a symbolic link.
	numbered, symbolic bool
}

// largestStubs spares real changelogs a second reading; pages of stubs are far smaller.
const largestStubs = 512 << 10

var (
	// symbolicLink is all that a forge sends for one.
	symbolicLink = regexp.MustCompile(`^[\w@.+-]*[./][\w@./+-]*[A-Za-z]\n?$`)
	structure    = regexp.MustCompile(`(?m)^\s*([-*+] |#|\d+\. |[=~-]{3})`)
)

// examine refuses a reply that cannot be read, is no changelog, or would replace releases with none.
func (f *fetcher) examine(a arrival) (finding, error) {
	if a.file.staged == "" && a.file.Role == "" && f.repository == nil {
		return finding{numbered: true}, nil
	}
	content, err := f.store.content(a.file)
	if err != nil {
		return finding{}, err
	}
	if page, ok := forge.Parse(a.address); ok && page.File != "" && len(content) < 1024 && symbolicLink.Match(content) {
		page.Kind = cmp.Or(page.Kind, f.kind())
		target := page.FilePage(path.Join(path.Dir(page.File), strings.TrimSpace(string(content))))
		return finding{role: pointer, links: []string{target}, symbolic: true}, nil
	}
	file := a.file.model()
	text, _, err := decode(content)
	if err != nil {
		return finding{}, err
	}
	versions, err := parse.Check(file, text)
	if versions == 0 && json.Valid(content) && !strings.HasPrefix(strings.ToLower(file.Base()), "release-notes") {
		return finding{}, web.Unexpected(content, web.Token{})
	}
	found := finding{numbered: versions > 0}
	if !a.linked && len(text) < largestStubs {
		found.links, found.role = f.leadsOn(a.base, file, text, versions)
	}
	switch {
	case len(found.links) > maxIndexFiles:
		return finding{}, errLongIndex
	case found.role != "":
		return found, nil
	case err != nil || found.numbered:
		return found, err
	}
	found.numbered = len(f.releasesIn(a.file)) > 0 // its name may give the version
	old, has := f.old[web.WithoutSecret(a.address)]
	replaces := has && a.file.staged != "" && (old.Role == pointer || len(f.releasesIn(old)) > 0)
	if !found.numbered && f.repository == nil && (replaces || !structure.MatchString(text)) {
		return finding{}, errNoReleases
	}
	return found, nil
}

func (f *fetcher) kind() forge.Kind {
	if f.repository == nil {
		return ""
	}
	return f.repository.Kind
}

// leadsOn gives the changelogs that a page links to, if it has no releases or only stubs of them.
func (f *fetcher) leadsOn(base string, file model.File, text string, versions int) ([]string, role) {
	links, mentions := f.changelogLinks(base, text)
	switch {
	case len(links) == 0:
		return nil, ""
	case versions == 0 && !namesVersion(file):
		return links, pointer
	case versions == 0 || 2*mentions < versions:
		return nil, ""
	}
	releases, _ := parse.Read(file, text)
	told := slices.DeleteFunc(slices.Clone(releases), func(r *model.Release) bool { return len(r.Notes) <= 1 })
	if 2*len(told) >= len(releases) {
		return nil, ""
	}
	return links, stubs
}

func namesVersion(file model.File) bool {
	tag, ok := forge.ParseTag(layout.Stem(file.Base()))
	return ok && tag.Version.Places() > 1
}

var anchor = regexp.MustCompile(`(?i)<a\s[^>]*?href=["']([^"']+)`)

// changelogLinks gives the changelogs on the same site that a page links to, and how often it does.
func (f *fetcher) changelogLinks(page, text string) (links []string, mentions int) {
	base, err := url.Parse(page)
	if err != nil {
		return nil, 0
	}
	seen, addresses := map[string]bool{}, map[string]string{}
	add := func(target string) {
		link, err := base.Parse(target)
		if target == "" || err != nil || link.Path == base.Path || !belongsIn(path.Dir(link.Path), path.Base(link.Path)) {
			return
		}
		link.Fragment, link.RawFragment = "", ""
		address, known := addresses[link.String()]
		if !known && len(links) <= maxIndexFiles {
			address = f.onSite(page, link.String())
			addresses[link.String()] = address
		}
		if address == "" {
			return
		}
		mentions++
		if !seen[address] {
			seen[address], links = true, append(links, address)
		}
	}
	markup.EachSpan(markup.Parse(text), func(span markup.Span) { add(span.URL) })
	// Tables of contents are often written in HTML.
	for _, found := range anchor.FindAllStringSubmatch(text, -1) {
		add(found[1])
	}
	return links, mentions
}

// onSite gives the address by which to fetch a link, or "" if it leaves the page's site or is no file.
func (f *fetcher) onSite(page, link string) string {
	from, _ := forge.Parse(page)
	to, _ := forge.Parse(link)
	switch {
	case from.File == "" && web.Origin(link) == web.Origin(page):
		return link
	case from.File == "" || to.File == "" || to.Site != from.Site:
		return ""
	case f.repository == nil || !strings.EqualFold(to.Project, f.repository.Project):
		return link
	}
	// A link may name the branch in another way than the listing does; the longest path that fits is the file.
	listed := ""
	for _, candidate := range f.listing.Paths {
		if strings.HasSuffix(to.File, "/"+candidate) && len(candidate) > len(listed) && f.isRef(strings.TrimSuffix(to.File, "/"+candidate)) {
			listed = candidate
		}
	}
	switch {
	case listed != "":
		return f.pageOf(listed)
	case layout.Extension(to.File) == "" && f.listing.Folder == "": // a folder
		return ""
	}
	return link
}

func (f *fetcher) isRef(ref string) bool {
	return slices.Contains([]string{f.listing.Ref, "HEAD", "main", "master"}, strings.TrimPrefix(ref, "refs/heads/"))
}
