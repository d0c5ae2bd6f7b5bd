package guide

import (
	"fmt"

	"changelens/model"
)

// Releases gives an empty release for each step that the guide names, for a project that lists none of its own.
func (g *Guide) Releases() []*model.Release {
	var releases []*model.Release
	seen := map[string]bool{}
	for _, topic := range g.topics() {
		version, ok := topic.step.reached()
		if ok && !seen[version.Canonical()] {
			seen[version.Canonical()] = true
			releases = append(releases, &model.Release{Version: version, Origin: model.FromGuide, File: new(g.file)})
		}
	}
	return releases
}

// reached takes the step from 1.x to lead to 2.0, and that from 1.4 to 1.5.
func (s step) reached() (model.Version, bool) {
	named, ok := model.ParseVersion(s.version)
	switch {
	case !ok || !s.leaves:
		return named, ok
	case named.Places() == 1:
		return model.ParseVersion(fmt.Sprintf("%d.0", named.Number(0)+1))
	}
	return model.ParseVersion(fmt.Sprintf("%d.%d", named.Number(0), named.Number(1)+1))
}
