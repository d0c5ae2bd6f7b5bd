package code

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// Language is what a package is used from.
type Language string

// The languages.
const (
	// AnyLanguage is for a project of which only a name is known.
	AnyLanguage Language = ""
	Go                   = Language(trace.Go)
	JavaScript           = Language(trace.JavaScript)
	Python               = Language(trace.Python)
	Rust                 = Language(trace.Rust)
	Java                 = Language(trace.Java)
	CSharp               = Language(trace.CSharp)
	Dart                 = Language(trace.Dart)
	PHP                  = Language(trace.PHP)
	Ruby                 = Language(trace.Ruby)
	// Workflows give an action its inputs, and Values are those of a Helm chart.
	Workflows Language = "workflows"
	Values    Language = "values"
)

// Package is a dependency as a project's files name it.
type Package struct {
	// Name is the registry's, or the project's. It may be empty.
	Name     string
	Language Language
	// Imports are the names that code imports it by, such as "yaml" or "example.org/kiln/v2".
	Imports []string
	// Unconfirmed says that there may be others, and so an import that resembles Name counts too.
	// It is implied where there are no Imports.
	Unconfirmed bool
	// Commands are the programs that it installs, beside one with its own name.
	Commands []string
	// Folders hold the files that it is installed for, by slash paths. With none, all files count.
	Folders []string
	// Indirect says that the project does not ask for it. Only the source files that name it are then read for it.
	Indirect bool
}

// dependency is a query's package, with what is worked out of it.
type dependency struct {
	Package
	query         int
	onlyImporters bool
	// prefixes are the Imports, cut as a traced path is.
	prefixes [][]string
	// stem is the name without what many packages add to theirs, squashed: "yaml" for PyYAML.
	stem string
	// spellings are those by which a note may put the package before a name.
	spellings [][]string
	// tools are the names of its commands and its configuration, in lower case.
	tools []string
}

func newDependency(index int, query Query) *dependency {
	d := &dependency{Package: query.Package, query: index, onlyImporters: query.OnlyImporters}
	d.Unconfirmed = d.Unconfirmed || len(d.Imports) == 0
	short := shortName(d.Name)
	d.stem = stemOf(short)
	if d.Unconfirmed {
		d.Imports = slices.Concat(d.Imports, d.rootsIn(query.Subjects))
	}
	if d.Language == AnyLanguage {
		d.Imports = slices.Concat(d.Imports, PythonImports(d.Name))
	}
	for _, name := range d.Imports {
		d.prefixes = append(d.prefixes, d.cut(name))
	}
	spellings := slices.Concat(d.Imports, []string{d.Name, short})
	if d.Language == Go {
		spellings = append(spellings, trace.GoPackageNames(d.Name)...)
	}
	for _, name := range spellings {
		if path := subject.Split(name); len(path) > 0 {
			d.spellings = append(d.spellings, path)
		}
	}
	slices.SortStableFunc(d.spellings, func(a, b []string) int { return len(b) - len(a) })
	d.tools = toolsOf(d.Package, short)
	return d
}

var majorSuffix = regexp.MustCompile(`[./]v\d+$`)

// shortName gives "kiln" for example.org/kiln/v2 and org.acme:kiln.
func shortName(name string) string {
	name = majorSuffix.ReplaceAllString(name, "")
	return name[strings.LastIndexAny(name, "/:")+1:]
}

func stemOf(name string) string {
	const shortest = 3
	stem := strings.ToLower(name)
	for _, affix := range []string{"python", "py", "node", "go", "js", "rs", "rust", "php", "ruby", "sdk"} {
		for _, separator := range []string{"-", "_", "."} {
			stem = strings.TrimSuffix(strings.TrimPrefix(stem, affix+separator), separator+affix)
		}
	}
	if rest, found := strings.CutPrefix(stem, "py"); found && len(rest) >= shortest {
		stem = rest
	}
	return spelling.Squash(stem)
}

// rootsIn gives the import names that notes write: those that resemble the package's name,
// or where it has none the most usual one.
func (d *dependency) rootsIn(subjects []subject.Subject) []string {
	const shortest = 3
	var roots []string
	counts := map[string]int{}
	usual := ""
	for _, s := range subjects {
		root := s.Path[0]
		if len(s.Path) == 1 || len(root) < shortest {
			continue
		}
		counts[root]++
		squashed := spelling.Squash(root)
		isPart := strings.HasPrefix(d.stem, squashed) || strings.HasPrefix(squashed, d.stem)
		resembles := squashed == d.stem || isPart && !spelling.IsCapitalized(root) // KilnError is a class
		if len(d.stem) >= shortest && resembles && counts[root] == 1 {
			roots = append(roots, root)
		}
		if spelling.IsLower(root) && counts[root] > counts[usual] {
			usual = root
		}
	}
	if d.Name == "" && usual != "" {
		return []string{usual}
	}
	return roots
}

