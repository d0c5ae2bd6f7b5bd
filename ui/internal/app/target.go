package app

import (
	"context"
	"path/filepath"
	"slices"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/source"
)

// OpenTyped opens what a user typed or pasted.
// A comparison's address opens that plan, a release's shows that release, and a lock file is reviewed.
func (a *App) OpenTyped(text string) error {
	target, err := a.Loader.Resolve(text)
	if err != nil {
		return err
	}
	typed := source.Source{target.Location}
	if route, isBump := ReviewOf(typed); isBump {
		a.events.Go(route)
	} else {
		a.Open(OpenRequest{Source: typed, Fetch: FetchAll, target: target})
	}
	return nil
}

// ReviewOf gives the route for a lock file, or for an old and a new one. Those are no changelogs.
func ReviewOf(given source.Source) (route Route, isBump bool) {
	var paths []string
	for _, location := range given {
		path, err := filepath.Abs(string(location))
		if err != nil || !location.IsLocal() {
			return Route{}, false
		}
		paths = append(paths, path)
	}
	return Route{Screen: Dependencies, Paths: paths}, len(paths) <= 2 && slices.ContainsFunc(paths, review.IsLockFile)
}

// isOnlyCheckout waits for git.
func isOnlyCheckout(ctx context.Context, p *Project) bool {
	hasNoChangelog := p.IsEmpty() && len(p.Packages) == 0
	isOnePath := len(p.Source) == 1 && p.Source[0].IsLocal()
	return hasNoChangelog && isOnePath && review.IsCheckout(ctx, string(p.Source[0]))
}

// reviewInstead shows the dependencies of a checkout that has nothing else to show.
func (a *App) reviewInstead(p *Project) {
	a.CancelOpen()
	a.forgetNotices(aboutSource)
	if a.project.Source == nil {
		a.Begin(nil, "") // for the other screens
	}
	a.events.Go(Route{Screen: Dependencies, Paths: []string{string(p.Source[0])}})
	a.events.Confirm(p.Name() + " has no changelog, so its dependencies are shown")
}

// openGiven opens the locations on a command line as if they were typed, but downloads only what is not kept.
func (a *App) openGiven(given source.Source, repository string) {
	o := OpenRequest{Source: given, Repository: repository}
	if len(given) == 1 && given[0].IsRemote() {
		if target, err := a.Loader.Resolve(string(given[0])); err == nil {
			o.target = target
		}
	}
	a.Open(o)
}

// routeTo gives nil for an address that names only a project.
func routeTo(target source.Target, library *model.Library) *Route {
	switch {
	case target.Compares:
		from := target.NameIn(library, target.From)
		return &Route{Screen: Upgrade, From: from, To: target.NameIn(library, target.To)}
	case target.Version != "":
		return new(Route{Screen: Browse}.WithText("version:" + target.NameIn(library, target.Version)))
	}
	return nil
}
