package walk

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// rule is a line of a .gitignore file.
type rule struct {
	// below is the file's folder with a final slash, or empty at the top.
	below, pattern string
	// anchored patterns match the path from there; the others match a name at any depth.
	anchored, foldersOnly, keeps bool
}

// rules run from the weakest to the strongest.
type rules []rule

// Braces are plain characters to git.
var plainBraces = strings.NewReplacer("{", `\{`, "}", `\}`)

func (r rules) with(folder, gitignore string) rules {
	r = slices.Clip(r)
	for line := range strings.Lines(gitignore) {
		line = strings.TrimRight(line, " \r\n")
		if line == "" || line[0] == '#' {
			continue
		}
		next := rule{below: strings.TrimPrefix(folder+"/", "./")}
		line, next.keeps = strings.CutPrefix(line, "!")
		line, next.foldersOnly = strings.CutSuffix(line, "/")
		next.anchored = strings.Contains(line, "/")
		// To git, a/** is what is inside a, and not a itself.
		if strings.HasSuffix(line, "/**") {
			line += "/*"
		}
		next.pattern = plainBraces.Replace(strings.TrimPrefix(line, "/"))
		if doublestar.ValidatePattern(next.pattern) {
			r = append(r, next)
		}
	}
	return r
}

func (r rules) match(name string, isFolder bool) bool {
	for _, rule := range slices.Backward(r) {
		part := path.Base(name)
		if rule.anchored {
			part = name[len(rule.below):]
		}
		if (isFolder || !rule.foldersOnly) && doublestar.MatchUnvalidated(rule.pattern, part) {
			return !rule.keeps
		}
	}
	return false
}