// cut divides an import name as its language does.
func (d *dependency) cut(name string) []string {
	if d.Language == JavaScript || d.Language == Go {
		return strings.Split(name, "/")
	}
	return subject.Split(name)
}

// inside gives the steps after the package's own name, if a path leads into it.
func (d *dependency) inside(path []trace.Step) ([]trace.Step, bool) {
	for _, prefix := range d.prefixes {
		if hasPrefix(path, prefix) && !d.isOtherMajor(path[len(prefix):]) {
			return path[len(prefix):], true
		}
	}
	if !d.Unconfirmed || d.stem == "" {
		return nil, false
	}
	for i := range min(len(path), reachOfName(path[0].Name)) {
		if path[i].Kind == trace.Named && stemOf(shortName(path[i].Name)) == d.stem {
			rest := path[i+1:]
			if len(rest) > 0 && isMajor(rest[0].Name) && strings.Contains(path[0].Name, ".") {
				rest = rest[1:]
			}
			return rest, true
		}
	}
	return d.belowParts(path)
}

// belowParts gives the steps after acme.kiln, for a package named acme-kiln.
func (d *dependency) belowParts(path []trace.Step) ([]trace.Step, bool) {
	rest := d.stem
	for i, step := range path {
		var isPart bool
		if rest, isPart = strings.CutPrefix(rest, spelling.Squash(step.Name)); !isPart || step.Kind != trace.Named {
			break
		}
		if rest == "" {
			return path[i+1:], true
		}
	}
	return nil, false
}

// reachOfName gives how many elements of an import may come before and hold the package's name, by the first.
func reachOfName(first string) int {
	const withOwner, withHost = 2, 4
	switch {
	case strings.HasPrefix(first, "@"):
		return withOwner
	case strings.Contains(first, "."), isDomain(first):
		return withHost
	}
	return 1
}

func hasPrefix(path []trace.Step, prefix []string) bool {
	isSame := func(step trace.Step, name string) bool { return step.Kind == trace.Named && step.Name == name }
	return len(prefix) > 0 && len(path) >= len(prefix) && slices.EqualFunc(path[:len(prefix)], prefix, isSame)
}

// isOtherMajor reports whether the rest of a Go import begins with /v2, which is another module.
func (d *dependency) isOtherMajor(rest []trace.Step) bool {
	return d.Language == Go && len(rest) > 0 && isMajor(rest[0].Name) && rest[0].Name != "v1"
}

func isMajor(name string) bool {
	return len(name) > 1 && name[0] == 'v' && strings.Trim(name[1:], "0123456789") == ""
}

// withoutOwnName takes the package's name off the start of a subject's path.
func (d *dependency) withoutOwnName(path []string) (rest []string, found bool) {
	for _, own := range d.spellings {
		if len(path) >= len(own) && slices.Equal(path[:len(own)], own) {
			return path[len(own):], true
		}
	}
	if spelling.IsLower(path[0]) && stemOf(path[0]) == d.stem {
		return path[1:], true
	}
	return d.withoutAddress(path)
}

// withoutAddress takes off the example.org/mill/kiln of an import path, where only "kiln" is known.
func (d *dependency) withoutAddress(path []string) (rest []string, found bool) {
	const longestHost = 3
	domain := slices.IndexFunc(path[:min(len(path), longestHost)], isDomain)
	if domain < 1 || !d.Unconfirmed {
		return path, false
	}
	if own := slices.IndexFunc(path[domain:], d.isCalled); own >= 0 {
		return path[domain+own+1:], true
	}
	return path, false
}

func isDomain(name string) bool {
	return name == "com" || name == "org" || name == "io" || name == "net"
}

// isCalled reports whether a name is the package's in another spelling, as ReactDOM is react-dom's.
func (d *dependency) isCalled(name string) bool { return d.stem != "" && stemOf(name) == d.stem }

// mayBeImportedAs also takes the last word of the package's name, as notes on kiln-merge write merge.all().
func (d *dependency) mayBeImportedAs(name string) bool {
	return d.isCalled(name) || strings.HasSuffix(d.Name, "-"+name)
}

func (d *dependency) serves(file string) bool {
	holds := func(folder string) bool { return folder == "." || strings.HasPrefix(file, folder+"/") }
	return len(d.Folders) == 0 || slices.ContainsFunc(d.Folders, holds)
}

func (d *dependency) isUsedFrom(language Language) bool {
	return d.Language == AnyLanguage || d.Language == language
}
