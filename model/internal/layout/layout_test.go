package layout

import (
	"slices"
	"strings"
	"testing"
)

// Each path is marked: + is read, a digit is in that fallback, ~ is a fragment, and - is left. A folder after @ is a package.
func TestChoose(t *testing.T) {
	for name, marked := range map[string]string{
		"names at the root": "+00-RELEASENOTES +CHANGELOG.adoc +History.rdoc +NEWS.gz +core-changelog.md +CHANGES.old +release-notes-1.2.0.json " +
			"-README.md -changelog.go -changelog_template.md -.changelog.md -newsletter.md -releases.json -release-notes-guide.md",
		"a line a file":               "+release-notes/VERSION-2.x -release-notes/CREDITS-2.x 1release-notes/index.md",
		"a release a file":            "+docs/releases/1.2.txt +docs/releases/1.2.1.txt -docs/releases/security.txt -docs/releases/index.txt -docs/intro.txt",
		"other ways to name one":      "+doc/source/release/1.26.0-notes.rst +doc/source/whatsnew/v2.0.0rc1.rst +doc/source/release/kiln-1_2.md",
		"folders of lines":            "+releases/1.x/1.2.0.md +releases/archive/v0.9.md",
		"deep in the documents":       "+doc/build/changelog/changelog_20.rst -doc/build/changelog/migration_20.rst -doc/build/changelog/unreleased_20/123.rst",
		"older notes beside":          "+CHANGELOG.md +docs/changelogs/changelog_3x.md -docs/changelogs/upgrading_to_4.md 1docs/changelog.md",
		"a pointer and fragments":     "+CHANGELOG.rst 1doc/en/changelog.rst -doc/ja/changelog.rst ~changelog/1234.bugfix.rst ~changelog/12.1.doc.rst ~.changeset/a.md",
		"a page about history":        "+docs/about/release-notes.md 1docs/history.md -docs/api/history-mode.md",
		"an older part in the manual": "+CHANGELOG.md +.github/CHANGELOG-v6.md",
		"two folders of notes":        "+doc/changelog/1.2.0-changelog.rst +doc/source/release/1.2.0-notes.rst",
		"logs of commits":             "+NEWS.md +doc/NEWS/NEWS-3.0.0.md 1doc/ChangeLog/ChangeLog-1.9.3",
		"a package called test":       "-packages/test/CHANGELOG.md @packages/test -packages/test/test/CHANGELOG.md",
		"translations":                "+CHANGELOG.md -CHANGELOG.zh-CN.md -CHANGELOG_ja.md",
		"only a translation":          "+CHANGELOG.zh-CN.md",
		"packaging alone":             "+debian/changelog -debian/control -debian/NEWS",
		"packaging beside":            "+NEWS 1ChangeLog 1ChangeLog-2005 2debian/changelog",
		"installed by dpkg":           "+NEWS.Debian.gz +changelog.Debian.gz +changelog.Debian.amd64.gz 1changelog.gz 1NEWS.gz -copyright",
		"a native package":            "+NEWS.Debian.gz +changelog.gz +changelog.Debian.old.gz",
		"dependencies":                "+CHANGES -node_modules/a/CHANGELOG.md -vendor/b/c/CHANGELOG.md -deps/d/NEWS -docs/node_modules/e/CHANGELOG.md -tests/f/CHANGELOG.md",
		"a monorepo":                  "-packages/a/CHANGELOG.md @packages/a -b/docs/changelog.rst @b -docs/CHANGELOG.md -docs/package.json @docs -src/pages/news.md",
		"a monorepo with its own":     "+CHANGELOG.md -crates/a/CHANGELOG.md @crates/a",
		"products in the manual":      "-docs/client/changelog.md -docs/server/changelog.md @docs/client @docs/server",
		"products among the notes":    "-changelogs/client/1.0.md -changelogs/server/1.0.md @changelogs/client @changelogs/server",
		"fragments in the code":       "+NEWS.rst ~src/kiln/newsfragments/+lid.feature -src/kiln/newsfragments/README.rst -changelog.d/template.md",
		"a package's fragments":       "+NEWS.rst -a/NEWS.rst -a/changelog.d/1.misc.md @a",
		"fragments of other types":    "+NEWS.rst ~changelog/12.packagers.rst ~changelog/+lid.api.2.md ~changelog/gh-3.perf.rst -changelog/12.logo.png",
		"a policy":                    "+docs/content/changelog.md 1docs/releases.md 1RELEASES.md",
		"only releases":               "+RELEASES.md",
		"data beside its text":        "+CHANGELOG.rst 1changelogs/changelog.yaml",
		"data alone":                  "+src/changes/changes.xml -.github/changelog.yml -src/db/changelog/changelog.yaml",
		"an application":              "+data/a.metainfo.xml.in -data/plugins/a.b.metainfo.xml",
		"versions alone":              "+1.0.0.md +v1.1.0.md -data-1.2.txt",
	} {
		var paths, packages []string
		groups := map[byte][]string{}
		for word := range strings.FieldsSeq(marked) {
			if word[0] == '@' {
				packages = append(packages, word[1:])
			} else {
				paths, groups[word[0]] = append(paths, word[1:]), append(groups[word[0]], word[1:])
			}
		}
		got := Choose(paths, "")
		fallbacks := slices.Concat(got.Fallbacks, make([][]string, 3))
		same := func(a, b []string) bool {
			return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
		}
		if !same(got.Fragments, groups['~']) || !same(got.Files, groups['+']) || !same(fallbacks[0], groups['1']) || !same(fallbacks[1], groups['2']) || fallbacks[2] != nil || !same(got.Packages, packages) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestChooseInAFolder(t *testing.T) {
	paths := []string{"CHANGELOG.md", "vendor/a/CHANGELOG.md", "vendor/ab/CHANGELOG.md", "notes/releases/kiln-1.0.md", "changelogs/client/1.0.md"}
	for folder, want := range map[string]string{"vendor/a": paths[1], "notes/releases/": paths[3], "changelogs/client": paths[4], ".": paths[0]} {
		if got := Choose(paths, folder).Files; !slices.Equal(got, []string{want}) {
			t.Errorf("%s gives %v", folder, got)
		}
	}
}
