package commit

import (
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

// The parts of the patterns. Each pattern must match a whole title, so that "Release the latch" is no chore.
const (
	aVersion   = `(?:[\w@/-]+[ @/-])?v?\d+(?:\.\d+)+\S*`
	aFormatter = `(?:go ?fmt|gofumpt|goimports|rustfmt|cargo fmt|prettier|black|ruff format|clang-format|(?:the )?formatter)`
	asideNote  = `\.?(?: \[[^\]]*\]| \([^)]*\))*$`
)

var (
	releaseTitle = lazy.Pattern(`^(?:` +
		`(?:(?:prepare|prep|cut|tag|publish|mark)(?: for)?(?: the)? )?(?:release|version)?[: ]*` +
		`(?:(?:release|version) )?v?\d+(?:\.\d+)+\S*(?: release)?` +
		`|(?:release|publish|prepare(?: for)? release):? ` + aVersion +
		`|(?:bump(?:ed)?|update|set|increment)(?: the)?(?: package| crate)? versions?(?: number)?` +
		`(?::? (?:from )?v?\d\S*)?(?: (?:to|for|→) (?:release )?v?\d\S*)?` +
		`|bump(?:ed)? to v?\d\S*|version bump|version packages|publish|release|prepare(?: for)?(?: the)?(?: next)? release` +
		`|prepare for next development iteration` +
		`|updated?(?: the)? (?:changelog|changes|release notes)(?:\.\w+)?(?: for ` + aVersion + `)?` +
		`)` + asideNote)
	formatTitle = lazy.Pattern(`^(?:` +
		`(?:(?:run|ran|apply|format with|reformat with) )?` + aFormatter + `(?: -\w+)*` +
		`|(?:fix |code )?(?:fmt|format|formatting|reformat|whitespace|lint)(?: (?:the )?(?:code|files|fixes))?` +
		`)` + asideNote)
	ciTitle = lazy.Pattern(`^(?:` +
		`(?:bump|update) (?:actions|github)/[\w/-]+ (?:from|to|action|digest)\b.*` +
		`|(?:fix|update|add)(?: the)? (?:ci|github actions?|travis)(?: (?:workflows?|config(?:uration)?|builds?))?` +
		`)` + asideNote)
	typedTitle = lazy.Pattern(`^([a-z.]+(?:/workflows)?)(?:\(([^)]*)\))?: *`)
)

// isChore reports whether a title tells of CI, formatting or the making of a release.
func isChore(title string) bool {
	kind, scope, rest := typeOf(title)
	switch {
	case strings.HasPrefix(rest, "[ci]"), scope == "ci", slices.Contains(choreKinds, kind):
		return true
	case kind == "feat", kind == "fix", kind == "perf":
		return false
	case kind == "chore" && scope == "release", strings.HasPrefix(rest, "[maven-release-plugin]"):
		return true
	}
	return releaseTitle().MatchString(rest) || formatTitle().MatchString(rest) || ciTitle().MatchString(rest)
}

func isRelease(title string) bool {
	_, scope, rest := typeOf(title)
	return scope == "release" || releaseTitle().MatchString(rest)
}

// typeOf parts a conventional title, in lower case.
func typeOf(title string) (kind, scope, rest string) {
	title = strings.ToLower(title)
	match := typedTitle().FindStringSubmatch(title)
	if match == nil {
		return "", "", title
	}
	return match[1], match[2], title[len(match[0]):]
}

var choreKinds = []string{"ci", "style", ".github", ".github/workflows"}
