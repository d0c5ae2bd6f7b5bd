package upgrade

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model"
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
	kubectlServer = regexp.MustCompile(`(?is)\bserver ?version\b.*?\b(v\d+\.\d+\.\d+[\w.+-]*)`)
	kubectlClient = regexp.MustCompile(`(?i)\bclient ?version\b`)
	operator      = regexp.MustCompile(`(\^|~[=>]?|[<>!]=?|=+)\s*([vV]?\d)`)
	spacedStage   = regexp.MustCompile(`(?i)(\d) (alpha|beta|rc|preview) ?(\.?\d+)?\b`)
	// earlyStage fits the suffix of a version that comes before its final release. The last two are Go's pseudo-versions and npm's -0.
	earlyStage = regexp.MustCompile(`^~|^[-._]?(?:(?:alpha|beta|rc|cr|pre|dev|next|canary|nightly|snapshot|milestone|experimental|insider|unstable)|(?:ea|edge|test)\b|[abcm]\.?\d+\b|(?:0\.)?\d{14}-|0$)`)
	// vendorBuild fits the suffix of a release that someone else has built.
	vendorBuild = regexp.MustCompile(`^\+|^[-.](?:eks|gke|aks|k3s|k0s|rke|rancher|vmware|tke|aliyun|do|iks|oke|final|release|ga)(?:$|[^a-z])`)
)

// versionsIn gives the different versions that a text names. Upper bounds are none, nor are bare numbers beside a dotted one.
func versionsIn(text string) []given {
	if server := kubectlServer.FindStringSubmatch(text); server != nil {
		text = server[1]
	}
	text = spacedStage.ReplaceAllString(text, "$1-$2$3")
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
		if !ok || slices.ContainsFunc(found, func(other given) bool { return other.version.Compare(one.version) == 0 }) {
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
		g.name, word = word[:at], word[at+1:]
	}
	word = strings.TrimSuffix(word, ".")
	for strings.HasSuffix(word, ".x") || strings.HasSuffix(word, ".*") {
		word = word[:len(word)-2]
	}
	version, ok := model.ParseVersion(word)
	if at := operator.FindStringSubmatchIndex(word); !ok && at != nil {
		sign := word[at[2]]
		if sign == '<' || sign == '!' {
			return g, false
		}
		g.name, g.atLeast = g.name+word[:at[0]], sign != '='
		version, ok = model.ParseVersion(word[at[4]:])
	}
	g.version = version
	return g, ok
}

func (g given) isEarly() bool {
	return g.version.IsPrerelease() && earlyStage.MatchString(g.version.Suffix())
}

// isLine reports whether the version may be short for several releases.
func (g given) isLine() bool {
	return g.version.Suffix() == "" && (g.version.Places() == 1 || g.version.Places() == 2)
}

// final gives the version without its suffix.
func (g given) final() model.Version {
	written := g.version.String()
	final, _ := model.ParseVersion(written[:len(written)-len(g.version.Suffix())])
	return final
}

// matchers gives the ways to read the version, the most exact first.
func (g given) matchers() []func(*model.Release) bool {
	equalTo := func(want model.Version) func(*model.Release) bool {
		return func(r *model.Release) bool { return r.Version.Compare(want) == 0 }
	}
	version, written := g.version, g.version.String()
	if g.isLine() {
		onLine := func(r *model.Release) bool {
			v := r.Version
			return !r.Pending && v.Places() > 0 && v.Number(0) == version.Number(0) && (version.Places() == 1 || v.Number(1) == version.Number(1))
		}
		if g.atLeast {
			return []func(*model.Release) bool{equalTo(version), onLine}
		}
		return []func(*model.Release) bool{func(r *model.Release) bool { return r.Version.String() == written }, onLine}
	}
	matchers := []func(*model.Release) bool{equalTo(version)}
	withoutBuild, _, _ := strings.Cut(written, "+")
	if bare, ok := model.ParseVersion(withoutBuild); ok {
		matchers = append(matchers, equalTo(bare))
	}
	if !g.isEarly() {
		matchers = append(matchers, equalTo(g.final()))
	}
	return matchers
}
