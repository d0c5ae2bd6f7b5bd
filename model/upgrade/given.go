package upgrade

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

// given is a version as someone wrote it.
type given struct {
	// name is what stood before it, which may be a package's.
	name    string
	version model.Version
	// atLeast is set for a range, whose lower bound the version is.
	atLeast bool
}

var (
	// kubectlServer fits the short, long, JSON and YAML forms of `kubectl version`.
	kubectlServer = lazy.Pattern(`(?is)\bserver ?version\b.*?\b(v\d+\.\d+\.\d+[\w.+-]*)`)
	kubectlClient = lazy.Pattern(`(?i)\bclient ?version\b`)
	operator      = lazy.Pattern(`(\^|~[=>]?|[<>!]=?|=+)\s*([vV]?\d)`)
	spacedStage   = lazy.Pattern(`(?i)(\d) (alpha|beta|rc|preview) ?(\.?\d+)?\b`)
	// earlyStage fits the suffix of a version that comes before its final release.
	// The last two are Go's pseudo-versions and npm's -0.
	earlyStage = lazy.Pattern(`^~|^[-._]?(?:` +
		`(?:alpha|beta|rc|cr|pre|dev|next|canary|nightly|snapshot|milestone|experimental|insider|unstable)` +
		`|(?:ea|edge|test)\b|[abcm]\.?\d+\b|(?:0\.)?\d{14}-|0$)`)
	// vendorBuild fits the suffix of a release that someone else has built.
	vendorBuild = lazy.Pattern(`^\+|^[-.](?:eks|gke|aks|k3s|k0s|rke|rancher|vmware|tke|aliyun` +
		`|do|iks|oke|final|release|ga)(?:$|[^a-z])`)
)

// versionsIn gives the different versions that a text names.
// Upper bounds are none, nor are bare numbers beside a dotted one.
func versionsIn(text string) []given {
	if server := kubectlServer().FindStringSubmatch(text); server != nil {
		text = server[1]
	}
	text = spacedStage().ReplaceAllString(text, "$1-$2$3")
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n\"',;()\ufeff\u00a0", r) })
	var found []given
	// One more than fits a message is enough to refuse the text.
	const most = 8
	for i := 0; i < len(words) && len(found) < most; i++ {
		word := words[i]
		if i > 0 && strings.Trim(words[i-1], "^~<>!=") == "" {
			word = words[i-1] + word
		}
		one, ok := readWord(word)
		isSame := func(other given) bool { return other.version.Compare(one.version) == 0 }
		if !ok || slices.ContainsFunc(found, isSame) {
			continue
		}
		one.name = strings.Trim(strings.Join(append(words[:i:i], one.name), " "), " :@^~<>=")
		found = append(found, one)
	}
	if slices.ContainsFunc(found, given.isDotted) {
		return slices.DeleteFunc(found, func(g given) bool { return !g.isDotted() })
	}
	return found
}

func (g given) isDotted() bool { return g.version.Places() > 1 && !g.version.IsDate() }

// readWord takes 1.4, core@1.4.0, 1.4.x, ^1.4.0 and core>=1.4.
func readWord(word string) (given, bool) {
	var g given
	if at := strings.LastIndexByte(word, '@'); at >= 0 {
		g.name = word[:at]
		word = word[at+1:]
	}
	word = strings.TrimSuffix(word, ".")
	for strings.HasSuffix(word, ".x") || strings.HasSuffix(word, ".*") {
		word = word[:len(word)-2]
	}
	version, ok := model.ParseVersion(word)
	if at := operator().FindStringSubmatchIndex(word); !ok && at != nil {
		sign := word[at[2]]
		if sign == '<' || sign == '!' {
			return g, false
		}
		g.name += word[:at[0]]
		g.atLeast = sign != '='
		version, ok = model.ParseVersion(word[at[4]:])
	}
	g.version = version
	return g, ok
}

// isEarly tells a true pre-release from a version with any other suffix after a dash.
func isEarly(version model.Version) bool {
	return version.IsPrerelease() && earlyStage().MatchString(version.Suffix())
}

// isLine reports whether the version may be short for several releases.
func (g given) isLine() bool {
	return g.version.Suffix() == "" && (g.version.Places() == 1 || g.version.Places() == 2)
}

// bare gives a version without its suffix.
func bare(version model.Version) model.Version {
	written := version.String()
	bare, _ := model.ParseVersion(written[:len(written)-len(version.Suffix())])
	return bare
}

// matcher is one way to read a version.
type matcher func(listed *model.Release) bool

func equalTo(want model.Version) matcher {
	return func(listed *model.Release) bool { return listed.Version.Compare(want) == 0 }
}

// matchers gives the ways to read the version, the most exact first.
func (g given) matchers() []matcher {
	switch {
	case g.isLine() && g.atLeast:
		return []matcher{equalTo(g.version), g.hasOnLine}
	case g.isLine():
		return []matcher{g.isWrittenAs, g.hasOnLine}
	}
	matchers := []matcher{g.isWrittenAs, equalTo(g.version)}
	withoutBuild, _, _ := strings.Cut(g.version.String(), "+")
	if version, ok := model.ParseVersion(withoutBuild); ok {
		matchers = append(matchers, equalTo(version))
	}
	if !isEarly(g.version) {
		matchers = append(matchers, equalTo(bare(g.version)), g.isBuiltAs)
	}
	return matchers
}

func (g given) isWrittenAs(listed *model.Release) bool {
	return listed.Version.String() == g.version.String()
}

func (g given) hasOnLine(listed *model.Release) bool {
	version := listed.Version
	if listed.Pending || version.Places() == 0 {
		return false
	}
	return version.Number(0) == g.version.Number(0) && (g.version.Places() == 1 || version.Number(1) == g.version.Number(1))
}

// isBuiltAs finds 4.1.0.Final, 4.1.0-jre or Debian's 1:4.1.0-2 for a version that is given with no suffix.
func (g given) isBuiltAs(listed *model.Release) bool {
	version := listed.Version
	if g.version.Suffix() != "" || version.Suffix() == "" || isEarly(version) {
		return false
	}
	for place := range max(version.Places(), g.version.Places()) {
		if version.Number(place) != g.version.Number(place) {
			return false
		}
	}
	return true
}
