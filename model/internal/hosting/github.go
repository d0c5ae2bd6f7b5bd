package hosting

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"changelens/model/internal/web"
)

func inRepos(project string) string { return "/repos/" + project }

type gitHub struct{ *api }

// defaultRef asks nothing: GitHub takes HEAD everywhere, and allows only 60 requests an hour without a token.
func (gitHub) defaultRef(context.Context) (string, error) { return headRef, nil }

// entry is a file or a folder, in any kind's listing.
type entry struct{ Path, Type string }

func sorted(entries []entry) (files, folders []string) {
	for _, e := range entries {
		switch e.Type {
		case "blob", "file", "symlink":
			files = append(files, e.Path)
		case "tree", "dir":
			folders = append(folders, e.Path)
		}
	}
	return files, folders
}

func (g gitHub) tree(ctx context.Context, ref string) ([]string, bool, error) {
	var listing struct {
		Tree      []entry
		Truncated *bool
	}
	reply, err := ask(ctx, g.api, g.project+"/git/trees/"+url.PathEscape(ref)+"?recursive=1", &listing)
	switch {
	case web.HasStatus(err, http.StatusConflict): // it has no commit
		return nil, true, nil
	case err != nil:
		return nil, false, err
	case listing.Tree == nil && listing.Truncated == nil:
		return nil, false, web.Unexpected(reply.Body, g.token)
	}
	files, _ := sorted(listing.Tree)
	return files, listing.Truncated == nil || !*listing.Truncated, nil
}

func (g gitHub) contents(ref, path string) string {
	address := g.project + "/contents"
	if path != "" {
		address += "/" + escapePath(path)
	}
	if ref != headRef {
		address += "?ref=" + url.QueryEscape(ref)
	}
	return address
}

func (g gitHub) folder(ctx context.Context, ref, folder string) (files, folders []string, err error) {
	var entries []entry
	_, err = ask(ctx, g.api, g.contents(ref, folder), &entries)
	files, folders = sorted(entries)
	return files, folders, err
}

func (g gitHub) fileFromAPI(file string) []web.Request {
	return fileRequests(file, func(s split) web.Request {
		request := g.request(g.contents(s.ref, s.path))
		request.Header = g.header.Clone()
		request.Header.Set("Accept", "application/vnd.github.raw")
		return request
	})
}

// fileAtLimit turns from the raw host to the API, but only with a token: without one it allows too few requests.
func (g gitHub) fileAtLimit(file string) []web.Request {
	if g.raw == "" || !g.token.IsSet() {
		return nil
	}
	return g.fileFromAPI(file)
}

func (g gitHub) file(file string) []web.Request {
	if g.raw == "" {
		return g.fileFromAPI(file)
	}
	requests := []web.Request{{URL: g.raw + escapePath(file), Token: g.rawToken}}
	if g.rawToken.IsSet() { // with a stale token even public files are "not found"
		requests = append(requests, web.Request{URL: requests[0].URL})
	}
	return requests
}

func (g gitHub) releases(at pagePlace) string {
	return fmt.Sprintf("%s/releases?per_page=%d&page=%d", g.project, at.size, at.number)
}

// pageSizes go down to one, since a page of releases with many assets can time out even at 30.
func (gitHub) pageSizes() []int { return []int{100, 25, 5, 1} }

func (g gitHub) tags() string { return g.project + "/tags?per_page=100" }

// comparison always names a page: without one, GitHub gives only the newest 250 commits.
func (g gitHub) comparison(base, head string, page int) string {
	return fmt.Sprintf("%s/compare/%s...%s?per_page=100&page=%d", g.project, escapePath(base), escapePath(head), page)
}

func (g gitHub) commitsIn(head, folder string) string {
	return g.project + "/commits?" + url.Values{"sha": {head}, "path": {folder}, "per_page": {"100"}}.Encode()
}
