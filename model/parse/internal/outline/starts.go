package outline

import (
	"math"
	"slices"

	"changelens/model"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Starts maps the index of each line that starts a release to what the line says.
type Starts map[int]headings.Release

// First gives the lowest index. There must be one.
func (s Starts) First() int {
	first := math.MaxInt
	for index := range s {
		first = min(first, index)
	}
	return first
}

// Last gives the highest index. There must be one.
func (s Starts) Last() int {
	last := 0
	for index := range s {
		last = max(last, index)
	}
	return last
}

// Has reports whether a release starts at this index.
func (s Starts) Has(index int) bool {
	_, starts := s[index]
	return starts
}

// Versions counts the releases that have a number or a day.
func (s Starts) Versions() int {
	count := 0
	for _, heading := range s {
		if heading.Version.Places() > 0 {
			count++
		}
	}
	return count
}

// Next gives the index of the release that follows lines[after], or len(lines).
func (s Starts) Next(lines []syntax.Line, after int) int {
	for i := after + 1; i < len(lines); i++ {
		if lines[i].IsHeading() && s.Has(i) {
			return i
		}
	}
	return len(lines)
}

// WithoutFooter drops what closes the file, but never a release's heading.
func (s Starts) WithoutFooter(lines []syntax.Line) []syntax.Line {
	return lines[:max(s.Last()+1, len(WithoutFooter(lines)))]
}

// Settle corrects what each heading says by what the others do.
func (s Starts) Settle() {
	s.dropComponents()
	s.settleOrder()
	order := dates.OrderOf(s.writtenDates)
	first := s.First()
	for i, heading := range s {
		if heading.Date.IsZero() {
			heading.Date = heading.AsWritten.In(order)
		}
		// Below another release, "2.3 (development)" is an unstable one that came out.
		if heading.Pending && i != first && vocab.Phrase(heading.Rest) == "development" {
			heading.Pending = false
		}
		s[i] = heading
	}
}

func (s Starts) writtenDates(yield func(dates.Found) bool) {
	for _, heading := range s {
		if !yield(heading.AsWritten) {
			return
		}
	}
}

// dropComponents keeps the further versions of a heading only where they are this project's, as "0.10.1 / 0.9.7" are.
// Where most headings have several, those on lines that have no heading of their own number its components.
func (s Starts) dropComponents() {
	ownLines := map[string]bool{}
	several := 0
	for _, heading := range s {
		several += min(1, len(heading.Others))
	}
	if 3*several <= len(s) {
		return
	}
	for _, heading := range s {
		ownLines[heading.Version.Line()] = true
	}
	for i, heading := range s {
		isComponent := func(other model.Version) bool { return !ownLines[other.Line()] }
		heading.Others = slices.DeleteFunc(slices.Clone(heading.Others), isComponent)
		s[i] = heading
	}
}
