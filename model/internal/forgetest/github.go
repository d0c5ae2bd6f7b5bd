package forgetest

import (
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
)

var (
	gitHubAPI = regexp.MustCompile(`^/api/v3/(?:repos/([^/]+/[^/]+)|repositories/(\d+))(/.*)?$`)
	gitHubRaw = regexp.MustCompile(`^/raw/([^/]+/[^/]+)/(?:refs/heads/)?(.+)$`)
)

// gitHubRelease is also Gitea's.
type gitHubRelease struct {
	Tag       string  `json:"tag_name"`
	Body      *string `json:"body"`
	Draft     bool    `json:"draft"`
	Created   string  `json:"created_at"`
	Published *string `json:"published_at"`
}

func gitHubReleases(releases []Release, clock string) []gitHubRelease {
	var listed []gitHubRelease
	for _, r := range releases {
		release := gitHubRelease{Tag: r.Tag, Draft: r.Draft, Created: "2001-01-01T00:00:00Z"}
		if r.Body != "" {
			release.Body = new(strings.ReplaceAll(r.Body, "\n", "\r\n"))
		}
		if r.Day != "" && !r.Draft {
			release.Published = new(r.Day + clock)
		}
		listed = append(listed, release)
	}
	return listed
}

type project struct {
	ID     int    `json:"id"`
	Branch string `json:"default_branch"`
}

func (e exchange) gitHub() {
	if raw := gitHubRaw.FindStringSubmatch(e.request.URL.Path); raw != nil {
		e.sendRaw(raw[1], raw[2])
		return
	}
	asked := gitHubAPI.FindStringSubmatch(e.request.URL.Path)
	if asked == nil {
		e.sendPage()
		return
	}
	byNumber := func(id int) string { return e.URL + "/api/v3/repositories/" + strconv.Itoa(id) + asked[3] }
	r, id, found := e.find(asked[1]+asked[2], byNumber)
	size := e.number("per_page", 30, 100)
	rest := asked[3]
	switch {
	case !found:
	case rest == "":
		sendJSON(e, project{id, Branch})
	case rest == "/releases" && (e.number("page", 1, 1<<20)-1)*size >= 1000:
		e.refuse(http.StatusUnprocessableEntity, "Only the first 1000 results are available.")
	case rest == "/releases":
		sendJSON(e, pageOf(e, gitHubReleases(r.Releases, "T10:00:00Z"), size, byNumber(id)))
	case e.gitHubHistory(r, rest, size, byNumber(id)):
	case strings.HasPrefix(rest, "/git/trees/") && len(r.Files) == 0:
		e.refuse(http.StatusConflict, "Git Repository is empty.")
	default:
		e.gitHubFiles(r, rest, http.StatusNotFound)
	}
}

// gitHubFiles answers for trees and contents. The forges differ in the status for a tree that is not there.
func (e exchange) gitHubFiles(r Repository, rest string, noTree int) {
	if ref, isTree := strings.CutPrefix(rest, "/git/trees/"); isTree {
		files, found := r.at(ref)
		if !found {
			e.refuse(noTree, "No such tree")
			return
		}
		tree := entries(files, "", e.request.URL.Query().Has("recursive"), "blob", "tree")
		if r.Large {
			tree = tree[:min(1, len(tree))]
		}
		sendJSON(e, struct {
			Tree      []entry `json:"tree"`
			Truncated bool    `json:"truncated"`
		}{tree, r.Large})
		return
	}
	name, isContents := strings.CutPrefix(rest, "/contents")
	name = strings.Trim(name, "/")
	ref := e.request.URL.Query().Get("ref")
	files, _ := r.at(ref)
	if target, isLink := strings.CutPrefix(files[name], linkMark); isLink {
		name = path.Join(path.Dir(name), target)
	}
	listed := entries(files, name, false, "file", "dir")
	switch {
	case isContents && len(listed) > 0:
		sendJSON(e, listed)
	case isContents && strings.Contains(e.request.Header.Get("Accept"), "raw"):
		e.sendFile(r, ref, name)
	default:
		e.notFound()
	}
}
