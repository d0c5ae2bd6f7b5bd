package model

import (
	"net/url"
	"strings"
)

// CompareURL gives the address of the forge's page that compares two releases' tags, or "" if there is none.
// Where a release is not loaded, one with only a Version will do for it; one of the two must have a File.
func CompareURL(from, to *Release) string {
	repository := to.repository()
	if repository == "" {
		repository = from.repository()
	}
	base := from.tagLike(to)
	head := to.tagLike(from)
	if repository == "" || base == "" || head == "" {
		return ""
	}
	address, err := url.Parse(repository)
	if err != nil {
		return ""
	}
	if strings.Contains(address.Host, "gitlab") {
		address = address.JoinPath("-")
	}
	address.Path += "/compare/" + base + "..." + head
	return address.String()
}

func (r *Release) repository() string {
	if r.File == nil {
		return ""
	}
	return r.File.Repository
}

// tagLike gives the release's tag. One that is not known is spelled like the other release's, or else in the usual way.
func (r *Release) tagLike(other *Release) string {
	version := r.Version.String()
	switch {
	case r.Tag != "":
		return r.Tag
	case r.Pending:
		return "HEAD"
	case r.Version.class != numbered || r.Version.debian:
		return ""
	}
	if before, after, found := strings.Cut(other.Tag, other.Version.String()); found {
		return before + version + after
	}
	if r.Package != "" {
		return r.Name()
	}
	return "v" + version
}

// Previous gives the release that one of the library's was made from, or nil.
// A final release follows a final one, and never a patch that an older line got afterwards.
func (l *Library) Previous(release *Release) *Release {
	var nearest *Release
	for _, older := range l.Releases[release.rank+1:] {
		if !release.canFollow(older) {
			continue
		}
		if nearest == nil {
			nearest = older
		}
		if !older.SharesLine(nearest) {
			break
		}
		if !l.cameAfterwards(older, release) {
			return older
		}
	}
	return nearest
}

func (r *Release) canFollow(older *Release) bool {
	if older.Package != r.Package || older.Pending || older.Version.class == unversioned {
		return false
	}
	return r.Version.IsPrerelease() || !older.Version.IsPrerelease()
}

// cameAfterwards reports whether an older line's release was made after a newer line had parted from it.
func (l *Library) cameAfterwards(older, newer *Release) bool {
	switch {
	case older.SharesLine(newer):
		return false
	case l.Branched:
		return older.Version.Number(2) > 0
	}
	return !newer.Date.IsZero() && older.Date.After(newer.Date)
}
