package goapi

import (
	"os"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// goMod is what a module's go.mod says of the whole.
type goMod struct {
	source      *source
	requires    []string
	deprecation string
	line        int
}

// readGoMod takes a file that is missing or broken to say nothing, as old modules have none.
func readGoMod(s *source) goMod {
	read := goMod{source: s}
	content, _ := os.ReadFile(s.pathOf("go.mod"))
	parsed, err := modfile.ParseLax("go.mod", content, nil)
	if err != nil || parsed.Module == nil {
		return read
	}
	for _, require := range parsed.Require {
		read.requires = append(read.requires, require.Mod.Path)
	}
	if advice := strings.Fields(parsed.Module.Deprecated); len(advice) > 0 {
		read.deprecation = deprecatedMark + " " + strings.Join(advice, " ")
		read.line = parsed.Module.Syntax.Start.Line
	}
	return read
}

func (g goMod) differencesSince(earlier goMod) []Difference {
	if g.deprecation == "" || earlier.deprecation != "" {
		return nil
	}
	return []Difference{{
		Name:   Name{Package: g.source.Path},
		Sort:   WholeModule,
		Change: Deprecated,
		Advice: adviceIn(g.deprecation),
		File:   g.source.pathOf("go.mod"),
		Line:   g.line,
	}}
}

func modulesBelow(top string, modules []string) []string {
	return slices.DeleteFunc(modules, func(module string) bool { return !strings.HasPrefix(module, top+"/") })
}

// isInAny reports whether an import path lies in one of the modules. A folder that becomes a module of its own is left
// out of its parent's copy, and is not gone.
func isInAny(importPath string, modules []string) bool {
	holdsIt := func(module string) bool { return strings.HasPrefix(importPath+"/", module+"/") }
	return slices.ContainsFunc(modules, holdsIt)
}
