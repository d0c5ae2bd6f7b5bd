package parse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	yearPattern  = `(?P<year>(?:19|20)\d\d)`
	monthPattern = `(?P<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	dayPattern   = `(?P<day>\d\d?)(?:st|nd|rd|th)?`
)

// dateForms are the usual spellings. In the one with "either", day and month may stand in either order.
var dateForms = sync.OnceValue(func() []*regexp.Regexp {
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
	return append(forms, regexp.MustCompile(yearPattern+` ?[年년] ?(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?) ?[日일]`))
})

var monthName = pattern(`^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:|uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)$`)

// foundDate is something written as a date. Its day is zero if it is impossible or ambiguous.
type foundDate struct {
	day        time.Time
	start, end int
}

func findDate(text string) (foundDate, bool) {
	if !mayHoldYear(text) {
		return foundDate{}, false
	}
	// To the patterns an underscore is part of a word.
	text = strings.ReplaceAll(text, "_", " ")
	dashed := strings.ContainsAny(text, "-/.–‑")
	for i, form := range dateForms() {
		if i == 0 && !dashed {
			continue
		}
		match := form.FindStringSubmatchIndex(text)
		if match == nil {
			continue
		}
		part := func(name string) int {
			if group := form.SubexpIndex(name); group > 0 {
				return datePart(text[match[2*group]:match[2*group+1]])
			}
			return 0
		}
		month, day := part("month"), part("day")
		if either := part("either"); either > 12 {
			month, day = day, either
		} else if either > 0 && (day > 12 || day == either) {
			month = either
		}
		found := foundDate{start: match[0], end: match[1]}
		if date := time.Date(part("year"), time.Month(month), day, 0, 0, 0, 0, time.UTC); int(date.Month()) == month && date.Day() == day {
			found.day = date
		}
		return found, true
	}
	return foundDate{}, false
}

func mayHoldYear(text string) bool {
	for i := 0; i < len(text); i++ {
		digits := leadingDigits(text[i:])
		if len(digits) == len("2024") && (digits[:2] == "19" || digits[:2] == "20") && (i == 0 || text[i-1] != '#') {
			return true
		}
		i += len(digits)
	}
	return false
}

func datePart(text string) int {
	if number, err := strconv.Atoi(text); err == nil {
		return number
	}
	return strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", strings.ToLower(text))/4 + 1
}

var dateLineWords = setOf("released, release, date, dated, on, published, this, version, was, the, of, at, utc, gmt, status, " +
	"mon, tue, wed, thu, fri, sat, sun, " +
	"monday, tuesday, wednesday, thursday, friday, saturday, sunday")

// dateOfLine reads a line that says only when a release came out, such as "Released on 2 May 2024".
func dateOfLine(text string) (time.Time, bool) {
	found, ok := findDate(text)
	if !ok {
		return time.Time{}, false
	}
	for _, word := range wordsOf(text[:found.start] + " " + text[found.end:]) {
		if !dateLineWords[word] {
			return time.Time{}, false
		}
	}
	return found.day, !found.day.IsZero()
}

// dateAmongWords reads a line that opens with the release's date and goes on: "Released on 2 May 2024, after a year".
func dateAmongWords(text string) (time.Time, bool) {
	found, ok := findDate(text)
	before := wordsOf(text[:found.start])
	return found.day, ok && !found.day.IsZero() && len(before) > 0 && !slices.ContainsFunc(before, func(word string) bool { return !dateLineWords[word] })
}
