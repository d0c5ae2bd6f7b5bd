// Package uses finds where a project's own code uses what a note names.
package uses

import (
	"context"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/internal/walk"
	"changelens/model/markup"
)

// language says which files belong to an ecosystem, and what they import.
type language struct {
	extensions []string
	imports    *regexp.Regexp
}

var languages = map[lock.Ecosystem]language{
	"npm": {
		[]string{".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".vue", ".svelte", ".astro"},
		regexp.MustCompile("\\b(?:from|import|require)\\s*\\(?\\s*['\"`]((?:@[\\w.-]+/)?[\\w.-]+)"),
	},
	"go":    {[]string{".go"}, regexp.MustCompile(`(?m)^(?:import\s+\(?)?\s*(?:[\w.]+\s+)?"([\w.~/-]+)"\s*(?:$|//|\))`)},
	"cargo": {[]string{".rs"}, regexp.MustCompile(`\b(?:use|extern crate)\s+(\w+)|(?:^|[^:\w])(\w+)::`)},
	"pypi":  {[]string{".py", ".pyi"}, regexp.MustCompile(`(?m)^\s*(?:from\s+(\w+)|import\s+([\w., ]+))`)},
}

// Index knows which of a project's files import what.
type Index struct {
	root      string
	importers map[string][]string
}

// Larger files are bundles, not anybody's own code.
const maxFileBytes = 1 << 20

// Scan reads the files of one ecosystem below a folder. Those that cannot be read are passed over.
func Scan(ctx context.Context, root string, ecosystem lock.Ecosystem) (*Index, error) {
	index, files := &Index{root: root, importers: map[string][]string{}}, os.DirFS(root)
	listing, err := walk.Files(ctx, files)
	if err != nil {
		return nil, err
	}
	var reader walk.Reader
	for _, name := range listing.Files {
		if ctx.Err() != nil || !slices.Contains(languages[ecosystem].extensions, path.Ext(name)) {
			continue
		}
		text, err := reader.File(files, name)
		if err != nil || len(text) > maxFileBytes {
			continue
		}
		for imported := range importsIn(ecosystem, text) {
			index.importers[imported] = append(index.importers[imported], name)
		}
	}
	return index, nil
}

func importsIn(ecosystem lock.Ecosystem, text string) map[string]bool {
	if at := strings.Index(text, "\nfunc "); at >= 0 && ecosystem == "go" {
		text = text[:at]
	}
	names := map[string]bool{}
	for _, found := range languages[ecosystem].imports.FindAllStringSubmatch(text, -1) {
		for name := range strings.SplitSeq(strings.Join(found[1:], ""), ",") {
			if ecosystem == "pypi" {
				name = strings.TrimSpace(name) + "."
				name = name[:strings.IndexAny(name, ". ")]
			}
			names[strings.Clone(name)] = true
			// A Go package belongs to a module whose path is any start of its own.
			for ; ecosystem == "go" && strings.Contains(name, "/"); name = name[:strings.LastIndexByte(name, '/')] {
				names[strings.Clone(name)] = true
			}
		}
	}
	return names
}

// Place is a line that has an identifier.
type Place struct {
	File string
	Line int
	// Text is the line, or the part of it around Text[Start:End].
	Text       string
	Start, End int
}

// Importers gives the files below some folders that import one of the names.
func (x *Index) Importers(imported, folders []string) []string {
	var files []string
	for _, name := range imported {
		for _, file := range x.importers[name] {
			if slices.ContainsFunc(folders, func(folder string) bool { return folder == "." || strings.HasPrefix(file, folder+"/") }) {
				files = append(files, file)
			}
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// Find gives the places of each identifier in some files.
func (x *Index) Find(files []string, identifiers []Identifier) map[Identifier][]Place {
	wanted := map[string][]Identifier{}
	for _, identifier := range identifiers {
		if !slices.Contains(wanted[identifier.Word], identifier) {
			wanted[identifier.Word] = append(wanted[identifier.Word], identifier)
		}
	}
	places := map[Identifier][]Place{}
	var reader walk.Reader
	for _, file := range files {
		text, _ := reader.File(os.DirFS(x.root), file) // it was there a moment ago
		number := 0
		for line := range strings.Lines(text) {
			number++
			eachUse(strings.TrimSpace(line), wanted, func(identifier Identifier, place Place) {
				place.File, place.Line = file, number
				places[identifier] = append(places[identifier], place)
			})
		}
	}
	return places
}

func isWordByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

func eachUse(line string, wanted map[string][]Identifier, found func(Identifier, Place)) {
	const around = 80
	for _, comment := range []string{"//", "/*", "* ", "# "} {
		if strings.HasPrefix(line, comment) {
			return
		}
	}
	for end := 0; end < len(line); end++ {
		start := end
		for end < len(line) && isWordByte(line[end]) {
			end++
		}
		for _, identifier := range wanted[line[start:end]] {
			before, after := line[:start], line[end:]
			isMember := strings.HasSuffix(before, ".") || strings.HasSuffix(before, "::") || strings.HasPrefix(after, "(") || strings.HasPrefix(after, "!(")
			if identifier.Member && !isMember {
				continue
			}
			before, after = shown(before[max(0, len(before)-around):]), shown(after[:min(len(after), around)])
			found(identifier, Place{Text: before + identifier.Word + after, Start: len(before), End: len(before) + len(identifier.Word)})
		}
	}
}

func shown(text string) string { return markup.Printable(strings.ToValidUTF8(text, "")) }
