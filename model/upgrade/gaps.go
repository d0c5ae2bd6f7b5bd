package upgrade

import (
	"fmt"
	"slices"
	"strconv"

	"changelens/model"
)

// gapCaution names what must lie between the two and is not loaded, apart from the Missing lines.
func (p *Plan) gapCaution() string {
	if !isNumbered(p.From.Version) || !isNumbered(p.To.Version) {
		return ""
	}
	var own []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		if release.Package == p.To.Package && release.Version.Places() > 0 {
			own = append(own, release)
		}
	}
	gaps := p.missingMajors(own)
	if p.library.Branched {
		gaps = append(gaps, p.missingOpenings(own)...)
	}
	if len(gaps) == 0 {
		return ""
	}
	return "No notes are loaded for " + some(gaps) + ", so whatever came there is not in this plan."
}

func isNumbered(version model.Version) bool { return version.Places() > 0 && !version.IsDate() }

func (p *Plan) missingMajors(own []*model.Release) []string {
	// Projects that go from 4 to 2024 have changed their numbering.
	const mostMajors = 10
	from := p.From.Version.Number(0)
	to := p.To.Version.Number(0)
	var missing []string
	for major := from + 1; major < to && to-from <= mostMajors; major++ {
		if !slices.ContainsFunc(own, func(release *model.Release) bool { return release.Version.Number(0) == major }) {
			missing = append(missing, strconv.Itoa(major)+".x")
		}
	}
	return missing
}

// missingOpenings gives the x.y.0 of each line that is passed, and has only its patches loaded.
func (p *Plan) missingOpenings(own []*model.Release) []string {
	opened := lineSet{p.From.Line(): true}
	for _, release := range own {
		if release.Version.Number(2) == 0 && (!release.Version.IsPrerelease() || release == p.To) {
			opened[release.Line()] = true
		}
	}
	var missing []string
	for _, release := range own {
		isPassed := release.Version.Compare(p.From.Version) > 0 && release.Version.Compare(p.To.Version) <= 0
		if line := release.Line(); isPassed && !opened[line] {
			missing = append(missing, line+".0")
			opened[line] = true
		}
	}
	return missing
}

// missingLines can tell only in a project with release branches; others skip numbers freely.
func (p *Plan) missingLines() []string {
	const mostLines = 100
	to := p.To.Version
	if !p.library.Branched || !isNumbered(to) {
		return nil
	}
	loaded := lineSet{}
	for _, release := range p.library.Releases {
		loaded[release.Version.Line()] = true
	}
	minor := 0
	if p.From.Version.Number(0) == to.Number(0) {
		minor = p.From.Version.Number(1) + 1
	}
	var missing []string
	for ; minor < to.Number(1) && len(missing) < mostLines; minor++ {
		if line := fmt.Sprintf("%d.%d", to.Number(0), minor); !loaded[line] {
			missing = append(missing, line)
		}
	}
	return missing
}
