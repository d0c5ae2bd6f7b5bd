// Package forge reads the files and releases of repositories on GitHub, GitLab and Gitea.
package forge

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"changelens/model/internal/web"
)

// Kind is the software that a forge runs. Forgejo counts as Gitea.
type Kind string

// The kinds. Their values are stored.
const (
	GitHub Kind = "github"
	GitLab Kind = "gitlab"
	Gitea  Kind = "gitea"
)

// IsKnown reports whether the kind is one of these.
func (k Kind) IsKnown() bool { return providers[k].open != nil }

// headRef stands for the default branch.
const headRef = "HEAD"

// provider is the API of one repository. All that differs between the kinds is behind it.
type provider interface {
	// defaultRef names the default branch.
	defaultRef(ctx context.Context) (string, error)
	// tree lists all files, if one request can.
	tree(ctx context.Context, ref string) (files []string, whole bool, err error)
	// folder lists one folder, by paths from the root.
	folder(ctx context.Context, ref, folder string) (files, folders []string, err error)
	// file gives the requests that may bring a file, which is given as its ref and path.
	file(file string) []web.Request
	// releases gives the address of a page of releases; the first is 1.
	releases(page int) string
}

// pages are what stands between the project and the ref in the addresses of a kind's pages, and before a release's tag.
type pages struct{ tree, file, release string }

var providers = map[Kind]struct {
	pages pages
	// root is where the API lies on a site, and project a repository's place in it.
	root    string
	project func(project string) string
	open    func(api) provider
}{
	GitHub: {pages{"/tree/", "/blob/", "/releases/tag/"}, "/api/v3", inRepos, func(a api) provider { return gitHub{a} }},
	GitLab: {pages{"/-/tree/", "/-/blob/", "/-/releases/"}, "/api/v4", inProjects, func(a api) provider { return gitLab{a} }},
	Gitea:  {pages{"/src/branch/", "/src/branch/", "/releases/tag/"}, "/api/v1", inRepos, func(a api) provider { return gitea{gitHub{a}} }},
}

// The refusals that a user can do something about.
var (
	ErrMayBePrivate = errors.New("it was not found; the name may be wrong, or the repository may be private")
	ErrTokenRefused = errors.New("the token was refused; it may have expired, so renew it or unset it")
)

// Sites replace the addresses of the public forges where they are not empty.
type Sites struct{ GitHubAPI, GitHubRaw, GitLab, Codeberg string }

// Client serves one piece of work. It looks up each site's token once, when it is first needed.
type Client struct {
	Web   *web.Client
	Sites Sites

	mutex   sync.Mutex
	secrets map[string]string
}

// Repository is one repository. It remembers what it has listed, so that a monorepo's packages share the requests.
// Only File may be called from several goroutines.
type Repository struct {
	Address
	api      api
	provider provider

	ref      string
	trees    map[string]*tree
	releases map[string]Page
}

// Open makes no request. The address must have a Kind.
func (c *Client) Open(ctx context.Context, address Address) *Repository {
	a := c.apiOf(ctx, address)
	return &Repository{Address: address, api: a, provider: providers[address.Kind].open(a), trees: map[string]*tree{}, releases: map[string]Page{}}
}

// Probe asks a site which kind of forge has the repository. It gives "" if none does.
func (c *Client) Probe(ctx context.Context, address Address) (Kind, error) {
	for _, address.Kind = range []Kind{GitHub, Gitea, GitLab} {
		if address.Kind != GitLab && strings.Count(address.Project, "/") > 1 {
			continue
		}
		_, err := c.apiOf(ctx, address).defaultBranch(ctx)
		if err == nil || errors.Is(err, ErrTokenRefused) {
			return address.Kind, nil
		}
		if !IsAbsent(err) {
			return "", err
		}
	}
	return "", nil
}

// IsAbsent reports whether the server answered, but has nothing at that address for this client.
func IsAbsent(err error) bool {
	var status web.StatusError
	return errors.As(err, &status) && status < http.StatusInternalServerError || errors.Is(err, ErrMayBePrivate) ||
		errors.Is(err, ErrTokenRefused) || errors.Is(err, web.ErrWebPage) || errors.Is(err, web.ErrRedirect) || errors.Is(err, web.ErrUnexpected)
}

// File gives a file's bytes. It is given as its ref and path, and each way to part them is tried.
func (r *Repository) File(ctx context.Context, file, etag string) (web.Reply, error) {
	var first error
	for _, request := range r.provider.file(file) {
		request.ETag = etag
		reply, err := r.api.client.Get(ctx, request)
		if !IsAbsent(err) {
			return reply, err
		}
		if first == nil {
			first = r.api.explained(err)
		}
	}
	if first == nil {
		return web.Reply{}, errors.New("the address names no file after its branch or tag")
	}
	return web.Reply{}, first
}

// api is where one repository is asked about, and with what.
type api struct {
	client *web.Client
	// project is the repository's address in the API, and raw the one under which files lie by ref and path, if any.
	project, raw    string
	header          http.Header
	token, rawToken web.Token
}

func (a api) request(address string) web.Request {
	return web.Request{URL: address, Header: a.header, Token: a.token}
}

func ask[T any](ctx context.Context, a api, address string, into *T) (web.Reply, error) {
	reply, err := web.JSON(ctx, a.client, a.request(address), into)
	return reply, a.explained(err)
}

func (a api) defaultBranch(ctx context.Context) (string, error) {
	var project struct {
		ID            int64  `json:"id"`
		DefaultBranch string `json:"default_branch"`
	}
	reply, err := ask(ctx, a, a.project, &project)
	if err == nil && project.ID == 0 && project.DefaultBranch == "" {
		return "", web.Unexpected(reply.Body, a.token)
	}
	return project.DefaultBranch, err
}

// explained says what a refusal means on a forge, where what is private is "not found".
func (a api) explained(err error) error {
	unauthorised := errors.Is(err, web.StatusError(http.StatusUnauthorized))
	switch {
	case unauthorised && a.token.IsSet():
		return ErrTokenRefused
	case !unauthorised && !errors.Is(err, web.StatusError(http.StatusNotFound)):
		return err
	case a.token.IsSet():
		return fmt.Errorf("%w and closed to your token", ErrMayBePrivate)
	}
	return fmt.Errorf("%w (then %s)", ErrMayBePrivate, a.token.Remedy)
}

// split is one way to part "release/1.x/docs" into a ref and a path.
type split struct{ ref, path string }

// splits gives the ways, the shortest ref first.
func splits(text string) []split {
	const mostInRef = 4
	var all []split
	parts := strings.Split(text, "/")
	for n := 1; n <= min(len(parts), mostInRef); n++ {
		all = append(all, split{strings.Join(parts[:n], "/"), strings.Join(parts[n:], "/")})
		if parts[0] == headRef {
			break
		}
	}
	return all
}

// fileRequests gives a request for each split that leaves a path.
func fileRequests(file string, request func(split) web.Request) []web.Request {
	var requests []web.Request
	for _, s := range splits(file) {
		if s.path != "" {
			requests = append(requests, request(s))
		}
	}
	return requests
}
