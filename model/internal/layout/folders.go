package layout

import (
	"slices"
	"strings"
)

// MaxDepth is how many folders deep a changelog is looked for.
const MaxDepth = 6

var (
	dependencyFolders = wordsOf(`node_modules bower_components jspm_packages vendor vendored _vendor third_party
		third-party thirdparty 3rdparty 3rd_party deps _deps external extern site-packages dist-packages
		venv pods carthage subprojects godeps`)
	// idleFolders hold copies, samples and what is built.
	idleFolders = wordsOf(`test tests testdata test-data __tests__ fixtures __fixtures__ e2e example examples samples
		template templates _templates target dist out _build _site __pycache__ tmp
		i18n locale locales translations versioned_docs`)
	testDataFolders = wordsOf("testdata test-data test_data fixtures __fixtures__")
	// hiddenNotes are where tools keep fragments.
	hiddenNotes = wordsOf(".changeset .changes .chloggen")
	// packageFolders hold packages, which may have any name.
	packageFolders = wordsOf("packages crates libs modules plugins")
	// plainFolders only say how the documentation is built.
	plainFolders    = wordsOf("source src content build en docs")
	documentFolders = wordsOf("doc docs documentation docsrc website site www misc etc inst meta .github")
)

// IsTestData reports whether a folder of this name mostly holds made-up projects.
func IsTestData(name string) bool { return testDataFolders[name] }

// IsDependencies reports whether a folder of this name holds other projects' code.
func IsDependencies(name string) bool { return dependencyFolders[strings.ToLower(name)] }

func isDocuments(name string) bool { return documentFolders[strings.ToLower(name)] }

func isNotes(name string) bool { return notesFolder().MatchString(strings.ToLower(name)) }

// isOfPeriod accepts 1.x, v2 and archive, by which a folder of notes is divided.
func isOfPeriod(name string) bool {
	return !slices.ContainsFunc(split(strings.ToLower(name)), func(word string) bool { return !isPeriod(word) })
}

// Enters reports whether a folder, given by its path below the project's root, may hold a changelog of the project
// or of one of its packages. Whoever lists paths for Choose can leave the other folders out.
func Enters(folder string) bool {
	parts := strings.Split(strings.ToLower(folder), "/")
	for i, name := range parts {
		inDocuments := slices.ContainsFunc(parts[:i], isDocuments)
		switch {
		case dependencyFolders[name], strings.HasPrefix(name, ".") && folder != ".github" && !hiddenNotes[name]:
			return false
		case i > 0 && packageFolders[parts[i-1]]:
		case idleFolders[name], name == "build" && !inDocuments, inDocuments && isLanguage(name):
			return false
		}
	}
	return len(parts) <= MaxDepth
}

// IsOwn reports whether a folder that Enters accepts may hold the project's own changelog, and not only its packages'.
func IsOwn(folder string) bool {
	top, _, _ := strings.Cut(folder, "/")
	isNamedSo := isDocuments(top) || isNotes(top) || fragmentFolders[top] || hiddenNotes[top]
	return Enters(folder) && (isNamedSo || folder == "debian")
}

// Matters reports whether Choose looks at a file of this name, in any folder. It also looks at what IsFragment.
func Matters(name string) bool {
	if IsChangelog(name) || isData(name) || isOfVersion(name) {
		return true
	}
	return isIndex(name) || isDoubtful(name) || name == "package.json"
}

func isIndex(name string) bool {
	stem := Stem(name)
	return (stem == "index" || stem == "_index" || stem == "readme") && isText(name)
}
