package layout

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

type words map[string]bool

func wordsOf(text string) words {
	set := words{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}

const (
	// Other things than changelogs are called by the vague titles too.
	plainTitles = `change[-_ ]?logs?|changes|change[-_ ]notes|release[-_ ]?(?:notes|history|log)|` +
		`rel[-_]?notes|version[-_ ]?history`
	vagueTitles = `history|news|releases|whats?[-_ ]?new`
)

var (
	textExtensions = wordsOf(`.md .markdown .mdx .mkd .txt .text .rst .adoc .asciidoc .asc .rdoc .org .textile
		.debian`)

	titled      = lazy.Pattern(`^(?:\d+[-_])?(?:` + plainTitles + `|` + vagueTitles + `)(?:$|[-_. ](.*)|(\d.*))`)
	endsInTitle = lazy.Pattern(`^(.*?)[-_. ]?(?:changelog|release[-_]?notes)$`)
	plainTitle  = lazy.Pattern(plainTitles)
	notesFolder = lazy.Pattern(`^(?:\d+[-_]|_)?(?:` + plainTitles + `|` + vagueTitles + `|release|news\.d)$`)
	// versioned takes apart 1.2.0, v1_2, VERSION-2.x, kiln-1.2.0rc1 and 1.26.0-notes.
	versioned = lazy.Pattern(`^([a-z][a-z_-]*?)??[-_ ]?v?\d{1,4}(?:[._-](?:\d+|x))+` +
		`(?:[-._]?(?:a|b|c|m|p|alpha|beta|rc|pre|preview|dev|post|final|ga|lts|next|canary|patch)[-._]?\d*|[a-z])?` +
		`(?:[-_.](?:release[-_]?)?(?:notes|changelog))?$`)
	numbering = lazy.Pattern(`^(?:v|pre|r|o)?(?:\d.*|x)$`)

	// aboutNotes are the words of files that tell how notes are written, or that stand beside them.
	aboutNotes = wordsOf(`template templates guide guidelines process howto policy format generator config example
		credits authors contributors upgrading upgrade migration migrating checklist schedule announcement`)
	// periods name a part of one project's history, and not another project.
	periods = wordsOf(`old older archive archived archives legacy previous past pre before prior to and earlier historic
		historical history unreleased next upcoming current latest dev master main stable beta alpha rc prerelease lts
		major minor patch v version versions release releases notes rel changelog changes news in series debian en us english
		amd64 arm64 armel armhf i386 loong64 mips64el mipsel ppc64el riscv64 s390x`)
	languages = wordsOf(`ar bg bn cn cs da de el es fa fi fr he hi hu id it ja jp ko kr nl pl pt ro ru sv th tr tw ua
		uk vi zh`)
)

// Extension gives ".md" of "CHANGELOG.MD.gz", and nothing of "CHANGELOG-1.2" or "VERSION-2.x".
func Extension(name string) string {
	extension := path.Ext(unpackedName(name))
	if extension == "" || textExtensions[extension] {
		return extension
	}
	if extension == "." || numbering().MatchString(extension[1:]) {
		return ""
	}
	return extension
}

// Stem gives a file's name in lower case, without its extension.
func Stem(name string) string { return strings.TrimSuffix(unpackedName(name), Extension(name)) }

func unpackedName(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".gz") }

func split(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("-_. ", r) })
}

func isText(name string) bool {
	extension := Extension(name)
	if extension != "" && !textExtensions[extension] && !periods[extension[1:]] {
		return false
	}
	isAboutNotes := slices.ContainsFunc(split(Stem(name)), func(word string) bool { return aboutNotes[word] })
	return !isAboutNotes && !strings.HasPrefix(name, ".")
}

// hasPlainTitle reports whether a name can be nothing but a changelog's.
func hasPlainTitle(name string) bool { return plainTitle().MatchString(Stem(name)) }

// mayBePolicy accepts RELEASES.md, which in many projects tells how often they release and what they support.
func mayBePolicy(file string) bool { return Stem(path.Base(file)) == "releases" }

// besideTitle gives what a changelog's name says beside its title:
// "1.2" of CHANGELOG-1.2.md, "core" of core-changelog.md.
func besideTitle(name string) (rest string, found bool) {
	stem := Stem(name)
	if match := titled().FindStringSubmatch(stem); match != nil {
		return match[1] + match[2], true
	}
	if match := endsInTitle().FindStringSubmatch(stem); match != nil && Extension(name) != "" {
		return match[1], true
	}
	return "", false
}

// IsChangelog reports whether a file's name alone marks it as one:
// CHANGELOG-1.2.md, 00-RELEASENOTES, NEWS.gz, release-notes-1.2.0.json.
func IsChangelog(name string) bool {
	if Extension(name) == ".json" {
		return strings.HasPrefix(Stem(name), "release-notes")
	}
	_, found := besideTitle(name)
	return found && isText(name)
}

// IsUsualName reports whether a file's name says nothing but that it is a changelog.
func IsUsualName(name string) bool {
	rest, found := besideTitle(name)
	return found && rest == ""
}

// Subject gives the words of a file's name that may name a project: "core" of CHANGELOG-core.md and of core-1.2.0.md,
// but nothing of CHANGELOG-1.2.md or CHANGELOG-old.md.
func Subject(name string) string {
	rest, found := besideTitle(name)
	if match := versioned().FindStringSubmatch(Stem(name)); !found && match != nil {
		rest = match[1]
	}
	return strings.Join(slices.DeleteFunc(split(rest), isPeriod), "-")
}

func isPeriod(word string) bool { return periods[word] || numbering().MatchString(word) }

// isOfVersion accepts v1.2.0.md and VERSION-2.x, as found in a folder of notes.
func isOfVersion(name string) bool {
	stem := Stem(name)
	return isText(name) && (versioned().MatchString(stem) || stem == "unreleased")
}

// isDoubtful accepts the names that some projects give their notes, and others their way of making a release.
func isDoubtful(name string) bool {
	stems := []string{"release", "version", "versions", "notes"}
	return isText(name) && Extension(name) != "" && slices.Contains(stems, Stem(name))
}

// IsDebian accepts the packager's changelog.Debian.gz, changelog.Debian.amd64.gz and NEWS.Debian.gz.
func IsDebian(name string) bool {
	name = unpackedName(name)
	return strings.HasPrefix(name, "changelog.debian") || name == "news.debian"
}

// isCommitLog knows GNU's log of commits by its capitals.
func isCommitLog(name string) bool {
	return strings.HasPrefix(name, "ChangeLog") && !slices.Contains([]string{".md", ".rst", ".adoc"}, Extension(name))
}

// isLanguage accepts ja, zh-CN and pt_BR, but not English.
func isLanguage(text string) bool {
	parts := split(strings.ToLower(text))
	if len(parts) == 0 || len(parts) > 2 || !languages[parts[0]] {
		return false
	}
	return len(parts) == 1 || len(parts[1]) == len("BR") || strings.HasPrefix(parts[1], "han")
}
