// Package tagname reads the package and the version in a git tag's name, and tells whose a prefix or a folder is.
package tagname

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
)

// Name is what a tag names.
type Name struct {
	// Package is empty for v1.2.0, and for release-1.2.0.
	Package string
	Version model.Version
}

var (
	idlePrefixes = strings.Fields("v ver version r rel release releases tag tags stable build")
	// gluedVersion is for go1.21.0 and b1234.
	gluedVersion     = lazy.Pattern(`^([A-Za-z]+)(\d+(?:\.\d.*)?)$`)
	underscoredPlace = lazy.Pattern(`(\d)_(\d)`)
	// dashedVersion ends a tag such as release-74-2, with the stage of a pre-release if it has one.
	dashedVersion = lazy.Pattern(`(?i)^(|.*?[-_/@ ])(v?\d{1,4}(?:-\d{1,4})+)(-?(?:rc|alpha|beta|pre)[-.]?\d*)?$`)
	leadingDay    = lazy.Pattern(`^\d{4}-\d\d-\d\d`)
	commitHash    = lazy.Pattern(`^[0-9a-f]{7,}$`)
	compactDay    = lazy.Pattern(`^(19|20)\d{6,12}$`)
)

// Parse reads v1.2.0, @acme/core@1.2.0, core-v1.2.0, client/pkg/v3.7.2, core_1.2.0, curl-8_5_0 and release-74-2.
func Parse(tag string) (Name, bool) {
	const longest = 255
	isHash := commitHash().MatchString(tag) && !compactDay().MatchString(tag)
	if len(tag) > longest || isHash {
		return Name{}, false
	}
	name, found := inAnySpelling(tag)
	name.Package = strings.TrimRight(strings.TrimSuffix(name.Package, "-v"), "@_/-. ")
	if slices.Contains(idlePrefixes, strings.ToLower(name.Package)) {
		name.Package = ""
	}
	return name, found
}

func inAnySpelling(tag string) (Name, bool) {
	if name, found := cut(tag, 2); found {
		return name, true
	}
	// Matches share a digit in 8_5_0, so one pass misses every second one.
	for range 2 {
		tag = underscoredPlace().ReplaceAllString(tag, "$1.$2")
	}
	if name, found := cut(tag, 2); found {
		return name, true
	}
	if dashed := dashedVersion().FindStringSubmatch(tag); dashed != nil {
		if name, found := cut(dashed[1]+strings.ReplaceAll(dashed[2], "-", ".")+dashed[3], 2); found {
			return name, true
		}
	}
	if glued := gluedVersion().FindStringSubmatch(tag); glued != nil {
		if version, found := model.ParseVersion(glued[2]); found {
			return Name{Version: version}, true
		}
	}
	return cut(tag, 1)
}

// cut finds the first version that has at least so many numbers.
func cut(tag string, places int) (Name, bool) {
	for at := strings.LastIndexByte(tag, '@') + 1; at < len(tag); at++ {
		if !mayStartVersion(tag[:at]) {
			continue
		}
		version, ok := model.ParseVersion(tag[at:])
		if !ok || version.Places() < places {
			version, ok = model.ParseVersion(leadingDay().FindString(tag[at:]))
		}
		if ok && version.Places() >= places && !isWordWithDigits(version, tag[at:]) {
			return Name{Package: tag[:at], Version: version}, true
		}
	}
	return Name{}, false
}

// mayStartVersion reports whether a version may follow the start of a tag.
func mayStartVersion(start string) bool {
	if len(start) > 1 && strings.HasSuffix(start, ".") {
		return !strings.ContainsAny(start, "0123456789")
	}
	return start == "" || strings.ContainsAny(start[len(start)-1:], "@_/- ")
}

// isWordWithDigits tells 5de33b1, which could be read as version 5, from 2-beta.
func isWordWithDigits(version model.Version, text string) bool {
	if version.Places() > 1 || version.Suffix() == "" {
		return false
	}
	return !version.IsPrerelease() || commitHash().MatchString(text)
}
