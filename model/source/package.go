package source

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/origin"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
)

// ErrNoForge is a package's repository on a host that is not known to be a forge.
var ErrNoForge = reading.NewAbsence("its repository is not on GitHub, GitLab or Codeberg, " +
	"nor on a host that GH_HOST, GITLAB_HOST or GITEA_HOST names")

// PackageRequest asks for the notes of one package in a repository.
type PackageRequest struct {
	// Repository is its address, in any form that manifests use.
	Repository string
	// Name is the package's, by which its folder and its tags are found.
	Name string
	// Folder is its place in the repository, if that is known.
	Folder string
	// From and To are the versions whose notes are needed.
	// Without To, releases are always asked for; without From, all of them are.
	From, To model.Version
}

// Location gives the place that FetchPackages keeps the package in. Load opens it as a project of that package alone.
// The error is ErrNoForge: an address from a package's metadata is a stranger's word, so no unknown host is asked.
func (r PackageRequest) Location() (Location, error) {
	address, err := r.address()
	if err != nil {
		return "", err
	}
	return Location(address.String()), nil
}

func (r PackageRequest) address() (hosting.Address, error) {
	repository := origin.Parse(r.Repository)
	found, ok := hosting.Parse(repository.URL)
	if hosting.HasScheme(r.Repository) {
		found, ok = hosting.Parse(r.Repository)
		repository.Folder = found.Folder
	}
	kind := hosting.KindOf(found.Site)
	if !ok || kind == "" {
		return hosting.Address{}, ErrNoForge
	}
	folder := origin.Folder(cmp.Or(r.Folder, repository.Folder))
	return hosting.Address{Kind: kind, Site: found.Site, Project: found.Project, Folder: folder, Package: r.Name}, nil
}

// FetchPackages downloads or refreshes the notes of packages, and gives the problems of each. Releases are asked for
// only if the changelog does not tell the move, and commits only if those do not either. Packages of one repository
// share its requests, and a host that sets a rate limit is not asked again. progress counts packages, and may be nil.
func (l *Loader) FetchPackages(ctx context.Context, requests []PackageRequest, progress Progress) [][]Problem {
	session := l.newSession()
	defer session.Client.Web.Close()
	problems := make([][]Problem, len(requests))
	for done, i := range byRepository(requests) {
		problems[i] = fetchPackage(ctx, session, requests[i])
		if progress != nil {
			progress(done+1, len(requests))
		}
	}
	return problems
}

// byRepository orders the requests so that those of one repository follow each other.
// The first asked for come first, since a rate limit may leave the last ones out.
func byRepository(requests []PackageRequest) []int {
	groups := map[string][]int{}
	for i, request := range requests {
		address, _ := request.address()
		groups[address.Repository()] = append(groups[address.Repository()], i)
	}
	return slices.Concat(slices.SortedFunc(maps.Values(groups), slices.Compare)...)
}

func fetchPackage(ctx context.Context, session *download.Session, request PackageRequest) []Problem {
	location, err := request.Location()
	if err != nil {
		return []Problem{{File: web.WithoutSecret(request.Repository), Err: err}}
	}
	move := Move{From: request.From, To: request.To}
	return fetch(ctx, session, fetching{location: location, move: move, onlyMove: true})
}
