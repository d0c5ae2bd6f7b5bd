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
	own := p.ownReleases()
	gaps := p.missingMajors(own)
	if p.library.Branched {
		gaps = append(gaps, p.missingOpenings(own)...)
	}
	if len(gaps) == 0 {
		return ""
	}
	return "No notes are loaded for " + some(gaps) + ", so whatever came there is not in this plan."
}

// ownReleases are the numbered ones of the target's package, oldest first.
func (p *Plan) ownReleases() []*model.Release {
	var own []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		if release.Package == p.To.Package && isNumbered(release.Version) {
			own = append(own, release)
		}
	}
	return own
}

func skippedCaution(skipped []string) string {
	if len(skipped) == 0 {
		return ""
	}
	return "The notes skip " + some(skipped) + ": if there were such releases, their changes are missing."
}

// skipped names what each two neighbours among the releases leave room for. Majors are left to missingMajors.
func (p *Plan) skipped(between func(lower, higher model.Version) string) []string {
	if p.library.Branched || !isNumbered(p.From.Version) {
		return nil
	}
	var skipped []string
	previous := p.From.Version
	for i, release := range p.ownReleases() {
		if release.Version.Compare(p.From.Version) <= 0 || release.Version.Compare(p.To.Version) > 0 {
			continue
		}
		// What lies before the oldest release has a caution of its own.
		if gap := between(previous, release.Version); gap != "" && i > 0 && !isNumberedByYear(release) {
			skipped = append(skipped, gap)
		}
		previous = release.Version
	}
	return skipped
}

// linesBetween names the minor versions, or the first release of one, that two neighbours leave room for.
func linesBetween(lower, higher model.Version) string {
	major := higher.Number(0)
	first, last := 0, higher.Number(1)-1
	if major == lower.Number(0) {
		first = lower.Number(1) + 1
	}
	if first > last && !higher.SharesLine(lower) && higher.Number(2) > 0 {
		return higher.Line() + ".0"
	}
	return numbersFrom(strconv.Itoa(major), first, last)
}

func patchesBetween(lower, higher model.Version) string {
	if !higher.SharesLine(lower) {
		return ""
	}
	return numbersFrom(higher.Line(), lower.Number(2)+1, higher.Number(2)-1)
}

// numbersFrom gives "1.2 to 1.4", "1.2" or "".
func numbersFrom(lead string, first, last int) string {
	switch {
	case first < last:
		return fmt.Sprintf("%s.%d to %s.%d", lead, first, lead, last)
	case first == last:
		return fmt.Sprintf("%s.%d", lead, first)
	}
	return ""
}

// isNumberedByYear holds for 2024.3, and for a 24.3 that came out in March 2024. Such projects skip months.
func isNumberedByYear(release *model.Release) bool {
	version, day := release.Version, release.Date
	isYearAndMonth := version.Number(0) == day.Year()-2000 && version.Number(1) == int(day.Month())
	return isYearAndMonth || version.IsOfCalendar()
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
