package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/guide"
	"changelens/model/internal/lazy"
	"changelens/model/wording/claim"
)

// cautions gives what the plan cannot tell, the gravest first. Unsure are From's changes that To may lack.
func (p *Plan) cautions(unsure []*model.Note, unknownModules []string) model.Cautions {
	gained := p.gainedReleases()
	return slices.Concat(
		model.NotesMissing.Caution(p.incompleteCaution()),
		model.TargetUnfit.Caution(p.yankedCaution(), p.pendingCaution()),
		model.NotesMissing.Caution(p.gapCaution()),
		model.NotesUnclear.Caution(p.unexplainedCaution()),
		p.guideCautions(gained),
		model.NotesUnclear.Caution(p.unsureCaution(unsure), p.passedOverCaution()),
		model.NotesMissing.Caution(emptyCaution(gained), skippedCaution(p.Skipped)),
		model.NotesUnclear.Caution(skippedCaution(p.skippedPatches)),
		model.NotesUnclear.Caution(p.staleCaution(), p.labelsCaution(gained), p.modulesCaution(unknownModules)),
		model.NotesUnclear.Caution(p.readingCautions(gained)...),
	)
}

func (p *Plan) incompleteCaution() string {
	if len(p.Missing) == 0 {
		return ""
	}
	return "This plan is incomplete. No notes are loaded for " + strings.Join(p.Missing, ", ") + "."
}

func (p *Plan) yankedCaution() string {
	if !p.yanked {
		return ""
	}
	return p.To.Label() + " was yanked. Choose another target."
}

func (p *Plan) pendingCaution() string {
	if !p.To.Pending {
		return ""
	}
	return "Your target, " + p.To.Label() + ", is not out yet, so its notes may change."
}

// guideCautions count as missing notes only in a major step, where the guide is likely to hold what breaks.
func (p *Plan) guideCautions(gained []*model.Release) model.Cautions {
	var addresses []string
	for _, link := range guide.Unread(gained) {
		addresses = append(addresses, link.URL)
	}
	if len(addresses) == 0 {
		return nil
	}
	cause := model.NotesUnclear
	if p.isMajor {
		cause = model.NotesMissing
	}
	if len(addresses) == 1 {
		return cause.Caution("The notes link to an upgrade guide that is not loaded, so read it too: " + addresses[0])
	}
	return cause.Caution("The notes link to upgrade guides that are not loaded, so read them too: " + some(addresses))
}

func (p *Plan) unsureCaution(unsure []*model.Note) string {
	if len(unsure) == 0 {
		return ""
	}
	var releases []*model.Release
	for _, note := range unsure {
		releases = append(releases, note.Release)
	}
	slices.SortFunc(releases, func(a, b *model.Release) int { return b.Rank() - a.Rank() })
	changes := model.Plural(len(unsure), "change")
	isOnSecurity := func(note *model.Note) bool { return note.Change.Kinds().Has(model.Security) }
	if security := count(unsure, isOnSecurity); security > 0 {
		changes += " (" + model.Count(security) + " on security)"
	}
	return fmt.Sprintf("%s may lack %s that you have from %s, dated after it or listed again only on later lines. "+
		"No note says whether %s has the same.", p.To.Label(), changes, labels(slices.Compact(releases)), p.To.Line())
}

// passedOverCaution keeps a wrong date from hiding a release.
func (p *Plan) passedOverCaution() string {
	var passed []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		isBetween := release.Version.Compare(p.From.Version) > 0 && release.Version.Compare(p.To.Version) < 0
		if isBetween && release.Package == p.To.Package && !p.to[release.Rank()] {
			passed = append(passed, release)
		}
	}
	if len(passed) == 0 || p.library.Branched {
		return ""
	}
	return "Left out as dated after your target, though lower: " + labels(passed) + "."
}

func emptyCaution(gained []*model.Release) string {
	var empty []*model.Release
	for i, release := range gained {
		// A pre-release's notes may be in its final release.
		isOwed := !release.Version.IsPrerelease() || i == len(gained)-1
		if isOwed && release.Origin != model.FromGuide && release.SaysNothing() {
			empty = append(empty, release)
		}
	}
	if len(empty) == 0 {
		return ""
	}
	return "No notes were found for " + labels(empty) + ", which does not mean that nothing changed."
}

// staleCaution looks for a version on the target's line that is cited and newer than all that are loaded.
func (p *Plan) staleCaution() string {
	line := p.To.Version.Line()
	newest := p.To
	if len(p.later) > 0 {
		newest = p.later[len(p.later)-1]
	}
	cited := newest.Version
	for _, note := range p.library.Notes {
		if note.Release.Package != p.To.Package {
			continue
		}
		for _, version := range fixesCitedBy(note, line) {
			if version.Compare(cited) > 0 && version.Line() == line {
				cited = version
			}
		}
	}
	if cited.Compare(newest.Version) == 0 {
		return ""
	}
	return fmt.Sprintf("This copy of the notes is out of date: it ends at %s on your target's line, but cites %s. "+
		"Later fixes and advisories are not in this plan.", newest.Label(), cited.Label())
}

var fixedIn = lazy.Pattern(`(?i)\b(?:fixed|addressed|resolved|backported) (?:in|to) (?:version |release )?` +
	`v?(\d+\.\d+\.\d+)\b`)

func fixesCitedBy(note *model.Note, line string) []model.Version {
	if note.Advisory != nil {
		return note.Advisory.FixedIn
	}
	mayCite := note.Kinds.Has(model.KnownIssue) || note.Kinds.Has(model.Security)
	if !mayCite || !strings.Contains(note.Text, line+".") {
		return nil
	}
	var versions []model.Version
	for _, match := range fixedIn().FindAllStringSubmatch(note.Text, -1) {
		if version, ok := model.ParseVersion(match[1]); ok {
			versions = append(versions, version)
		}
	}
	return versions
}

func (p *Plan) labelsCaution(gained []*model.Release) string {
	bare := slices.DeleteFunc(slices.Clone(gained), func(release *model.Release) bool {
		return !p.profile.Owns(release) || !p.profile.LacksLabels(release)
	})
	if len(bare) == 0 {
		return ""
	}
	return p.profile.Possessive() + " labels are not loaded for " + labels(bare) +
		". The Markdown alone marks only some of the notes that require action."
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
				text := fmt.Sprintf("Line %d of %s may be misread: %s.", doubt.Line, doubt.File.Base(), doubt.Cause)
				cautions = append(cautions, text)
			}
			seen[doubt] = true
		}
	}
	if more := len(seen) - len(cautions); more > 0 {
		cautions[len(cautions)-1] += " So may " + model.Plural(more, "more line") + "."
	}
	return cautions
}

// targetCautions say that the target is past its end of life, or past its project's reference.
func (p *Plan) targetCautions(now time.Time) model.Cautions {
	var cautions model.Cautions
	name := p.profile.Name
	if p.To.Ended(now) {
		cautions = model.TargetUnfit.Caution(fmt.Sprintf("%s %s reached its end of life on %s, and gets no more fixes.",
			name, p.To.Line(), p.To.EndOfLife.Format(time.DateOnly)))
	}
	if reach := p.profile.Reference().Reach; reach.Places() > 0 && claim.During(reach).IsOnEarlierLine(p.To.Version) {
		text := fmt.Sprintf("The built-in reference reaches only %s %s. An API or a feature gate that goes after that "+
			"is found only if it was planned by then, or a note says so.", name, reach)
		cautions = append(cautions, model.SearchLimited.Caution(text)...)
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
	return model.Some(names, mostNamed-1)
}
