// Package dates finds the dates that changelogs give their releases.
package dates

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

const (
	yearPattern  = `(?P<year>(?:19|20)\d\d)`
	monthPattern = `(?P<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	dayPattern   = `(?P<day>\d\d?)(?:st|nd|rd|th)?`
)

// forms are the usual spellings. In the one with "either", day and month may stand in either order.
var forms = sync.OnceValue(func() []*regexp.Regexp {
	var forms []*regexp.Regexp
	for _, form := range []string{
		yearPattern + `[-/.–‑](?P<month>\d\d?)[-/.–‑](?P<day>\d\d?)(?:T[\d:.+-]+Z?)?`,
		monthPattern + `[ -]+` + dayPattern + `[, -]+` + yearPattern,
		dayPattern + `\.?[ -]+(?:of )?` + monthPattern + `[, -]+` + yearPattern,
		yearPattern + `[ -]+` + monthPattern + `[ -]+` + dayPattern,
		monthPattern + ` +` + dayPattern + ` +\d\d?:\d\d(?::\d\d)? +(?:[a-z]{2,5} +|[+-]\d{4} +)?` + yearPattern,
		`(?P<either>\d\d?)[-/.](?P<day>\d\d?)[-/.]` + yearPattern,
	} {
		forms = append(forms, regexp.MustCompile(`(?i)\b`+form+`\b`))
	}
	eastAsian := yearPattern + ` ?[年년] ?(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?) ?[日일]`
	return append(forms, regexp.MustCompile(eastAsian))
})

var monthName = lazy.Pattern(`^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)` +
	`(?:|uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)$`)

// IsMonth reports whether a word in lower case names a month.
func IsMonth(word string) bool { return monthName().MatchString(word) }

// IsMonthOfYear accepts "March 2024".
func IsMonthOfYear(text string) bool {
	words := vocab.Words(text)
	return len(words) == 2 && MayHoldYear(words[1]) && IsMonth(words[0])
}

// Found is something written as a date.
type Found struct {
	// Day is zero if the date is impossible or ambiguous.
	Day        time.Time
	Start, End int
	// Order is that of a date such as 25/03/2024.
	Order Order
	// ifDayFirst is an ambiguous date, read with its day first.
	ifDayFirst time.Time
}

// Order says which of day and month stands first.
type Order uint8

// The orders. That of most dates is of no concern.
const (
	DayFirst Order = iota + 1
	MonthFirst
)

// In gives the day, for which an ambiguous date needs its file's order.
func (f Found) In(order Order) time.Time {
	switch day := f.ifDayFirst; {
	case day.IsZero() || order == 0:
		return f.Day
	case order == MonthFirst:
		return time.Date(day.Year(), time.Month(day.Day()), int(day.Month()), 0, 0, 0, 0, time.UTC)
	default:
		return day
	}
}

// Find finds a date in the text, in the first spelling that it has.
func Find(text string) (Found, bool) {
	if !MayHoldYear(text) {
		return Found{}, false
	}
	if found, isUsual := inUsualForm(text); isUsual {
		return found, true
	}
	// To the patterns an underscore is part of a word.
	text = strings.ReplaceAll(text, "_", " ")
	candidates := forms()
	if !strings.ContainsAny(text, "-/.–‑") {
		candidates = candidates[1:]
	}
	for _, form := range candidates {
		if match := form.FindStringSubmatchIndex(text); match != nil {
			return read(text, form, match), true
		}
	}
	return Found{}, false
}

// inUsualForm spares most headings the patterns: their first "20" begins a date such as 2024-03-05.
func inUsualForm(text string) (Found, bool) {
	start := strings.Index(text, "20")
	end := start + len(time.DateOnly)
	if start < 0 || end > len(text) || strings.Contains(text[:start], "19") {
		return Found{}, false
	}
	standsAlone := (start == 0 || !ascii.IsWord(text[start-1])) && (end == len(text) || !ascii.IsWord(text[end]))
	day, err := time.Parse(time.DateOnly, text[start:end])
	return Found{Day: day, Start: start, End: end}, standsAlone && err == nil
}

func read(text string, form *regexp.Regexp, match []int) Found {
	part := func(name string) int {
		if group := form.SubexpIndex(name); group > 0 {
			return numberOf(text[match[2*group]:match[2*group+1]])
		}
		return 0
	}
	found := Found{Start: match[0], End: match[1]}
	year := part("year")
	switch first, second := part("either"), part("day"); {
	case first == 0:
		found.Day = dayOf(year, part("month"), second)
	case first == second:
		found.Day = dayOf(year, first, second)
	case first > 12:
		found.Day = dayOf(year, second, first)
		found.Order = DayFirst
	case second > 12:
		found.Day = dayOf(year, first, second)
		found.Order = MonthFirst
	default:
		found.ifDayFirst = dayOf(year, second, first)
	}
	return found
}

// dayOf gives zero for a day that does not exist.
func dayOf(year, month, day int) time.Time {
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if int(date.Month()) != month || date.Day() != day {
		return time.Time{}
	}
	return date
}

// numberOf reads digits, or the first three letters of a month.
func numberOf(part string) int {
	if number, err := strconv.Atoi(part); err == nil {
		return number
	}
	return strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", strings.ToLower(part))/len("jan ") + 1
}

// MayHoldYear is a cheap test that passes all text with a date in it.
func MayHoldYear(text string) bool {
	for i := 0; i < len(text); i++ {
		digits := ascii.LeadingDigits(text[i:])
		isYear := len(digits) == len("2024") && (digits[:2] == "19" || digits[:2] == "20")
		if isYear && (i == 0 || text[i-1] != '#') {
			return true
		}
		i += len(digits)
	}
	return false
}

// LineWords may stand beside the date in a line that says nothing else.
var LineWords = vocab.SetOf(`released, release, date, dated, on, published, this, version, was, the, of, at, utc, gmt,
	status, mon, tue, wed, thu, fri, sat, sun, monday, tuesday, wednesday, thursday, friday, saturday, sunday`)

// OfLine reads a line that says only when a release came out, such as "Released on 2 May 2024".
func OfLine(text string) (time.Time, bool) {
	found, ok := Alone(text)
	return found.Day, ok && !found.Day.IsZero()
}

var timeOfDay = lazy.Pattern(`^,? +(?:at )?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: [A-Z]{2,4}| [+-]\d{4})?`)

// Alone is OfLine for a date that may be ambiguous.
func Alone(text string) (Found, bool) {
	found, ok := Find(text)
	if !ok {
		return Found{}, false
	}
	rest := text[found.End:]
	if strings.Contains(rest, ":") {
		rest = timeOfDay().ReplaceAllString(rest, "")
	}
	if !LineWords.HasAll(vocab.Words(text[:found.Start] + " " + rest)) {
		return Found{}, false
	}
	return found, !found.In(DayFirst).IsZero()
}

// OrderOf gives the order of day and month, if several dates show it and none shows the other.
func OrderOf(all iter.Seq[Found]) Order {
	const fewest = 2
	counts := map[Order]int{}
	for found := range all {
		counts[found.Order]++
	}
	switch {
	case counts[DayFirst] >= fewest && counts[MonthFirst] == 0:
		return DayFirst
	case counts[MonthFirst] >= fewest && counts[DayFirst] == 0:
		return MonthFirst
	}
	return 0
}

// AmongWords reads a line that opens with the release's date and goes on: "Released on 2 May 2024, after a year".
func AmongWords(text string) (time.Time, bool) {
	found, _ := Find(text)
	before := vocab.Words(text[:found.Start])
	return found.Day, !found.Day.IsZero() && len(before) > 0 && LineWords.HasAll(before)
}
