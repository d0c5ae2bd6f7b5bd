package parse

import (
	"maps"
	"slices"
	"strings"
)

// serialNumber matches a heading that ends in one whole number, perhaps before a date: "kmod 30", "Changes in GDB 13".
var serialNumber = pattern(`^((?:[A-Za-z][\w+'-]* ){0,4})(\d{1,3})(:?$| +[-(\[/–].*)`)

// serialHeadingOf reads such a heading, which is a release's only in the company of others like it.
func serialHeadingOf(text string) (releaseHeading, bool) {
	if len(text) > longestLabel || !strings.ContainsAny(text, "0123456789") {
		return releaseHeading{}, false
	}
	match := serialNumber().FindStringSubmatch(text)
	if match == nil {
		return releaseHeading{}, false
	}
	return releaseHeadingOfText(match[1] + "v" + match[2] + match[3])
}

// serialRun is how many such headings must count down before they are believed.
const serialRun = 3

// serialReleases finds the headings of a product that counts its releases, or went over to doing so.
func (r *reader) serialReleases(lines []line, known outline) outline {
	type company struct {
		name  string
		level uint8
	}
	established := map[company]bool{}
	for i, heading := range known {
		established[company{heading.name, lines[i].level}] = heading.name != ""
	}
	if len(known) >= serialRun && !slices.Contains(slices.Collect(maps.Values(established)), true) {
		return nil
	}
	runs, last := map[company]outline{}, map[company]releaseHeading{}
	for i, l := range lines {
		if l.class != headingLine || r.meaningOf(l.text).isRelease {
			continue
		}
		heading, ok := serialHeadingOf(r.meaningOf(l.text).text)
		key := company{heading.name, l.level}
		if !ok || runs[key] != nil && heading.version.Compare(last[key].version) >= 0 {
			continue
		}
		if runs[key] == nil {
			runs[key] = outline{}
		}
		runs[key][i], last[key] = heading, heading
	}
	found := outline{}
	for key, run := range runs {
		if established[key] || len(run) >= serialRun && len(known) < len(run) {
			maps.Copy(found, run)
		}
	}
	return found
}
