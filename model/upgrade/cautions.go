package upgrade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
)

// cautions gives what the plan cannot tell, the gravest first. Unsure are From's changes that To may lack.
func (p *Plan) cautions(unsure []*model.Note, unknownModules []string) model.Cautions {
	var gained []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		if p.gains(release) {
			gained = append(gained, release)
		}
	}
	var cautions model.Cautions
	for _, warning := range p.doubtWarnings() {
		cautions = append(cautions, warning.cause.Caution(warning.sentences())...)
	}
	return slices.Concat(
		cautions,
		model.TargetUnfit.Caution(p.pendingCaution()),
		model.NotesMissing.Caution(p.gapCaution()),
		model.NotesUnclear.Caution(p.unsureCaution(unsure), p.passedOverCaution()),
		model.NotesMissing.Caution(emptyCaution(gained)),
		model.NotesUnclear.Caution(p.staleCaution(), p.labelsCaution(gained), p.modulesCaution(unknownModules)),
		model.NotesUnclear.Caution(p.readingCautions(gained)...),
	)
}

func (p *Plan) pendingCaution() string {
	if !p.To.Pending {
		return ""
	}
	return "Your target, " + p.To.Label() + ", is not out yet, so its notes may change."
}

func (p *Plan) unsureCaution(unsure []*model.Note) string {
	if len(unsure) == 0 {
		return ""
	}
	var releases []*model.Release
	security := 0
	for _, note := range unsure {
		releases = append(releases, note.Release)
		if note.Change.Kinds().Has(model.Security) {
			security++
		}
	}
	slices.SortFunc(releases, func(a, b *model.Release) int { return b.Rank() - a.Rank() })
	changes := model.Plural(len(unsure), "change")
	if security > 0 {
		changes += " (" + model.Count(security) + " on security)"
	}
	return fmt.Sprintf("%s may lack %s that you have from %s, dated after it or listed again only on later lines. No note says whether %s has them.",
		p.To.Label(), changes, labels(slices.Compact(releases)), p.To.Line())
}

// passedOverCaution keeps a wrong date from hiding a release.
func (p *Plan) passedOverCaution() string {
	var passed []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		between := release.Version.Compare(p.From.Version) > 0 && release.Version.Compare(p.To.Version) < 0
		if !p.library.Branched && between && release.Package == p.To.Package && !p.to[release.Rank()] {
			passed = append(passed, release)
		}
	}
	if len(passed) == 0 {
		return ""
	}
	return "Left out as dated after your target, though lower: " + labels(passed) + "."
}

func emptyCaution(gained []*model.Release) string {
	var empty []*model.Release
	for i, release := range gained {
		if len(release.Notes) == 0 && (!release.Version.IsPrerelease() || i == len(gained)-1) {
			empty = append(empty, release)
		}
	}
	if len(empty) == 0 {
		return ""
	}
	return "No notes were found for " + labels(empty) + ", which does not mean that nothing changed."
}

var fixedIn = regexp.MustCompile(`(?i)\b(?:fixed|addressed|resolved|backported) (?:in|to) (?:version |release )?v?(\d+\.\d+\.\d+)\b`)

// staleCaution looks for a version on the target's line that is cited and newer than all that are loaded.
func (p *Plan) staleCaution() string {
	line := p.To.Version.Line()
	newest := p.To
	if len(p.later) > 0 {
		newest = p.later[len(p.later)-1]
	}
	cited := newest.Version
	cite := func(version model.Version) {
		if version.Compare(cited) > 0 && version.Line() == line {
			cited = version
		}
	}
	for _, note := range p.library.Notes {
		switch {
		case note.Release.Package != p.To.Package:
		case note.Advisory != nil:
			for _, version := range note.Advisory.FixedIn {
				cite(version)
			}
		case note.Kinds&model.KindsOf(model.KnownIssue, model.Security) != 0 && strings.Contains(note.Text, line+"."):
			for _, match := range fixedIn.FindAllStringSubmatch(note.Text, -1) {
				version, _ := model.ParseVersion(match[1])
				cite(version)
			}
		}
	}
	if cited.Compare(newest.Version) == 0 {
		return ""
	}
	return fmt.Sprintf("This copy of the notes is out of date: it ends at %s on your target's line, but cites %s. Later fixes and advisories are not in this plan.",
		newest.Label(), cited.Label())
}

func (p *Plan) labelsCaution(gained []*model.Release) string {
	// Kubernetes has published labels since 1.14.
	const firstLabelled = 14
	var bare []*model.Release
	for _, release := range gained {
		if isKubernetes(release) && !release.Labelled && !release.Version.IsPrerelease() && release.Version.Number(1) >= firstLabelled {
			bare = append(bare, release)
		}
	}
	if len(bare) == 0 {
		return ""
	}
	return "Kubernetes' labels are not loaded for " + labels(bare) + ". The Markdown alone marks only some of the notes that require action."
}

func isKubernetes(release *model.Release) bool {
	return release.File != nil && strings.HasSuffix(release.File.Repository, "github.com/kubernetes/kubernetes")
}

func (p *Plan) modulesCaution(modules []string) string {
	if len(modules) == 0 {
		return ""
	}
	return "Your patch releases moved " + some(modules) + ", and no note gives the version in " + p.To.Label() + "."
}

// readingCautions include From's doubts, since a heading that was missed above it ends up in or beside its section.
func (p *Plan) readingCautions(gained []*model.Release) []string {
	if len(gained) == 0 {
		return nil
	}
	var cautions []string
	seen := map[model.Doubt]bool{}
	for _, release := range append([]*model.Release{p.From}, gained...) {
		for _, doubt := range release.Doubts {
			doubt.File = cmp.Or(doubt.File, release.File)
			if !seen[doubt] && len(cautions) < mostNamed {
				cautions = append(cautions, fmt.Sprintf("Line %d of %s may be misread: %s.", doubt.Line, doubt.File.Base(), doubt.Cause))
			}
			seen[doubt] = true
		}
	}
	if more := len(seen) - len(cautions); more > 0 {
		cautions[len(cautions)-1] += " So may " + model.Plural(more, "more line") + "."
	}
	return cautions
}

// mostNamed keeps a caution to a line or two.
const mostNamed = 4

func labels(releases []*model.Release) string {
	names := make([]string, len(releases))
	for i, release := range releases {
		names[i] = release.Label()
	}
	return some(names)
}

// some gives "a, b and c", or the first few names and a count of the others.
func some(names []string) string {
	last := len(names) - 1
	switch {
	case last == 0:
		return names[0]
	case last < mostNamed:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names[:mostNamed-1], ", ") + " and " + model.Count(len(names)-mostNamed+1) + " more"
}
