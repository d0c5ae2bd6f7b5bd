package upgrade

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

const (
	withdrawn = `(?:yanked|retracted|withdrawn|unpublished|pulled)`
	// namedVersion does not take the dot that ends a sentence.
	namedVersion = `v?(\d+(?:\.\d+)+(?:-\w+(?:\.\d+)?)?)`
	wasWithdrawn = ` (?:was|is|has been|had to be) (?:\w+ )?` + withdrawn + `\b`
)

var (
	yanksItself = lazy.Pattern(`(?im)^\W*(?:yanked|retracted|withdrawn)(?: release| version)?\s*` +
		`(?:$|[^\w\s]|due\b|because\b|from\b)` +
		`|\bthis (?:release|version)` + wasWithdrawn +
		`|\b(?:do not|don't) use this (?:release|version)(?:$|[.!,;:])`)
	yanksByName = lazy.Pattern(`(?i)\b(?:yank(?:ed|s)?|retract(?:ed|s)?|withdrew) (?:\w+ )?(?:version |release )?` +
		namedVersion + `|\b` + namedVersion + wasWithdrawn)
	yankingCues = []string{"ank", "ANK", "etract", "ithdr", "npublished", "pulled", "use this"}
)

// IsYanked reports whether the notes say that the target was withdrawn.
func (p *Plan) IsYanked() bool { return p.yanked }

// isYanked also reads the prose of the release, and of the few after it.
func isYanked(library *model.Library, release *model.Release) bool {
	const reach = 3
	yanksOwn := func(note *model.Note) bool { return speaksOfYanking(note) && yanksItself().MatchString(note.Text) }
	if release.Yanked || slices.ContainsFunc(release.Notes, yanksOwn) {
		return true
	}
	yanksIt := func(note *model.Note) bool { return yanks(note, release.Version) }
	tellers := library.Releases[max(0, release.Rank()-reach):min(len(library.Releases), release.Rank()+1)]
	return slices.ContainsFunc(tellers, func(teller *model.Release) bool {
		return teller.Package == release.Package && slices.ContainsFunc(teller.Notes, yanksIt)
	})
}

// speaksOfYanking spares most notes the patterns.
func speaksOfYanking(note *model.Note) bool {
	return slices.ContainsFunc(yankingCues, func(cue string) bool { return strings.Contains(note.Text, cue) })
}

func yanks(note *model.Note, version model.Version) bool {
	if !speaksOfYanking(note) {
		return false
	}
	return slices.ContainsFunc(yanksByName().FindAllStringSubmatch(note.Text, -1), func(match []string) bool {
		named, ok := model.ParseVersion(match[1] + match[2])
		return ok && named.Compare(version) == 0
	})
}
