package page

import (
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
			if path, isOwn := strings.CutPrefix(span.URL, file.Repository); isOwn && span.Text == span.URL {
				block.Spans[i].Text = shortName(path, span.Text)
			}
		}
	}
}

func shortName(path, whole string) string {
	if found := numberedPage.FindStringSubmatch(path); found != nil {
		if found[1] == "merge_requests" {
			return "!" + found[2]
		}
		return "#" + found[2]
	}
	for _, page := range []*regexp.Regexp{commitPage, comparePage} {
		if found := page.FindStringSubmatch(path); found != nil {
			return found[1]
		}
	}
	return whole
}
