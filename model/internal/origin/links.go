package origin

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	// sampledLinks is enough to tell the project's links from those to its dependencies.
	sampledLinks  = 200
	longestPrefix = 200
	// fewestLinks must agree, unless they are written as the project's own.
	fewestLinks = 3
	// numbersPerLink is how many bare numbers one link can vouch for. A project that does not link its own numbers links other projects'.
	numbersPerLink = 20
)

var (
	releasePages = []string{"/compare/", "/releases/tag/", "/tree/v", "/-/tags/"}
	changePages  = []string{"/pull/", "/issues/", "/merge_requests/", "/pulls/", "/commit/"}
)

// OfLinks gives the repository that a changelog's links clearly agree on. No link is better than a wrong one.
func OfLinks(text string) Repository {
	best := count(text, changePages, func(string) bool { return true }).leader()
	if len(best.pages) >= sampledLinks/2 {
		return best.repository
	}
	if own := count(text, releasePages, namesRelease).leader(); own.repository.URL != "" {
		return own.repository
	}
	if len(best.pages) == 0 {
		return Repository{}
	}
	numbers := bareNumbers(text)
	if len(numbers) <= len(best.pages)*numbersPerLink && (len(best.pages) >= fewestLinks || best.areOwn(numbers)) {
		return best.repository
	}
	return Repository{}
}

// areOwn reports whether a link is labelled with only its hash, or with only a number that is of a size with the bare ones.
func (v votes) areOwn(numbers []int) bool {
	for page, labelled := range v.pages {
		linked, err := strconv.Atoi(path.Base(page))
		isNear := func(number int) bool { return max(number, linked) <= min(number, linked)*5/4+3 }
		if labelled && (err != nil || len(numbers) == 0 || slices.ContainsFunc(numbers, isNear)) {
			return true
		}
	}
	return false
}

// ownLabel ends the text before an address that is labelled #12, GH-12 or 0a1b2c3.
var ownLabel = regexp.MustCompile("[\\[`](?:(?:#|!|GH-|PR ?#?)?\\d+|[0-9a-f]{7,40})`?(?:\\]\\(|\\]: | <)$")

// namesRelease reports whether a line that begins so links to one of the project's own releases.
func namesRelease(start string) bool {
	start = strings.TrimLeft(start, " ")
	isDefinition := strings.HasPrefix(start, "[") && strings.Contains(start, "]: ") || strings.HasPrefix(start, ".. _")
	start = strings.ToLower(strings.TrimLeft(start, "*_["))
	return isDefinition || strings.HasPrefix(start, "#") || strings.HasPrefix(start, "full changelog")
}

// tally counts different links to each repository, whose address is kept as it was first spelled.
type tally map[string]*votes

type votes struct {
	repository Repository
	// pages say of each link whether its label is only its number or hash.
	pages map[string]bool
}

func count(text string, pages []string, accepts func(lineStart string) bool) tally {
	counts := tally{}
	for _, page := range pages {
		for from, seen := 0, 0; seen < sampledLinks; seen++ {
			at := strings.Index(text[from:], page)
			if at < 0 {
				break
			}
			at += from
			from = at + len(page)
			before, after := text[max(0, at-longestPrefix):at], text[at:min(len(text), from+40)]
			before = before[strings.LastIndexByte(before, '\n')+1:]
			if start := max(strings.LastIndex(before, "https://"), strings.LastIndex(before, "http://")); start >= 0 && accepts(before[:start]) {
				if end := strings.IndexAny(after, " \r\n)]>#"); end >= 0 {
					after = after[:end]
				}
				counts.add(before[start:], after, ownLabel.MatchString(before[max(0, start-50):start]))
			}
		}
	}
	return counts
}

func (t tally) add(address, page string, labelled bool) {
	repository := Repository{URL: Parse(address).URL}
	if repository.URL == "" || strings.ContainsAny(address, " #?") {
		return
	}
	key := strings.ToLower(repository.URL)
	if t[key] == nil {
		t[key] = &votes{repository, map[string]bool{}}
	}
	t[key].pages[page] = t[key].pages[page] || labelled
}

// leader gives the repository that has two thirds of the links, if one has.
func (t tally) leader() votes {
	total := 0
	for _, v := range t {
		total += len(v.pages)
	}
	for _, v := range t {
		if 3*len(v.pages) >= 2*total {
			return *v
		}
	}
	return votes{}
}

// bareNumbers gives the #12 that are neither links nor another project's.
func bareNumbers(text string) []int {
	var numbers []int
	for {
		at := strings.IndexByte(text, '#')
		if at < 0 {
			return numbers
		}
		rest := strings.TrimLeft(text[at+1:], "0123456789")
		number, err := strconv.Atoi(text[at+1 : len(text)-len(rest)])
		if err == nil && at > 0 && strings.IndexByte(" (,", text[at-1]) >= 0 {
			numbers = append(numbers, number)
		}
		text = rest
	}
}
