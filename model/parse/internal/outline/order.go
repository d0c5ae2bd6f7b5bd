package outline

import (
	"maps"
	"slices"

	"changelens/model"
	"changelens/model/markup/ascii"
)

// settleOrder lets the file's own order decide where the numbers would mislead:
// whether 1.2a precedes 1.2, and 20160702 precedes 1.0.
func (s Starts) settleOrder() {
	if !s.mayMislead() {
		return
	}
	indexes := s.newestFirst()
	s.placeLettered(indexes)
	s.placeCalendar(indexes)
}

func (s Starts) mayMislead() bool {
	for _, heading := range s {
		if heading.Version.IsOfCalendar() || isLettered(heading.Version) {
			return true
		}
	}
	return false
}

// newestFirst gives the indexes of the numbered releases. It gives none if the file does not clearly go one way.
func (s Starts) newestFirst() []int {
	isUnnumbered := func(i int) bool { return s[i].Version.Places() == 0 }
	indexes := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), isUnnumbered)
	var ups, downs int
	for at := 1; at < len(indexes); at++ {
		above, below := s[indexes[at-1]].Version, s[indexes[at]].Version
		if above.IsOfCalendar() != below.IsOfCalendar() || sameNumbers(above, below) {
			continue // these are the steps in question
		}
		if above.Compare(below) > 0 {
			downs++
		} else {
			ups++
		}
	}
	switch {
	case downs > 2*ups:
		return indexes
	case ups > 2*downs:
		slices.Reverse(indexes)
		return indexes
	}
	return nil
}

// placeLettered makes 1.2a older than 1.2 if the file has it so. Some projects mean an alpha by it, others a patch.
func (s Starts) placeLettered(newestFirst []int) {
	var plain model.Version
	for _, i := range newestFirst {
		switch version := s[i].Version; {
		case version.Suffix() == "":
			plain = version
		case isLettered(version) && plain.Places() > 0 && sameNumbers(version, plain):
			s.place(i, plain)
		}
	}
}

// placeCalendar keeps the releases that were named by the calendar older than the small numbers that followed them.
func (s Starts) placeCalendar(newestFirst []int) {
	if len(newestFirst) == 0 || s[newestFirst[0]].Version.IsOfCalendar() {
		return
	}
	lowest := s[newestFirst[0]]
	for _, i := range newestFirst {
		switch heading := s[i]; {
		case heading.Name != lowest.Name:
		case heading.Version.IsOfCalendar():
			s.place(i, lowest.Version)
		case heading.Version.Compare(lowest.Version) < 0:
			lowest = heading
		}
	}
}

func (s Starts) place(index int, before model.Version) {
	heading := s[index]
	heading.Version = heading.Version.PlacedBefore(before)
	s[index] = heading
}

func isLettered(v model.Version) bool { return len(v.Suffix()) == 1 && ascii.IsLetter(v.Suffix()[0]) }

func sameNumbers(a, b model.Version) bool {
	for place := range max(a.Places(), b.Places()) {
		if a.Number(place) != b.Number(place) {
			return false
		}
	}
	return true
}
