package source

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/origin"
	"changelens/model/internal/web"
)

// PackageRequest asks for the notes of one package in a repository.
type PackageRequest struct {
	// Repository is its address, in any form that manifests use.
	Repository string
	// Name is the package's, by which its folder and its tags are found. Folder is its place in the repository, if known.
	Name, Folder string
	// From and To are the versions whose notes are needed. Without To, releases are always asked for; without From, all of them.
	From, To model.Version
}

// PackageOptions are the options of FetchPackages.
type PackageOptions struct {
	// Progress counts the packages.
	Progress Progress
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

func (r PackageRequest) address() (forge.Address, error) {
	repository := origin.Parse(r.Repository)
	address, ok := forge.Parse(repository.URL)
	if short, isShort := forge.Parse(r.Repository); isShort && forge.HasScheme(r.Repository) {
		address, ok, repository.Folder = short, true, short.Folder
	}
	address.Kind = forge.KindOf(address.Site)
	if !ok || address.Kind == "" {
		return forge.Address{}, ErrNoForge
	}
	folder := origin.Folder(cmp.Or(r.Folder, repository.Folder))
	return forge.Address{Kind: address.Kind, Site: address.Site, Project: address.Project, Folder: folder, Package: r.Name}, nil
}

// FetchPackages downloads or refreshes the notes of packages, and gives the problems of each. Releases are asked for only if
// the changelog lacks To, and only back to From. Packages of one repository share its listing and its pages, and a host
// that sets a rate limit is not asked again.
func (l *Loader) FetchPackages(ctx context.Context, requests []PackageRequest, options PackageOptions) [][]Problem {
	client := l.newClient()
	defer client.Web.Close()
	problems, done := make([][]Problem, len(requests)), 0
	groups := map[string][]int{}
	for i, request := range requests {
		address, _ := request.address()
		groups[address.Repository()] = append(groups[address.Repository()], i)
	}
	// The first asked for come first, since a rate limit may leave the last ones out.
	for _, group := range slices.SortedFunc(maps.Values(groups), slices.Compare) {
		var repository *forge.Repository
		for _, i := range group {
			address, err := requests[i].address()
			if err != nil {
				problems[i] = []Problem{{File: web.WithoutSecret(requests[i].Repository), Err: err}}
			} else {
				if repository == nil {
					repository = client.Open(ctx, address)
				}
				problems[i] = l.fetchPackage(ctx, client, repository, requests[i], address)
			}
			done++
			onlyCounted(options.Progress)(StageFiles, done, len(requests))
		}
	}
	return problems
}

func (l *Loader) fetchPackage(ctx context.Context, client *forge.Client, repository *forge.Repository, request PackageRequest, address forge.Address) []Problem {
	f, err := l.newFetcher(client, Location(address.String()), onlyCounted(nil))
	if err != nil {
		return []Problem{{File: address.String(), Err: err}}
	}
	defer f.staging.close()
	f.wanted = &request
	return f.keep(ctx, f.hosted(ctx, repository, address))
}

func (r PackageRequest) spans(version model.Version) bool {
	return version.Compare(r.From) > 0 && (r.To.Places() == 0 || version.Compare(r.To) <= 0)
}

// isIn reports whether the releases have To, reach back to From, and have notes for all that lie between.
func (r PackageRequest) isIn(releases []*model.Release) bool {
	hasTo := false
	reachesFrom := r.From.Places() == 0
	for _, release := range releases {
		if r.spans(release.Version) && len(release.Notes) == 0 {
			return false
		}
		hasTo = hasTo || release.Version.Compare(r.To) == 0
		reachesFrom = reachesFrom || release.Version.Compare(r.From) <= 0
	}
	return r.To.Places() > 0 && hasTo && reachesFrom
}

// isPassed reports whether later pages can hold nothing between From and To. The versions are in the forge's order, which is
// by time: a late patch of an old line may stand before the first releases of a newer one, so each line must have shown its start.
func (r PackageRequest) isPassed(versions []model.Version) bool {
	if r.From.Places() == 0 || len(versions) == 0 || versions[len(versions)-1].Compare(r.From) > 0 {
		return false
	}
	begun := map[string]bool{r.From.Line(): true}
	for _, version := range versions {
		if version.Number(2) == 0 {
			begun[version.Line()] = true
		}
	}
	needed := slices.DeleteFunc(append(slices.Clone(versions), r.To), func(v model.Version) bool { return v.Places() == 0 || !r.spans(v) })
	return !slices.ContainsFunc(needed, func(version model.Version) bool {
		first := strconv.Itoa(version.Number(0)) + ".0"
		return !begun[version.Line()] || version.Number(0) > r.From.Number(0) && !begun[first]
	})
}

// ownReleases gives the releases that the files tell of the package.
func (f *fetcher) ownReleases(files fileSet) []*model.Release {
	var releases []*model.Release
	for _, file := range files.Files {
		if file.Role == "" {
			releases = append(releases, f.releasesIn(file)...)
		}
	}
	return f.scope(files).ownIn(releases)
}

// ownVersions gives those of the package's releases, in the forge's order.
func (s scope) ownVersions(releases []forge.Release, told []*model.Release) []model.Version {
	tags, _ := tagsOf(releases)
	var versions []model.Version
	for _, tag := range s.ownTags(tags, told) {
		versions = append(versions, tag.Version)
	}
	return versions
}

func (f *fetcher) scope(files fileSet) scope {
	address, _ := forge.Parse(string(f.location))
	return scope{address, files}
}
