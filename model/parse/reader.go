package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// reader is the interpreter of one file.
type reader struct {
	doc   *document
	file  *model.File
	links links
	// hasSIGs says that headings such as "Storage" name a SIG.
	hasSIGs bool
	// changesets says that "Major Changes" means a major version, and so a break.
	changesets bool
	meanings   map[string]meaning
	sigLists   sigLists
	// scopes has the notes that begin with each "word:".
	scopes map[string][]*model.Note

	release *model.Release
}

func newReader(file model.File, text string, doc *document) *reader {
	file.Repository = repositoryOf(text, file.Repository)
	return &reader{
		doc:        doc,
		file:       &file,
		links:      links{definitions: doc.definitions, repository: file.Repository, usualDigits: usualDigits(text)},
		hasSIGs:    strings.Contains(file.Repository, "kubernetes") || strings.Contains(text, "SIG "),
		changesets: strings.Contains(text, "# Patch Changes"),
		meanings:   map[string]meaning{},
		sigLists:   sigLists{},
		scopes:     map[string][]*model.Note{},
	}
}

func (r *reader) read() []*model.Release {
	lines := r.doc.lines
	starts := r.findReleases(lines)
	if len(starts) == 0 {
		r.readRelease(releaseHeading{version: versionInName(r.file)}, lines)
		r.settleScopes()
		if len(r.release.Notes) == 0 {
			return nil
		}
		return []*model.Release{r.release}
	}

	releases := r.readUnheaded(lines, starts)
	title := packageTitle(lines, starts)
	for first := 0; first < len(lines); first++ {
		heading, isRelease := starts[first]
		if lines[first].class != headingLine || !isRelease {
			continue
		}
		end := nextRelease(lines, starts, first)
		if heading.name == "" {
			heading.name = title
		}
		r.readRelease(heading, lines[first+1:end])
		// A heading such as "1.2" above 1.2.1 and 1.2.0 only groups them.
		groups := end < len(lines) && lines[end].level > lines[first].level && heading.version.Places() < 3 &&
			heading.version.Places() > 0 && !heading.hasDate && len(r.release.Notes) == 0
		if !groups {
			releases = append(releases, r.release)
		}
		first = end - 1
	}
	r.settleScopes()
	return releases
}

// readUnheaded reads a list that opens the file, with no title above it, as what is not released yet.
func (r *reader) readUnheaded(lines []line, starts outline) []*model.Release {
	end := slices.IndexFunc(lines, func(l line) bool { return l.class == headingLine })
	top := trimBlank(lines[:end])
	if _, isRelease := starts[end]; !isRelease || len(top) == 0 || top[0].class != bulletLine {
		return nil
	}
	release := r.readRelease(releaseHeading{version: model.Unreleased()}, top)
	if len(release.Notes) == 0 {
		return nil
	}
	return []*model.Release{r.release}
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
		if isRelease || l.level > 1 || strings.Contains(name, " ") || name != strings.ToLower(name) || neutralHeadings[name] {
			break
		}
		return name
	}
	return ""
}

// cutDateLine takes the release's date from its first line, if that says nothing else.
func (r *reader) cutDateLine(lines []line) []line {
	for i, l := range lines {
		if l.class == blankLine {
			continue
		}
		if l.class != codeLine && len(l.text) <= longestReleaseLine && r.release.Date.IsZero() {
			if day, ok := dateOfLine(strings.Trim(l.text, "_")); ok {
				r.release.Date = day
				return lines[i+1:]
			}
		}
		break
	}
	return lines
}

// withoutOwnHeading drops a first heading that only names the release.
func (r *reader) withoutOwnHeading(lines []line, version model.Version) []line {
	lines = trimBlank(lines)
	if len(lines) == 0 || lines[0].class != headingLine {
		return lines
	}
	if heading, ok := r.meaningOf(lines[0].text).release(); ok && namesSame(heading.version, version) {
		return lines[1:]
	}
	return lines
}

func (r *reader) readRelease(heading releaseHeading, lines []line) *model.Release {
	r.release = &model.Release{Version: heading.version, Package: heading.name, Date: heading.date, Yanked: heading.yanked, File: r.file}
	r.readNotes(r.cutDateLine(lines))
	return r.release
}

func (r *reader) readNotes(lines []line) {
	r.promoteLabels(lines)
	sections := []section{{}}
	for first := 0; first < len(lines); {
		if l := lines[first]; l.class == headingLine {
			if r.meaningOf(l.text).cve != "" && l.level < labelLevel {
				first += r.readAdvisory(lines[first:])
				continue
			}
			for sections[len(sections)-1].level >= l.level {
				sections = sections[:len(sections)-1]
			}
			sections = append(sections, r.enter(sections[len(sections)-1], l))
			first++
		}
		end := first
		for end < len(lines) && lines[end].class != headingLine {
			end++
		}
		current := sections[len(sections)-1]
		r.readSection(current, lines[first:end], end < len(lines) && lines[end].level > current.level)
		first = end
	}
}
