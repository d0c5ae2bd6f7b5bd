package parse

import (
	"strings"
	"unicode"

	"changelens/model"
)

func isWordGap(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[](),;|", r) }

// versionIn finds the version in "1.2.3", "v7", "20240131", "core@1.2.3", "core-v1.2.3" or "1.2.3/2020-01-02".
func versionIn(word string, before []string) (name string, version model.Version, rest string, ok bool) {
	if stem, isFile := strings.CutSuffix(word, ".txt"); isFile { // its folders are no package
		word = stem[strings.LastIndexByte(stem, '/')+1:]
	}
	for start := range len(word) {
		if start > 0 && strings.IndexByte("@-/_:", word[start-1]) < 0 && !strings.EqualFold(word[:start], "version.") {
			continue
		}
		candidate := word[start:]
		if end := strings.IndexAny(candidate, "/:"); end >= 0 {
			candidate, rest = candidate[:end], candidate[end:]
		}
		candidate = strings.TrimRight(candidate, ".!?-")
		version, ok = model.ParseVersion(candidate)
		if !ok || version.Places() == 0 || version.IsDate() || strings.HasPrefix(version.Suffix(), ".x") {
			rest = ""
			continue
		}
		announced := !isDigit(candidate[0]) || len(before) > 0 && announces(before[len(before)-1]) ||
			len(before) == 0 && len(leadingDigits(candidate)) == len("20240131")
		if version.Places() > 1 || announced && start == 0 {
			return word[:max(0, start-1)], version, rest, true
		}
	}
	return "", version, "", false
}

func announces(word string) bool {
	return strings.EqualFold(word, "version") || strings.EqualFold(word, "release")
}

// versionInName finds the version in a name such as release-notes-1.30.0.md.
func versionInName(file *model.File) model.Version {
	name := plainName(file)
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && span(name[dot+1:], isLetter) == len(name)-dot-1 {
		name = name[:dot]
	}
	for _, title := range []string{"-changelog", "-notes", "-release"} {
		name = strings.TrimSuffix(name, title)
	}
	for word := range strings.FieldsFuncSeq(name, isWordGap) {
		if _, version, _, ok := versionIn(word, nil); ok {
			return version
		}
	}
	return model.Version{}
}
