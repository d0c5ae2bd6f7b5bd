package guide

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

// set is a fixed list of words in lower case.
type set map[string]bool

func setOf(words string) set {
	s := set{}
	for word := range strings.FieldsSeq(words) {
		s[word] = true
	}
	return s
}

func (s set) hasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

// hasAll is false for no words.
func (s set) hasAll(words []string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !s[word] })
}

var (
	// movingWords are those by which a guide is known.
	movingWords = setOf(`upgrade upgrades upgrading migrate migration migrations migrating porting breaking
		upgradeguide migrationguide`)
	// stockWords may stand beside them, and name no product.
	stockWords = setOf(`guide guides notes note instructions steps doc docs how to from and or for in of the a an with
		version versions release releases major series new change changes checklist path your code app application
		before prior than older earlier later newer above below higher up welcome what s index readme overview
		other others update updating transition between -> → => ➜ ⇒ < > >=`)

	extensions = setOf(".md .markdown .mdx .rst .adoc .asciidoc .txt")
	docFolders = setOf("doc docs documentation website site www guide guides manual content")
	// foreignFolders hold other projects' files, copies for other versions, and translations.
	foreignFolders = setOf(`node_modules vendor third_party testdata test tests fixtures example examples
		versioned_docs i18n locale locales translations _build
		ar de es fa fr id it ja ko nl pl pt ru tr uk vi zh zh-cn zh_cn zh-tw zh-hans zh-hant pt-br`)
)

// deepestFolder is how many folders may stand above a guide.
const deepestFolder = 6

// MayHold reports whether a folder, or one inside it, may hold guides.
// Its path has slashes and starts at the project's or the package's root, which is "" or ".".
func MayHold(folder string) bool {
	if folder == "" || folder == "." {
		return true
	}
	names := strings.Split(strings.ToLower(folder), "/")
	isForeign := func(name string) bool { return foreignFolders[name] || strings.HasPrefix(name, ".") }
	if len(names) > deepestFolder || slices.ContainsFunc(names, isForeign) {
		return false
	}
	// At the root, "migrations" holds a database's.
	return docFolders[names[0]] || names[0] != "migrations" && namesGuide(names[0])
}

// IsPath reports whether a file is named as guides are. Its path is as for MayHold.
// Only its text tells whether it is one.
func IsPath(file string) bool {
	name, isText := stem(path.Base(file))
	name = humps().ReplaceAllString(name, "$1 $2")
	if !isText || !MayHold(path.Dir(file)) {
		return false
	}
	if majorChanges().MatchString(name) {
		return true
	}
	// "Upgrading" may be followed by a product's name of any length.
	isUpgrading := strings.HasPrefix(strings.ToLower(name), "upgrading")
	return isUpgrading || isGuideIn(path.Base(path.Dir(file)), name)
}

// majorChanges is a name such as "CHANGESv2", whose file tells how one major version differs from the last.
var majorChanges = lazy.Pattern(`(?i)^(changes)(v\d+)$`)

// humps part the words of a name such as "migratingFromV1".
var humps = lazy.Pattern(`([a-z])([A-Z])`)

// stem gives a file's name without its extension, and whether the file is one of text.
func stem(name string) (string, bool) {
	if extension := path.Ext(name); extensions[strings.ToLower(extension)] {
		return strings.TrimSuffix(name, extension), true
	}
	return name, name == strings.ToUpper(name) // "UPGRADING", where "upgrade" is a script
}

// isGuideIn takes "upgrading-to-2" anywhere, and "v2" in a folder such as "migration".
func isGuideIn(folder, name string) bool {
	return namesGuide(name) || namesStep(name) || namesGuide(folder) && readTitle(name).fitsGuide()
}

// namesStep takes "v1-to-v2".
func namesStep(name string) bool {
	t := readTitle(name)
	return len(t.versions) > 1 && len(t.names) == 0 && strings.Contains(name, "to")
}

func namesGuide(name string) bool {
	t := readTitle(name)
	return t.moves && t.fitsGuide()
}

// fitsGuide allows a product's name only beside a version or "guide": "upgrade-options" is about something else.
func (t title) fitsGuide() bool {
	if len(t.versions) > 0 {
		return len(t.names) <= longestName
	}
	return len(t.names) == 0 || len(t.names) == 1 && t.saysGuide
}
