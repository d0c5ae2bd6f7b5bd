package hosting

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"changelens/model/internal/web"
)

// gitea lists files as GitHub does.
type gitea struct{ gitHub }

func (g gitea) defaultRef(ctx context.Context) (string, error) { return g.defaultBranch(ctx) }

func (g gitea) tree(ctx context.Context, ref string) ([]string, bool, error) {
	files, whole, err := g.gitHub.tree(ctx, ref)
	if web.HasStatus(err, http.StatusBadRequest) { // there is no such ref
		err = g.explained(web.StatusError(http.StatusNotFound))
	}
	return files, whole, err
}

func (g gitea) file(file string) []web.Request {
	return append(fileRequests(file, func(s split) web.Request {
		return g.request(g.project + "/raw/" + escapePath(s.path) + "?ref=" + url.QueryEscape(s.ref))
	}), web.Request{URL: g.raw + escapePath(file)})
}

func (g gitea) releases(at pagePlace) string {
	return fmt.Sprintf("%s/releases?limit=%d&page=%d", g.project, at.size, at.number)
}

func (gitea) pageSizes() []int { return []int{50} }

func (gitea) fileAtLimit(string) []web.Request { return nil }

func (g gitea) tags() string { return g.project + "/tags?limit=50" }

// withoutDetails spares Gitea the work of looking into each commit.
const withoutDetails = "stat=false&files=false&verification=false"

func (g gitea) comparison(base, head string, page int) string {
	refs := escapePath(base) + "..." + escapePath(head)
	return fmt.Sprintf("%s/compare/%s?%s&page=%d", g.project, refs, withoutDetails, page)
}

func (g gitea) commitsIn(head, folder string) string {
	query := url.Values{"sha": {head}, "path": {folder}, "limit": {"50"}}
	return g.project + "/commits?" + query.Encode() + "&" + withoutDetails
}
