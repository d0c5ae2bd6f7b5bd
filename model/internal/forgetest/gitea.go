package forgetest

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
)

var (
	giteaAPI = regexp.MustCompile(`^/api/v1/repos/([^/]+/[^/]+)(/.*)?$`)
	giteaRaw = regexp.MustCompile(`^/([^/]+/[^/]+)/raw/branch/(.+)$`)
)

func (e exchange) gitea() {
	asked := giteaAPI.FindStringSubmatch(e.request.URL.Path)
	if raw := giteaRaw.FindStringSubmatch(e.request.URL.Path); raw != nil && asked == nil {
		e.sendRaw(raw[1], raw[2])
		return
	}
	if asked == nil {
		e.sendPage()
		return
	}
	rest := asked[2]
	byName := func(id int) string { return e.URL + "/api/v1/repos/" + e.names[id-1] + rest }
	r, id, found := e.find(asked[1], byName)
	switch {
	case !found:
	case rest == "" && len(r.Files) == 0:
		sendJSON(e, project{ID: id})
	case rest == "":
		sendJSON(e, project{id, Branch})
	case rest == "/releases":
		// Its administrator has set the largest page below the usual 50, which the client is not told.
		e.Header().Set("X-Total-Count", strconv.Itoa(len(r.Releases)))
		sendJSON(e, pageOf(e, gitHubReleases(r.Releases, "T00:30:00+02:00"), e.number("limit", 30, 40), byName(id)))
	case e.gitHubHistory(r, rest, e.number("limit", 30, 40), byName(id)):
	case strings.HasPrefix(rest, "/raw/"):
		e.sendFile(r, e.request.URL.Query().Get("ref"), strings.TrimPrefix(rest, "/raw/"))
	default:
		e.gitHubFiles(r, rest, http.StatusBadRequest)
	}
}
