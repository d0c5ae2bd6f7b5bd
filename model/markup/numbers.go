package markup

import (
	"slices"
	"strings"

	"changelens/model/internal/colour"
)

var (
	// numberers are standards and trackers, which have numbers of their own.
	numberers = strings.Fields(`pkcs uax uts utr rt rt.cpan.org rt.perl.org debbugs lp launchpad rhbz bz bugzilla
		sf sf.net sourceforge savannah bpo cid`)
	// systems have trackers too, but are also what notes are about.
	systems     = strings.Fields("debian ubuntu gentoo fedora perl cpan python cpython trac redmine jira coverity oss-fuzz")
	ticketWords = strings.Fields("bug bugs ticket issue patch")
)

// IsOtherNumber reports whether text[at] is the # of a number that is not the repository's:
// "RT #12", "Debian bug #12", "PKCS #8" or the colour #333333.
func IsOtherNumber(text string, at int) bool {
	return text[at] == '#' && (followsNumberer(text[:at]) || colour.At(text, at))
}

func followsNumberer(before string) bool {
	const reach = 60
	before = strings.TrimSuffix(before[max(0, len(before)-reach):], " ")
	// In "RT #12, #13" the name holds for both.
	for strings.HasSuffix(before, ",") {
		number := strings.TrimRight(before, ",0123456789")
		if !strings.HasSuffix(number, "#") {
			return false
		}
		before = strings.TrimRight(number, "# ")
	}
	rest, name := cutLastWord(before)
	saysTicket := slices.Contains(ticketWords, name)
	if saysTicket {
		rest, name = cutLastWord(rest)
	}
	// "Build on Debian #12" names a system, where "(Debian #12)" and "Debian bug #12" name its tracker.
	opensText := rest == "" || strings.HasSuffix(rest, "(") || strings.HasSuffix(rest, "[")
	namesTracker := (saysTicket || opensText) && slices.Contains(systems, name)
	return namesTracker || slices.Contains(numberers, name)
}

// cutLastWord gives the word in lower case.
func cutLastWord(text string) (rest, word string) {
	text = strings.TrimRight(text, " :")
	at := strings.LastIndexAny(text, " \n([") + 1
	return text[:at], strings.ToLower(text[at:])
}
