package upgrade

import (
	"slices"
	"strconv"
)

// gapCaution names what must lie between the two and is not loaded, apart from the Missing lines.
func (p *Plan) gapCaution() string {
	from, to := p.From.Version, p.To.Version
	if from.Places() == 0 || to.Places() == 0 || from.IsDate() || to.IsDate() {
		return ""
	}
	majors, opened := map[int]bool{}, map[string]bool{}
	var lines []string
	for _, release := range slices.Backward(p.library.Releases) {
		if release.Package != p.To.Package || release.Version.Places() == 0 {
			continue
		}
		version, line := release.Version, release.Line()
		majors[version.Number(0)] = true
		if version.Compare(from) > 0 && version.Compare(to) <= 0 && line != p.From.Line() && !slices.Contains(lines[max(0, len(lines)-1):], line) {
			lines = append(lines, line)
		}
		opened[line] = opened[line] || version.Number(2) == 0 && (!version.IsPrerelease() || release == p.To)
	}
	var gaps []string
	// Projects that go from 4 to 2024 have changed their numbering.
	const mostMajors = 10
	for major := from.Number(0) + 1; major < to.Number(0) && to.Number(0)-from.Number(0) <= mostMajors; major++ {
		if !majors[major] {
			gaps = append(gaps, strconv.Itoa(major)+".x")
		}
	}
	for _, line := range lines {
		if p.library.Branched && !opened[line] {
			gaps = append(gaps, line+".0")
		}
	}
	if len(gaps) == 0 {
		return ""
	}
	return "No notes are loaded for " + some(gaps) + ", so whatever came there is not in this plan."
}

// missingLines can tell only in a project with release branches; others skip numbers freely.
func (p *Plan) missingLines() []string {
	from, to := p.From.Version, p.To.Version
	if !p.library.Branched || to.Places() == 0 || to.IsDate() {
		return nil
	}
	loaded := map[string]bool{}
	for _, release := range p.library.Releases {
		loaded[release.Version.Line()] = true
	}
	minor := from.Number(1) + 1
	if from.Number(0) != to.Number(0) {
		minor = 0
	}
	const mostLines = 100
	var missing []string
	for ; minor < to.Number(1) && len(missing) < mostLines; minor++ {
		if line := strconv.Itoa(to.Number(0)) + "." + strconv.Itoa(minor); !loaded[line] {
			missing = append(missing, line)
		}
	}
	return missing
}
