package app

import (
	"changelens/model"
	"changelens/model/source"
)

// OpenTyped opens what a user typed or pasted.
// A comparison's address opens that plan, and a release's shows that release.
func (a *App) OpenTyped(text string) error {
	target, err := a.Loader.Resolve(text)
	if err == nil {
		a.Open(OpenRequest{Source: source.Source{target.Location}, Fetch: FetchAll, target: target})
	}
	return err
}

// openGiven does the same for the locations on a command line, and downloads only what is not kept.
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
