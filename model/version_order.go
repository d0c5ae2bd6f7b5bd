package model

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/markup/ascii"
)

// Compare gives -1, 0 or 1 as v is older than, the same as or newer than other.
func (v Version) Compare(other Version) int {
	if v.before == nil && other.before == nil {
		return v.compareAsWritten(other)
	}
	written := v.compareAsWritten(other)
	areOfCalendar := v.IsOfCalendar() && other.IsOfCalendar()
	if written == 0 || areOfCalendar {
		return written
	}
	switch order := v.place().compareAsWritten(other.place()); {
	case order != 0:
		return order
	case other.before == nil:
		return -1
	case v.before == nil:
		return 1
	}
	return written
}

// place gives the version whose numbers say where this one stands.
func (v Version) place() Version {
	if v.before != nil {
		return *v.before
	}
	return v
}

// PlacedBefore gives the same version, ordered just before another whatever its numbers say.
func (v Version) PlacedBefore(next Version) Version {
	v.before = &next
	return v
}

// IsOfCalendar reports whether the version opens with a year, as 2016.7, 20160726 and 2016-07-26 do.
func (v Version) IsOfCalendar() bool {
	const firstYear = 1990
	return v.class != revision && v.Number(0) >= firstYear
}

func (v Version) compareAsWritten(other Version) int {
	if (v.debian || other.debian) && v.Places() > 0 && other.Places() > 0 {
		return compareDebian(v, other)
	}
	if v.class != other.class || v.epoch != other.epoch {
		return cmp.Or(cmp.Compare(v.class, other.class), cmp.Compare(v.epoch, other.epoch))
	}
	for place := range max(len(v.numbers), len(other.numbers)) {
		if order := cmp.Compare(v.Number(place), other.Number(place)); order != 0 {
			return order
		}
	}
	if v.stage != other.stage || v.suffix == other.suffix {
		return cmp.Compare(v.stage, other.stage)
	}
	return cmp.Or(slices.Compare(naturalKey(v.suffix), naturalKey(other.suffix)), strings.Compare(v.suffix, other.suffix))
}

// naturalKey splits a suffix into words and padded numbers, so that rc10 follows rc9.
// As in Python, a2.dev4 comes before a2, and +local before .post1.
func naturalKey(suffix string) []string {
	const early, end = "\x00", "\x01"
	var key []string
	if strings.HasPrefix(suffix, "+") {
		key = append(key, early)
	}
	for suffix != "" {
		if digits := ascii.LeadingDigits(suffix); digits != "" {
			padding := strings.Repeat("0", max(0, maxDigits-len(digits)))
			key = append(key, padding+digits)
			suffix = suffix[len(digits):]
			continue
		}
		word := ascii.Leading(suffix, ascii.IsLetter)
		if word == "" {
			suffix = suffix[1:]
			continue
		}
		suffix = suffix[len(word):]
		switch {
		case word == "dev" && len(key) > 0:
			word = early
		case len(key) == 0 && suffix != "":
			word = cmp.Or(shortStages[word], word)
		}
		key = append(key, word)
	}
	return append(key, end)
}
