package forge

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model"
)

// Tag is what a tag names.
type Tag struct {
	// Package is empty for v1.2.0, and for release-1.2.0.
	Package string
	Version model.Version
}

var (
	idlePrefixes = []string{"v", "ver", "version", "r", "rel", "release", "releases", "tag", "tags", "stable", "build"}
	// gluedVersion is for go1.21.0 and b1234.
	gluedVersion     = regexp.MustCompile(`^([A-Za-z]+)(\d+(?:\.\d.*)?)$`)
	underscoredPlace = regexp.MustCompile(`(\d)_(\d)`)
	// dashedVersion ends a tag such as release-74-2, with the stage of a pre-release if it has one.
	dashedVersion = regexp.MustCompile(`(?i)^(|.*?[-_/@ ])(v?\d{1,4}(?:-\d{1,4})+)(-?(?:rc|alpha|beta|pre)[-.]?\d*)?$`)
)

// ParseTag reads v1.2.0, @acme/core@1.2.0, core-v1.2.0, client/pkg/v3.7.2, core_1.2.0, curl-8_5_0 and release-74-2.
func ParseTag(text string) (Tag, bool) {
	const longest = 255
	if len(text) > longest || commit.MatchString(text) && !compactDay.MatchString(text) {
		return Tag{}, false
	}
	tag, found := cutTag(text, 2)
	if !found {
		// Matches share a digit in 8_5_0, so one pass misses every second one.
		text = underscoredPlace.ReplaceAllString(underscoredPlace.ReplaceAllString(text, "$1.$2"), "$1.$2")
		tag, found = cutTag(text, 2)
	}
	if dashed := dashedVersion.FindStringSubmatch(text); !found && dashed != nil {
		tag, found = cutTag(dashed[1]+strings.ReplaceAll(dashed[2], "-", ".")+dashed[3], 2)
	}
	if glued := gluedVersion.FindStringSubmatch(text); !found && glued != nil {
		tag.Version, found = model.ParseVersion(glued[2])
	}
	if !found {
		tag, found = cutTag(text, 1)
	}
	name := strings.TrimRight(strings.TrimSuffix(tag.Package, "-v"), "@_/-. ")
	if slices.Contains(idlePrefixes, strings.ToLower(name)) {
		name = ""
	}
	return Tag{name, tag.Version}, found
}

// cutTag finds the first version that stands at the start or after a separator, and has at least so many numbers.
func cutTag(text string, places int) (Tag, bool) {
	for at := strings.LastIndexByte(text, '@') + 1; at < len(text); at++ {
		afterWord := at > 1 && text[at-1] == '.' && !strings.ContainsAny(text[:at], "0123456789")
		if at > 0 && !afterWord && strings.IndexByte("@_/- ", text[at-1]) < 0 {
			continue
		}
		version, ok := model.ParseVersion(text[at:])
		if !ok || version.Places() < places {
			version, ok = model.ParseVersion(dayIn.FindString(text[at:]))
		}
		if ok && version.Places() >= places && (version.Places() > 1 || version.Suffix() == "" || version.IsPrerelease() && !commit.MatchString(text[at:])) {
			return Tag{text[:at], version}, true
		}
	}
	return Tag{}, false
}

var (
	dayIn      = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)
	commit     = regexp.MustCompile(`^[0-9a-f]{7,}$`)
	compactDay = regexp.MustCompile(`^(19|20)\d{6,12}$`)
)

// TagOf reads a release's tag, or its name where the tag has no version.
func TagOf(release Release) (Tag, bool) {
	if tag, ok := ParseTag(release.Tag); ok {
		return tag, true
	}
	version, ok := model.ParseVersion(strings.TrimSpace(release.Name))
	return Tag{Version: version}, ok && version.Places() > 1
}

var majorSuffix = regexp.MustCompile(`[/.]v\d+$`)

var separators = strings.NewReplacer("_", "-", ".", "-", "@", "")

func plain(name string) string {
	return separators.Replace(strings.ToLower(majorSuffix.ReplaceAllString(name, "")))
}

// Likeness says how surely a tag's prefix, or a folder, is that of the package with this name and folder; 0 is not at all.
// Either of the two may be empty.
func Likeness(prefix, name, folder string) int {
	prefix, name, folder = plain(prefix), plain(name), plain(folder)
	switch {
	case prefix == "":
		return 0
	case prefix == name, prefix == folder:
		return 3
	case strings.HasSuffix(name, "/"+prefix), strings.HasSuffix(folder, "/"+prefix), path.Base(prefix) == strings.ReplaceAll(name, "/", "-") && strings.Contains(name, "/"):
		return 2
	case path.Base(prefix) == path.Base(cmp.Or(name, folder)):
		return 1
	}
	return 0
}

// Likest gives those of the prefixes or folders that are most surely the package's.
func Likest(candidates []string, name, folder string) []string {
	var best []string
	most := 1
	for _, candidate := range candidates {
		switch likeness := Likeness(candidate, name, folder); {
		case likeness > most:
			best, most = []string{candidate}, likeness
		case likeness == most && !slices.Contains(best, candidate):
			best = append(best, candidate)
		}
	}
	return best
}
