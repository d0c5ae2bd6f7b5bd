package hosting

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"changelens/model"
	"changelens/model/internal/tagname"
	"changelens/model/internal/web"
)

// Release is a published release. This is also how it is stored.
type Release struct {
	Tag  string `json:"tag"`
	Name string `json:"name,omitempty"`
	Body string `json:"body,omitempty"`
	// Day is YYYY-MM-DD, in the zone that the forge gave.
	Day string `json:"day,omitempty"`
	// Upcoming says that its day is yet to come.
	Upcoming bool `json:"upcoming,omitempty"`
	// Deleted says that the forge listed it once, and no longer does.
	Deleted bool `json:"deleted,omitempty"`
}

// Page is one page of a repository's releases, about newest first.
type Page struct {
	Releases []Release
	// More says that there may be a next page.
	More bool
	ETag string
	// NotModified says that the page is as it was when it had the ETag that was given; it is then empty.
	NotModified bool
}

// ErrCapped says that the forge gives no more pages, though there are older releases.
var ErrCapped = errors.New("the forge lists no more releases")

// published has the fields of all kinds, which do not clash.
type published struct {
	Tag         string `json:"tag_name"`
	Name        string `json:"name"`
	Body        string `json:"body"`
	Description string `json:"description"`
	Draft       bool   `json:"draft"`
	Upcoming    bool   `json:"upcoming_release"`
	Published   string `json:"published_at"`
	Released    string `json:"released_at"`
}

// pagePlace is a page among those of one size. The first has the number 1.
type pagePlace struct{ size, number int }

// releasePages is what a repository remembers of its releases during one piece of work.
type releasePages struct {
	// read has the pages that came, and unchanged the ETags that still hold, by number.
	read      map[int]Page
	unchanged map[int]string
	// links are the addresses that the forge gave. They spare a moved repository its redirects.
	links map[pagePlace]string
	// tooHeavy has the sizes that have timed out.
	tooHeavy map[int]bool
}

func newReleasePages() releasePages {
	return releasePages{
		read:      map[int]Page{},
		unchanged: map[int]string{},
		links:     map[pagePlace]string{},
		tooHeavy:  map[int]bool{},
	}
}

// Releases gives a page without its drafts. The first has the number 1. The ETag is that of the copy at hand, if any.
func (r *Repository) Releases(ctx context.Context, number int, etag string) (Page, error) {
	if page, known := r.releases.read[number]; known {
		return page, nil
	}
	if etag != "" && r.releases.unchanged[number] == etag {
		return Page{ETag: etag, NotModified: true}, nil
	}
	page, err := r.pageInParts(ctx, r.provider.pageSizes(), number, etag)
	switch {
	case web.HasStatus(err, http.StatusUnprocessableEntity) && number > 1:
		return Page{}, ErrCapped
	case err != nil:
		return Page{}, r.api.explained(err)
	case page.NotModified:
		r.releases.unchanged[number] = etag
	default:
		r.releases.read[number] = page
	}
	return page, nil
}

// pageInParts gives a page of the first size. If that times out, it is put together from smaller ones, and has no ETag.
func (r *Repository) pageInParts(ctx context.Context, sizes []int, number int, etag string) (Page, error) {
	size := sizes[0]
	smaller := sizes[1:]
	if !r.releases.tooHeavy[size] {
		canShrink := len(smaller) > 0
		page, err := r.page(ctx, pagePlace{size, number}, etag, canShrink)
		if !canShrink || !web.HasStatus(err, http.StatusGatewayTimeout) {
			return page, err
		}
		r.releases.tooHeavy[size] = true
	}
	parts := size / smaller[0]
	whole := Page{More: true}
	for i := 1; i <= parts && whole.More; i++ {
		part, err := r.pageInParts(ctx, smaller, (number-1)*parts+i, "")
		if err != nil {
			return Page{}, err
		}
		whole.Releases = append(whole.Releases, part.Releases...)
		whole.More = part.More
	}
	return whole, nil
}

func (r *Repository) page(ctx context.Context, at pagePlace, etag string, canShrink bool) (Page, error) {
	request := r.api.request(cmp.Or(r.releases.links[at], r.provider.releases(at)))
	request.ETag = etag
	request.Heavy = canShrink
	reply, err := r.api.get(ctx, request)
	if err != nil {
		return Page{}, err
	}
	if reply.NotModified {
		return Page{ETag: etag, NotModified: true}, nil
	}
	var listed []published
	if err := web.Decode(reply, request.Token, &listed); err != nil {
		return Page{}, err
	}
	r.releases.links[pagePlace{at.size, at.number + 1}] = reply.Next()
	// A full page may be followed by more though it has no link: at the forge's cap, or at a later refresh.
	more := len(listed) == at.size || len(listed) > 0 && reply.Next() != ""
	page := Page{ETag: reply.Header.Get("ETag"), More: more}
	for _, p := range listed {
		if !p.Draft && p.Tag != "" {
			page.Releases = append(page.Releases, p.release())
		}
	}
	return page, nil
}

func (p published) release() Release {
	return Release{
		Tag:      p.Tag,
		Name:     p.Name,
		Body:     cmp.Or(p.Body, p.Description),
		Day:      dayOf(cmp.Or(p.Published, p.Released)),
		Upcoming: p.Upcoming,
	}
}

// Named reads a release's tag, or its name where the tag has no version.
func (r Release) Named() (tagname.Name, bool) {
	if name, ok := tagname.Parse(r.Tag); ok {
		return name, true
	}
	version, ok := model.ParseVersion(strings.TrimSpace(r.Name))
	return tagname.Name{Version: version}, ok && version.Places() > 1
}

// ReleasePage gives the page that shows the release with a tag.
func (a Address) ReleasePage(tag string) string {
	return a.Repository() + a.pages().release + url.PathEscape(tag)
}
