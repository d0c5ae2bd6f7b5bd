// Package code finds where a project uses a dependency's things: in source code, in the dependency's own
// configuration, and after its command in scripts.
package code

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// Query asks for the uses of some things of one package.
type Query struct {
	Package  Package
	Subjects []subject.Subject
	// OnlyImporters leaves out the source files that do not name the package. That misses values which other files
	// made, and costs far less when the subjects are many.
	OnlyImporters bool
}

// Use is a line that uses a subject.
type Use struct {
	// Query and Subject are indexes.
	Query, Subject int
	Line           int
	// Start and End are the offsets of the name in the file's text.
	Start, End int
	// Guess says that the line only may use it.
	Guess bool
	// OldName is set if the line surely has a name that its note gives up, now or in time.
	OldName string
	// IsRemoved says that the note has that name removed.
	IsRemoved bool
}

// certainty is how sure it is that a name is a subject.
type certainty uint8

const (
	none certainty = iota
	guess
	sure
)

func sureIf(holds bool) certainty {
	if holds {
		return sure
	}
	return guess
}

func guessIf(holds bool) certainty {
	if holds {
		return guess
	}
	return none
}

// Reads reports whether a file is source code, by its name.
func Reads(name string) bool { return trace.LanguageOf(name) != nil }

// Tree is a search in one tree of files. It serves any number of goroutines.
type Tree struct {
	*Search
	project *trace.Project
}

// In takes the files that imports may lead to. The tree may be nil if there are none.
func (s *Search) In(tree fs.FS, files []string) *Tree {
	return &Tree{s, trace.NewProject(tree, files, s.wants)}
}

// ErrTooLarge says that a source file which names a package and one of its subjects was not read.
var ErrTooLarge = fmt.Errorf("it is source code larger than the limit of %d MB", trace.MaxBytes>>20)

// File gives the uses in one file, in order, with at most one of a subject on a line.
func (t *Tree) File(name, text string) ([]Use, error) {
	if len(t.packages) == 0 {
		return nil, nil
	}
	if language := trace.LanguageOf(name); language != nil {
		uses, err := t.inSource(name, text, language)
		return numbered(uses, text), err
	}
	uses := slices.Concat(t.inSettings(name, text), t.inCommands(name, text), t.inPaths(name, text),
		t.inManifest(name, text))
	return numbered(uses, text), nil
}

func numbered(uses []Use, text string) []Use {
	slices.SortFunc(uses, func(a, b Use) int { return a.Start - b.Start })
	line, counted := 1, 0
	for i := range uses {
		line += strings.Count(text[counted:uses[i].Start], "\n")
		counted = uses[i].Start
		uses[i].Line = line
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return cmp.Or(a.compare(b), a.rank()-b.rank()) })
	return slices.CompactFunc(uses, func(a, b Use) bool { return a.compare(b) == 0 })
}

func (u Use) compare(other Use) int {
	return cmp.Or(u.Line-other.Line, u.Query-other.Query, u.Subject-other.Subject)
}

func (u Use) rank() int {
	if u.Guess {
		return 1
	}
	return 0
}
