package fold

import (
	"strings"
	"time"

	"changelens/model"
)

// branches tells whether two releases lie on one path or side by side. On one path, a second note is a second
// change unless it only repeats the first; side by side, it is what a backport looks like.
type branches struct {
	// branched is the library's Branched.
	branched bool
	// opened has the day of each line's first release.
	opened map[string]time.Time
}

const (
	day = 24 * time.Hour
	// backportLag is how long a fix may take to reach the next line's first release.
	backportLag = 62 * day
)

func newBranches(library *model.Library) branches {
	b := branches{branched: library.Branched, opened: make(map[string]time.Time, len(library.Releases))}
	for _, release := range library.Releases {
		if !release.Date.IsZero() {
			b.opened[release.Line()] = release.Date
		}
	}
	return b
}

func isPatch(release *model.Release) bool {
	return release.Version.Number(2) > 0 && !release.Version.IsDate()
}

// previews reports whether older is a pre-release of newer, which may well repeat its notes.
func previews(older, newer *model.Release) bool {
	return older.Version.IsPrerelease() && !newer.Version.IsPrerelease() && older.SharesLine(newer) &&
		older.Version.Number(2) == newer.Version.Number(2)
}

// sideBySide reports whether older is on a branch of its own. Without release branches it takes dates to tell:
// older came out when newer's line had begun, or at most lag before.
func (b branches) sideBySide(older, newer *model.Release, lag time.Duration) bool {
	switch {
	case older.Package != newer.Package:
		return true
	case older.SharesLine(newer):
		return false
	case b.branched && isPatch(older):
		return true
	case older.Date.IsZero() || newer.Date.IsZero():
		return false
	case !isPatch(older):
		lag = 0
	}
	return !older.Date.Add(lag).Before(b.opened[newer.Line()])
}

// follows reports whether newer surely had older's changes before its own were made.
func (b branches) follows(older, newer *model.Release) bool {
	if older.SharesLine(newer) || b.sideBySide(older, newer, backportLag) {
		return false
	}
	if b.branched {
		// An alpha is cut from the trunk; later pre-releases may be on the line's own branch.
		return strings.HasPrefix(older.Version.Suffix(), "-alpha")
	}
	return !older.Date.IsZero() && newer.Date.Sub(older.Date) > backportLag
}
