package forge

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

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
}

// Page is one page of a repository's releases, about newest first.
type Page struct {
	Releases []Release
	// Next is the address of the next page, or "".
	Next string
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

// PageAddress gives the address of a page of releases; the first is 1.
func (r *Repository) PageAddress(number int) string { return r.provider.releases(number) }

// Releases gives the page at an address, without its drafts.
func (r *Repository) Releases(ctx context.Context, address, etag string) (Page, error) {
	if page, known := r.releases[address]; known {
		return page, nil
	}
	request := r.api.request(address)
	request.ETag = etag
	var listed []published
	reply, err := web.JSON(ctx, r.api.client, request, &listed)
	switch {
	case errors.Is(err, web.StatusError(http.StatusUnprocessableEntity)) && address != r.PageAddress(1):
		return Page{}, ErrCapped
	case err != nil:
		return Page{}, r.api.explained(err)
	case reply.NotModified:
		return Page{ETag: etag, NotModified: true}, nil
	}
	page := Page{ETag: reply.Header.Get("ETag")}
	if len(listed) > 0 {
		page.Next = reply.Next()
	}
	for _, p := range listed {
		if p.Draft || p.Tag == "" {
			continue
		}
		release := Release{Tag: p.Tag, Name: p.Name, Body: cmp.Or(p.Body, p.Description), Upcoming: p.Upcoming}
		if at, err := time.Parse(time.RFC3339, cmp.Or(p.Published, p.Released)); err == nil {
			release.Day = at.Format(time.DateOnly)
		}
		page.Releases = append(page.Releases, release)
	}
	r.releases[address] = page
	return page, nil
}

// ReleasePage gives the page that shows the release with a tag.
func (a Address) ReleasePage(tag string) string {
	return a.Repository() + a.pages().release + url.PathEscape(tag)
}
