// Package hosting reads the files, releases and commits of repositories on GitHub, GitLab and Gitea.
package hosting

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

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
	// fileAtLimit gives other requests, for when those meet a rate limit that the API does not share.
	fileAtLimit(file string) []web.Request
	// releases gives the address of a page of releases.
	releases(at pagePlace) string
	// pageSizes are those to try, the largest first. Each divides the one before.
	pageSizes() []int
	// tags gives the address of the first page of tags.
	tags() string
	// comparison gives the address of a page of the commits that head has and base lacks.
	comparison(base, head string, page int) string
	// commitsIn gives the address of the first page of the commits that change a folder, newest first.
	commitsIn(head, folder string) string
}

// pages are what follows the project in the addresses of a kind's pages, up to any ref or tag.
type pages struct{ tree, file, release, tags string }

// software is a kind of forge.
type software struct {
	pages pages
	// root is where the API lies on a site, and project a repository's place in it.
	root    string
	project func(project string) string
	open    func(*api) provider
}

var providers = map[Kind]software{
	GitHub: {
		pages:   pages{tree: "/tree/", file: "/blob/", release: "/releases/tag/", tags: "/tags"},
		root:    "/api/v3",
		project: inRepos,
		open:    func(a *api) provider { return gitHub{a} },
	},
	GitLab: {
		pages:   pages{tree: "/-/tree/", file: "/-/blob/", release: "/-/releases/", tags: "/-/tags"},
		root:    "/api/v4",
		project: inProjects,
		open:    func(a *api) provider { return gitLab{a} },
	},
	Gitea: {
		pages:   pages{tree: "/src/branch/", file: "/src/branch/", release: "/releases/tag/", tags: "/tags"},
		root:    "/api/v1",
		project: inRepos,
		open:    func(a *api) provider { return gitea{gitHub{a}} },
	},
}

// The refusals that a user can do something about.
var (
	ErrMayBePrivate = errors.New("it was not found; the name may be wrong, or the repository may be private")
	ErrTokenRefused = errors.New("the token was refused; it may have expired, so renew it or unset it")
	ErrTokenBarred  = errors.New("its organisation refuses your token; " + barredRemedy)
)

// Sites replace the addresses of the public forges where they are not empty.
type Sites struct{ GitHubAPI, GitHubRaw, GitLab, Codeberg string }

// Client serves one piece of work. It looks up each site's token once, when it is first needed.
type Client struct {
	Web   *web.Client
	Sites Sites

	mutex   sync.Mutex
	secrets map[string]string
	// barred has the API addresses of the repositories that have refused the token, and answered without it.
	barred sync.Map
	// versionEnded is set once GitHub has refused the version of its API that is asked for.
	versionEnded atomic.Bool
}

// Repository is one repository. It remembers what it has listed, so that a monorepo's packages share the requests.
// Only File may be called from several goroutines.
type Repository struct {
	Address
	api      *api
	provider provider

	ref      string
	trees    map[string]*tree
	releases releasePages
	tags     tagPages
}

// Open makes no request. The address must have a Kind.
func (c *Client) Open(ctx context.Context, address Address) *Repository {
	a := c.apiOf(ctx, address)
	return &Repository{
		Address:  address,
		api:      a,
		provider: providers[address.Kind].open(a),
		trees:    map[string]*tree{},
		releases: newReleasePages(),
	}
}

// Probe asks a site which kind of forge has the repository. It gives "" if none does.
func (c *Client) Probe(ctx context.Context, address Address) (Kind, error) {
	for _, address.Kind = range []Kind{GitHub, Gitea, GitLab} {
		if address.Kind != GitLab && strings.Count(address.Project, "/") > 1 {
			continue
		}
		_, err := c.apiOf(ctx, address).defaultBranch(ctx)
		if err == nil || errors.Is(err, ErrTokenRefused) || errors.Is(err, ErrTokenBarred) {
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
	if status, ok := errors.AsType[web.StatusError](err); ok {
		return status < http.StatusInternalServerError
	}
	answers := []error{ErrMayBePrivate, ErrTokenRefused, web.ErrWebPage, web.ErrRedirect, web.ErrUnexpected}
	return slices.ContainsFunc(answers, func(answer error) bool { return errors.Is(err, answer) })
}

// File gives a file's bytes. It is given as its ref and path, and each way to part them is tried.
func (r *Repository) File(ctx context.Context, file, etag string) (web.Reply, error) {
	reply, err := r.firstFound(ctx, r.provider.file(file), etag)
	if others := r.provider.fileAtLimit(file); web.IsRateLimit(err) && len(others) > 0 {
		return r.firstFound(ctx, others, etag)
	}
	return reply, err
}

func (r *Repository) firstFound(ctx context.Context, requests []web.Request, etag string) (web.Reply, error) {
	if len(requests) == 0 {
		return web.Reply{}, errors.New("the address names no file after its branch or tag")
	}
	var first error
	for _, request := range requests {
		request.ETag = etag
		reply, err := r.api.get(ctx, request)
		if !IsAbsent(err) {
			return reply, err
		}
		first = cmp.Or(first, r.api.explained(err))
	}
	return web.Reply{}, first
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
