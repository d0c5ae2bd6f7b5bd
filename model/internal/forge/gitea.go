package forge

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"changelens/model/internal/web"
)

// gitea lists files as GitHub does.
type gitea struct{ gitHub }

func (g gitea) defaultRef(ctx context.Context) (string, error) { return g.defaultBranch(ctx) }

func (g gitea) tree(ctx context.Context, ref string) ([]string, bool, error) {
	files, whole, err := g.gitHub.tree(ctx, ref)
	if errors.Is(err, web.StatusError(http.StatusBadRequest)) { // there is no such ref
		err = g.explained(web.StatusError(http.StatusNotFound))
	}
	return files, whole, err
}

func (g gitea) file(file string) []web.Request {
	return append(fileRequests(file, func(s split) web.Request {
		return g.request(g.project + "/raw/" + escapePath(s.path) + "?ref=" + url.QueryEscape(s.ref))
	}), web.Request{URL: g.raw + escapePath(file)})
}

func (g gitea) releases(page int) string {
	return g.project + "/releases?limit=50&page=" + strconv.Itoa(page)
}
