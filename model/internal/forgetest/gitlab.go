package forgetest

import (
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	// The project and the file are each one escaped segment.
	gitLabAPI  = regexp.MustCompile(`^/api/v4/projects/([^/]+)(/.*)?$`)
	gitLabFile = regexp.MustCompile(`^/repository/files/([^/]+)/raw$`)
)

type gitLabRelease struct {
	Tag         string `json:"tag_name"`
	Description string `json:"description"`
	Released    string `json:"released_at"`
	Upcoming    bool   `json:"upcoming_release"`
}

func unescaped(text string) string {
	plain, _ := url.PathUnescape(text) // net/http has refused what cannot be
	return plain
}

func (e exchange) gitLab() {
	asked := gitLabAPI.FindStringSubmatch(e.request.URL.EscapedPath())
	if name, file, isRaw := strings.Cut(e.request.URL.Path[1:], "/-/raw/"); isRaw {
		e.sendRaw(name, file)
		return
	}
	if asked == nil {
		e.sendPage()
		return
	}
	rest := asked[2]
	query := e.request.URL.Query()
	byNumber := func(id int) string { return e.URL + "/api/v4/projects/" + strconv.Itoa(id) + rest }
	r, id, found := e.find(unescaped(asked[1]), byNumber)
	size := e.number("per_page", 20, 100)
	file := gitLabFile.FindStringSubmatch(rest)
	switch {
	case !found:
	case rest == "" && len(r.Files) == 0:
		sendJSON(e, project{ID: id})
	case rest == "":
		sendJSON(e, project{id, Branch})
	case rest == "/releases":
		var listed []gitLabRelease
		for _, release := range r.Releases {
			body := strings.ReplaceAll(release.Body, "\n", "\r\n")
			listed = append(listed, gitLabRelease{release.Tag, body, release.Day + "T10:00:00.123Z", release.Draft})
		}
		sendJSON(e, pageOf(e, listed, size, byNumber(id)))
	case rest == "/repository/tree":
		e.gitLabTree(r, size)
	case e.gitLabHistory(r, rest, query, size, byNumber(id)):
	case file != nil:
		e.sendFile(r, query.Get("ref"), unescaped(file[1]))
	default:
		e.notFound()
	}
}

// gitLabTree pages by X-Next-Page alone, as older servers do.
func (e exchange) gitLabTree(r Repository, size int) {
	query := e.request.URL.Query()
	files, _ := r.at(query.Get("ref"))
	listed := entries(files, query.Get("path"), query.Has("recursive"), "blob", "tree")
	if len(listed) == 0 {
		e.notFound()
		return
	}
	if r.Large && query.Get("path") == "" {
		padding := make([]entry, size)
		for i := range padding {
			padding[i] = entry{fmt.Sprintf(".part%d", i), "blob"}
		}
		listed = append(padding, listed...)
	}
	page := pageOf(e, listed, size, "")
	if e.Header().Get("Link") != "" {
		e.Header().Del("Link")
		e.Header().Set("X-Next-Page", strconv.Itoa(e.number("page", 1, 1<<20)+1))
	}
	sendJSON(e, page)
}
