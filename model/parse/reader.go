package parse

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// reader is the interpreter of one file.
type reader struct {
	doc   *document
	file  *model.File
	links links
	since model.Version
	// hasSIGs says that headings such as "Storage" name a SIG.
	hasSIGs bool
	// changesets says that "Major Changes" means a major version, and so a break.
	changesets bool
	meanings   map[string]meaning
	contents   map[string]content
	sigLists   sigLists
	// scopes has the notes that begin with each "word:".
	scopes map[string][]*model.Note

	// title is the number of the line that names a version and yet is only the file's title.
	title int32
	// headingLines has the line at which each release starts.
	headingLines map[*model.Release]int32

	release *model.Release
}

func newReader(file model.File, text string, doc *document) *reader {
	file.Repository = repositoryOf(text, file.Repository)
	if doc.ownTracker {
		file.Repository = ""
	}
	repository := file.Repository
	twoTrackers := doc.exactLevels && citesTwoTrackers(text)
	if file.OtherTracker = doc.ownTracker || twoTrackers; twoTrackers {
		file.Repository = ""
	}
	return &reader{
		headingLines: map[*model.Release]int32{},
		doc:          doc,
		file:         &file,
		links:        links{definitions: doc.definitions, repository: repository, twoTrackers: twoTrackers, usualDigits: usualDigits(text)},
		hasSIGs:      strings.Contains(file.Repository, "kubernetes") || strings.Contains(text, "SIG "),
		changesets:   strings.Contains(text, "# Patch Changes"),
		meanings:     map[string]meaning{},
		contents:     make(map[string]content, len(doc.lines)/4),
		sigLists:     sigLists{},
		scopes:       map[string][]*model.Note{},
	}
}

func (r *reader) read() []*model.Release {
	defer r.settleScopes()
	lines := r.doc.lines
	starts := r.findReleases(lines)
	if len(starts) == 0 {
		return r.readAsOne(lines)
	}
	if !r.doc.plain {
		lines = lines[:max(starts.last()+1, len(withoutFooter(lines)))]
	}
	first := starts.first()
	preamble := lines[:first]
	releases := r.readUnheaded(preamble)
	if len(releases) > 0 {
		preamble = nil
	}
	doubts := r.doubtsIn(lines, starts, preamble)
	title := packageTitle(lines, starts)
	for first < len(lines) {
		heading, end := starts[first], nextRelease(lines, starts, first)
		heading.name = cmp.Or(heading.name, title)
		releases = append(releases, r.readHeaded(heading, lines[first:end], end < len(lines) && lines[end].level > lines[first].level)...)
		first = end
	}
	r.settleNames(releases, starts)
	r.attachDoubts(doubts, releases)
	return releases
}

// readAsOne reads a file with no releases' headings as the release that its name gives.
func (r *reader) readAsOne(lines []line) []*model.Release {
	release := r.readRelease(releaseHeading{version: versionInName(r.file)}, withoutFooter(lines))
	if len(release.Notes) == 0 {
		return nil
	}
	doubts := r.doc.doubts
	if release.Version.Places() == 0 {
		doubts = append(doubts, doubt{line: int32(release.Notes[0].Line), cause: noHeadings})
	}
	releases := []*model.Release{release}
	r.attachDoubts(doubts, releases)
	return releases
}

// readUnheaded reads a list that opens the file, with no title above it, as what is not released yet.
func (r *reader) readUnheaded(preamble []line) []*model.Release {
	top := trimBlank(preamble)
	if len(top) == 0 || top[0].class != bulletLine || r.doc.plain || slices.ContainsFunc(top, func(l line) bool { return l.class == headingLine }) {
		return nil
	}
	release := r.readRelease(releaseHeading{version: model.Unreleased()}, top)
	if len(release.Notes) == 0 {
		return nil
	}
	return []*model.Release{release}
}

func nextRelease(lines []line, starts outline, after int) int {
	for i := after + 1; i < len(lines); i++ {
		if lines[i].class != headingLine {
			continue
		}
		if _, isRelease := starts[i]; isRelease {
			return i
		}
	}
	return len(lines)
}

// packageTitle gives the name in a title such as "# @acme/core", by which a monorepo's files differ.
func packageTitle(lines []line, starts outline) string {
	for i, l := range lines {
		if l.class != headingLine {
			continue
		}
		name := headingText(l.text)
		_, isRelease := starts[i]
		if isRelease || l.level > 1 || strings.Contains(name, " ") || name != strings.ToLower(name) || strings.ContainsFunc(name, isHan) || neutralHeadings[name] {
			break
		}
		return name
	}
	return ""
}
