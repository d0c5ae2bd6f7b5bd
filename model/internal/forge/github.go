package forge

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"changelens/model/internal/web"
)

func inRepos(project string) string { return "/repos/" + project }

type gitHub struct{ api }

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
	case errors.Is(err, web.StatusError(http.StatusConflict)): // it has no commit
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

func (g gitHub) file(file string) []web.Request {
	if g.raw == "" {
		return fileRequests(file, func(s split) web.Request {
			request := g.request(g.contents(s.ref, s.path))
			request.Header = g.header.Clone()
			request.Header.Set("Accept", "application/vnd.github.raw")
			return request
		})
	}
	requests := []web.Request{{URL: g.raw + escapePath(file), Token: g.rawToken}}
	if g.rawToken.IsSet() { // with a stale token even public files are "not found"
		requests = append(requests, web.Request{URL: requests[0].URL})
	}
	return requests
}

func (g gitHub) releases(page int) string {
	return g.project + "/releases?per_page=100&page=" + strconv.Itoa(page)
}
