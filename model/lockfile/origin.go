package lockfile

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var publicHosts = map[Ecosystem][]string{
	NPM:   {"registry.npmjs.org", "registry.npmjs.com", "registry.yarnpkg.com"},
	Cargo: {"index.crates.io"},
	PyPI:  {"pypi.org", "pypi.python.org"},
}

// OriginOf tells an ecosystem's public registry from any other, by its address.
func (e Ecosystem) OriginOf(registry string) Origin {
	address, err := url.Parse(registry)
	if err == nil && slices.Contains(publicHosts[e], strings.ToLower(address.Host)) ||
		e == Cargo && registry == "https://github.com/rust-lang/crates.io-index" {
		return PublicRegistry
	}
	return OtherRegistry
}

var pythonGaps = regexp.MustCompile(`[-_.]+`)

// Canonical gives one spelling for all that name the same package.
func (e Ecosystem) Canonical(name string) string {
	if e == PyPI {
		return pythonGaps.ReplaceAllString(strings.ToLower(name), "-")
	}
	return name
}

// revisionOf gives the commit that an address ends in, or else its last element. Its start may hold a password.
func revisionOf(address string) string {
	if _, commit, found := strings.Cut(address, "#"); found {
		return strings.TrimPrefix(commit, "commit=")
	}
	address, _, _ = strings.Cut(address, "?")
	address = strings.TrimRight(address, "/")
	return address[strings.LastIndexAny(address, "/@")+1:]
}

// npmOrigin reads where npm, pnpm or Yarn got a package.
func npmOrigin(resolved string) (origin Origin, revision string) {
	scheme, rest, _ := strings.Cut(resolved, ":")
	switch {
	case resolved == "":
		return Unstated, ""
	case scheme == "file":
		return LocalPath, rest
	case scheme != "http" && scheme != "https":
		return Repository, revisionOf(resolved)
	case strings.Contains(rest, "/-/") && !strings.Contains(rest, "/-/archive/"), strings.Contains(rest, "/download/@"):
		return NPM.OriginOf(resolved), ""
	}
	return Repository, revisionOf(resolved)
}

// cutName splits name@rest, where the name may begin with a scope's @.
func cutName(text string) (name, rest string) {
	if at := strings.IndexByte(text[min(1, len(text)):], '@'); at >= 0 {
		return text[:at+1], text[at+2:]
	}
	return text, ""
}

func beginsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }
