package wording

import "strings"

// advisoryIDs have their databases' prefixes, and shapes in which 9 is any digit and x any letter or digit.
var advisoryIDs = []struct{ prefix, shape string }{
	{"CVE-", "9999-9"}, {"cve-", "9999-9"}, {"GHSA-", "xxxx-xxxx-xxxx"}, {"ghsa-", "xxxx-xxxx-xxxx"},
	{"RUSTSEC-", "9999-9999"}, {"GO-", "9999-9999"}, {"PYSEC-", "9999-9"},
}

func hasAdvisoryID(text string) bool {
	if !strings.Contains(text, "-2") && !strings.Contains(text, "-19") && !strings.Contains(text, "GHSA-") && !strings.Contains(text, "ghsa-") {
		return false
	}
	for _, id := range advisoryIDs {
		for before, rest, found := strings.Cut(text, id.prefix); found; before, rest, found = strings.Cut(rest, id.prefix) {
			if (before == "" || !isLetter(before[len(before)-1])) && hasShape(rest, id.shape) {
				return true
			}
		}
	}
	return false
}

func hasShape(text, shape string) bool {
	if len(text) < len(shape) {
		return false
	}
	for i := range len(shape) {
		c := text[i]
		if c != shape[i] && (shape[i] == '-' || !isDigit(c) && (shape[i] == '9' || !isLetter(c))) {
			return false
		}
	}
	return true
}
