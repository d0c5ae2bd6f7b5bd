package page

import (
	"path"
	"regexp"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

var (
	numberedPage = regexp.MustCompile(`^/(?:-/)?(pull|pulls|issues|merge_requests)/(\d+)/?$`)
	commitPage   = regexp.MustCompile(`^/(?:-/)?commit/([0-9a-f]{7})[0-9a-f]*$`)
	comparePage  = regexp.MustCompile(`^/(?:-/)?compare/(\S+)$`)
)

// shortenLinks writes the bare addresses of the project's own pages as its forge does: #12, 0a1b2c3, v1...v2.
func shortenLinks(blocks []markup.Block, file *model.File) {
	if file == nil || file.Repository == "" {
		return
	}
	for _, block := range blocks {
		shortenLinks(block.Children, file)
		for i, span := range block.Spans {
			if page, isOwn := strings.CutPrefix(span.URL, file.Repository); isOwn && span.Text == span.URL {
				block.Spans[i].Text = shortName(page, span.Text)
			}
		}
	}
}

func shortName(page, whole string) string {
	if found := numberedPage.FindStringSubmatch(page); found != nil {
		if found[1] == "merge_requests" {
			return "!" + found[2]
		}
		return "#" + found[2]
	}
	for _, pattern := range []*regexp.Regexp{commitPage, comparePage} {
		if found := pattern.FindStringSubmatch(page); found != nil {
			return found[1]
		}
	}
	return whole
}

// addressOf gives the web address of a link in a changelog, or "". A path is taken from the repository's root.
func addressOf(link string, file *model.File) string {
	switch {
	case markup.SafeURL(link):
		return link
	case file == nil || !strings.Contains(file.Repository, "://git") || strings.Contains(link, ":"):
		return "" // only GitHub and GitLab know a file's page as blob/HEAD
	}
	return file.Repository + "/blob/HEAD" + path.Join("/", link)
}
