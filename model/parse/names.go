package parse

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// packageTitle gives the name in a title such as "# @acme/core", by which a monorepo's files differ.
func packageTitle(lines []syntax.Line, found outline.Starts) string {
	first := slices.IndexFunc(lines, syntax.Line.IsHeading)
	if first < 0 || found.Has(first) || lines[first].Level > 1 {
		return ""
	}
	name := syntax.PlainTitle(lines[first].Text)
	isWords := strings.Contains(name, " ") || name != strings.ToLower(name) || labels.IsChinese(name)
	if isWords || labels.NeutralHeadings[name] {
		return ""
	}
	return name
}

// settleNames drops the names of a product that was renamed, which would otherwise be taken for packages.
func (r *reader) settleNames(releases []*model.Release, found outline.Starts) {
	for _, heading := range found {
		if heading.Tagged {
			return
		}
	}
	history := nameHistoryOf(releases)
	if history.changes > 0 && (r.outline.Plain || history.isOneProduct()) {
		for _, release := range releases {
			release.Package = ""
		}
	}
}

// nameHistory is how the names and versions run through a file.
type nameHistory struct {
	names map[string]bool
	// changes counts the headings whose name is not that of the one above.
	changes int
	// unrelated says that some name is not the one before it with words added or dropped.
	unrelated bool
	// ups and downs count the steps between versions. A step to the same version is both.
	ups, downs int
}

func nameHistoryOf(releases []*model.Release) nameHistory {
	h := nameHistory{names: map[string]bool{}}
	var previous *model.Release
	for _, release := range releases {
		if release.Package == "" || release.Version.Places() == 0 {
			continue
		}
		h.names[strings.ToLower(release.Package)] = true
		if previous != nil {
			h.addStep(previous, release)
		}
		previous = release
	}
	return h
}

func (h *nameHistory) addStep(from, to *model.Release) {
	if a, b := strings.ToLower(from.Package), strings.ToLower(to.Package); a != b {
		h.changes++
		h.unrelated = h.unrelated || !strings.HasPrefix(a, b+" ") && !strings.HasPrefix(b, a+" ")
	}
	order := to.Version.Compare(from.Version)
	if order >= 0 {
		h.ups++
	}
	if order <= 0 {
		h.downs++
	}
}

// isOneProduct reports whether the versions go one way, whatever they are called. Those of packages go up and down.
func (h *nameHistory) isOneProduct() bool {
	const longHistory = 4
	if h.ups > 0 && h.downs > 0 {
		return false
	}
	noNameReturns := h.changes == len(h.names)-1
	return !h.unrelated || noNameReturns && h.ups+h.downs+1 >= longHistory
}
