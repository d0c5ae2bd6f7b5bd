package hosting

import (
	"context"
	"fmt"
	"net/url"

	"changelens/model/internal/web"
)

func inProjects(project string) string { return "/projects/" + url.PathEscape(project) }

type gitLab struct{ *api }

func (g gitLab) defaultRef(ctx context.Context) (string, error) { return g.defaultBranch(ctx) }

func (g gitLab) listing(ref string) string {
	return g.project + "/repository/tree?per_page=100&ref=" + url.QueryEscape(ref)
}

// tree takes one page only: at 100 entries a page, a large repository is cheaper to walk by folder.
func (g gitLab) tree(ctx context.Context, ref string) ([]string, bool, error) {
	var entries []entry
	reply, err := ask(ctx, g.api, g.listing(ref)+"&recursive=true", &entries)
	files, _ := sorted(entries)
	return files, reply.Next() == "", err
}

func (g gitLab) folder(ctx context.Context, ref, folder string) (files, folders []string, err error) {
	const mostPages = 50
	var entries []entry
	next := g.listing(ref) + "&path=" + url.QueryEscape(folder)
	for page := 0; next != ""; page++ {
		if page == mostPages {
			return nil, nil, fmt.Errorf("the folder %q has more than the limit of %d entries", folder, mostPages*100)
		}
		var more []entry
		reply, err := ask(ctx, g.api, next, &more)
		if err != nil {
			return nil, nil, err
		}
		entries = append(entries, more...)
		next = reply.Next()
	}
	files, folders = sorted(entries)
	return files, folders, nil
}

func (g gitLab) file(file string) []web.Request {
	return append(fileRequests(file, func(s split) web.Request {
		address := g.project + "/repository/files/" + url.PathEscape(s.path)
		return g.request(address + "/raw?ref=" + url.QueryEscape(s.ref))
	}), web.Request{URL: g.raw + escapePath(file)})
}

func (g gitLab) releases(at pagePlace) string {
	return fmt.Sprintf("%s/releases?per_page=%d&page=%d", g.project, at.size, at.number)
}

func (gitLab) pageSizes() []int { return []int{100} }

func (gitLab) fileAtLimit(string) []web.Request { return nil }

func (g gitLab) tags() string { return g.project + "/repository/tags?per_page=100" }

func (g gitLab) comparison(base, head string, _ int) string {
	return g.project + "/repository/compare?" + url.Values{"from": {base}, "to": {head}}.Encode()
}

func (g gitLab) commitsIn(head, folder string) string {
	query := url.Values{"ref_name": {head}, "path": {folder}, "per_page": {"100"}}
	return g.project + "/repository/commits?" + query.Encode()
}
