package model

import (
	"strconv"
	"strings"
)

// ReferenceURL gives the address that #number has in a repository, or "" if that is not known.
func ReferenceURL(repository string, number int) string {
	path := "/issues/"
	_, host, _ := strings.Cut(repository, "://")
	host, _, _ = strings.Cut(host, "/")
	switch {
	case repository == "":
		return ""
	case strings.Contains(host, "gitlab"):
		path = "/-/issues/"
	case strings.Contains(host, "github"):
		path = "/pull/" // GitHub redirects from here to an issue
	}
	return repository + path + strconv.Itoa(number)
}

// PR is a pull request, a merge request or an issue.
type PR struct {
	Number int
	// URL is empty where the repository is not known.
	URL string
}

// String gives the number as its host writes it: #12, or !12 for a merge request.
func (p PR) String() string {
	if strings.Contains(p.URL, "/merge_requests/") {
		return "!" + strconv.Itoa(p.Number)
	}
	return "#" + strconv.Itoa(p.Number)
}

// Repository gives the part of the address that names the repository.
func (p PR) Repository() string {
	repository := p.URL
	for range 2 {
		repository = repository[:max(0, strings.LastIndexByte(repository, '/'))]
	}
	return strings.TrimSuffix(repository, "/-")
}
