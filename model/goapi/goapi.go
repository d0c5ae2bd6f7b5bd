// Package goapi compares the exported names of two versions of a Go module.
//
// It reads the module's own source, and builds, runs and downloads nothing. So it knows no type of another module, and
// no value's type that is not written out. What it cannot tell, it does not report.
// Constants' values are not compared. Tests, commands and internal packages are left out, as nobody imports them.
package goapi

import (
	"context"
	"hash/maphash"
	"maps"
	"runtime"
	"slices"

	"changelens/model/internal/parallel"
)

// Module is one version of a module, unpacked.
type Module struct {
	// Path is what code imports its top package by.
	Path   string
	Folder string
}

// Result is what differs between two versions.
type Result struct {
	// Differences run by package and name.
	Differences []Difference
	// Unread are the import paths of the packages that were not compared, as a file of theirs could not be parsed.
	Unread []string
}

// Compare gives what an importer of the older version finds gone, changed or newly deprecated in the newer one.
// The others are the paths of the modules that are used beside it, one of which may have taken over a package.
func Compare(ctx context.Context, older, newer Module, others []string) (*Result, error) {
	parsed := &parsedFiles{seed: maphash.MakeSeed(), files: map[fileKey]func() (*file, error){}}
	before, err := openSource(ctx, older, parsed)
	if err != nil {
		return nil, err
	}
	after, err := openSource(ctx, newer, parsed)
	if err != nil {
		return nil, err
	}
	was := readGoMod(before)
	is := readGoMod(after)
	splitOff := modulesBelow(after.Path, slices.Concat(others, is.requires))
	folders := slices.DeleteFunc(slices.Sorted(maps.Keys(before.packages)), func(folder string) bool {
		return isInternal(folder) || after.packages[folder] == nil && isInAny(after.importPath(folder), splitOff)
	})
	comparisons := make([]comparison, len(folders))
	parallel.Each(ctx, len(folders), runtime.GOMAXPROCS(0), func(i int) {
		comparisons[i] = comparison{newer: after, old: before.in(folders[i]), now: after.in(folders[i])}
		comparisons[i].run()
	}, nil)
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	result := &Result{Differences: is.differencesSince(was)}
	var findings []finding
	for _, each := range comparisons {
		findings = append(findings, each.findings...)
		if each.isUnread() {
			result.Unread = append(result.Unread, after.importPath(each.old.folder))
		}
	}
	result.Differences = append(result.Differences, merge(findings)...)
	return result, nil
}
