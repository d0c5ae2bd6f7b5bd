package npm

import (
	"strings"

	"changelens/model/ecosystem/lock"
)

func registryAt(address string) lock.Origin {
	return lock.RegistryAt(address, "registry.npmjs.org", "registry.npmjs.com", "registry.yarnpkg.com")
}

// originOf reads where npm, pnpm or Yarn got a package.
func originOf(resolved string) (origin lock.Origin, revision string) {
	scheme, rest, _ := strings.Cut(resolved, ":")
	isWeb := scheme == "http" || scheme == "https"
	switch {
	case resolved == "":
		return lock.Unstated, ""
	case scheme == "file":
		return lock.LocalPath, rest
	case isWeb && isRegistryPath(rest):
		return registryAt(resolved), ""
	}
	return lock.Repository, lock.RevisionOf(resolved)
}

// isRegistryPath tells a registry's tarball, also GitHub's, from a forge's archive of a repository.
func isRegistryPath(address string) bool {
	if strings.Contains(address, "/download/@") {
		return true
	}
	return strings.Contains(address, "/-/") && !strings.Contains(address, "/-/archive/")
}

// cutName splits name@rest, where the name may begin with a scope's @.
func cutName(text string) (name, rest string) {
	if at := strings.IndexByte(text[min(1, len(text)):], '@'); at >= 0 {
		return text[:at+1], text[at+2:]
	}
	return text, ""
}

// scopeOf gives "@acme" for "@acme/kiln", and "" for a name with no scope.
func scopeOf(name string) string {
	if scope, _, found := strings.Cut(name, "/"); found {
		return scope
	}
	return ""
}

func beginsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }
