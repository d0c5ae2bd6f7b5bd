package parse

import (
	"strings"

	"changelens/model"
)

// settleNames drops the names of a product that was renamed, which would otherwise be taken for packages.
// Its versions go one way through the file, whatever they are called; those of packages go up and down.
func (r *reader) settleNames(releases []*model.Release, starts outline) {
	for _, heading := range starts {
		if heading.tagged {
			return
		}
	}
	var previous *model.Release
	var changes, ups, downs int
	related, seen := true, map[string]bool{}
	for _, release := range releases {
		if release.Package == "" || release.Version.Places() == 0 {
			continue
		}
		if previous != nil && !strings.EqualFold(previous.Package, release.Package) {
			changes++
			a, b := strings.ToLower(previous.Package), strings.ToLower(release.Package)
			related = related && (strings.HasPrefix(a, b+" ") || strings.HasPrefix(b, a+" "))
		}
		if previous != nil {
			order := release.Version.Compare(previous.Version)
			ups, downs = ups+min(1, order+1), downs+min(1, 1-order)
		}
		previous, seen[strings.ToLower(release.Package)] = release, true
	}
	const longHistory = 4
	oneWay := ups == 0 || downs == 0
	renamed := oneWay && (related || changes == len(seen)-1 && ups+downs+1 >= longHistory)
	if changes == 0 || !renamed && !r.doc.plain {
		return
	}
	for _, release := range releases {
		release.Package = ""
	}
}
