package origin

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"changelens/model/internal/lazy"
)

const (
	// sampledLinks is enough to tell the project's links from those to its dependencies.
	sampledLinks = 64
	// plentyOfLinks settle it without a look at the rest of the text.
	plentyOfLinks = 48
	longestPrefix = 200
	// longestNumber is that of a commit.
	longestNumber = 40
	// fewestLinks must agree, unless they are written as the project's own.
	fewestLinks = 3
	// numbersPerLink is how many bare numbers one link can vouch for.
	// A project that does not link its own numbers links other projects'.
	numbersPerLink = 20
)

var (
	releasePages = []string{"/compare/", "/releases/tag/", "/tree/v", "/-/tags/"}
	changePages  = []string{"/pull/", "/issues/", "/merge_requests/", "/pulls/", "/commit/"}
)

// OfLinks gives the repository that a changelog's links clearly agree on. No link is better than a wrong one.
func OfLinks(text string) Repository {
	var best votes
	changes := tally{}
	for _, page := range changePages {
		changes.count(text, page, func(string) bool { return true })
		best = changes.leader()
		if len(best.pages) >= plentyOfLinks {
			return best.repository
		}
	}
	releases := tally{}
	for _, page := range releasePages {
		releases.count(text, page, ownRelease().MatchString)
	}
	if own := releases.leader(); own.repository.URL != "" {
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

// areOwn reports whether a link's label is only its hash, or only a number that is of a size with the bare ones.
func (v votes) areOwn(numbers []int) bool {
	for page, before := range v.pages {
		linked, err := strconv.Atoi(path.Base(page))
		isNear := func(number int) bool { return max(number, linked) <= min(number, linked)*5/4+3 }
		if ownLabel().MatchString(before) && (err != nil || len(numbers) == 0 || slices.ContainsFunc(numbers, isNear)) {
			return true
		}
	}
	return false
}

// ownLabel ends the text before an address that is labelled #12, GH-12 or 0a1b2c3.
var ownLabel = lazy.Pattern("[\\[`](?:(?:#|!|GH-|PR ?#?)?\\d+|[0-9a-f]{7,40})`?(?:\\]\\(|\\]: | <)$")

// ownRelease begins a line that links to one of the project's own releases.
var ownRelease = lazy.Pattern(`(?i)^ *(?:` + strings.Join([]string{
	`#+ [^\[]{0,40}\[ ?(?:[\w@/-]+[@ -])?` + versionLabel + `\]\(`, // its heading
	`\[` + versionLabel + `\]: +<?`,                                // its label's definition
	`\.\. _` + versionLabel + `: +`,
	`[*_\[]*full changelog[*_:\]( ]*`,
}, "|") + `)$`)

const versionLabel = `(?:v?\d+\.\d[^\]]*|unreleased)`

// tally counts different links to each repository, whose address is kept as it was first spelled.
type tally map[string]*votes

type votes struct {
	repository Repository
	// pages have, for each link, the text before its address.
	pages map[string]string
}

// count adds the first links to one sort of page, as far as the start of their line is accepted.
func (t tally) count(text, page string, accepts func(lineStart string) bool) {
	var last *votes
	lastAddress := ""
	from := 0
	for range sampledLinks {
		at := strings.Index(text[from:], page)
		if at < 0 {
			return
		}
		at += from
		from = at + len(page)
		before := text[max(0, at-longestPrefix):at]
		after := text[at:min(len(text), from+longestNumber)]
		before = before[strings.LastIndexByte(before, '\n')+1:]
		start := max(strings.LastIndex(before, "https://"), strings.LastIndex(before, "http://"))
		if start < 0 || !accepts(before[:start]) {
			continue
		}
		if address := before[start:]; address != lastAddress {
			last = t.votesFor(address)
			lastAddress = address
		}
		if end := strings.IndexAny(after, " \r\n)]>#"); end >= 0 {
			after = after[:end]
		}
		if last != nil {
			last.pages[after] = before[:start]
		}
	}
}

// votesFor gives nil for an address that is no repository's.
func (t tally) votesFor(address string) *votes {
	repository := Repository{URL: Parse(address).URL}
	if repository.URL == "" || strings.ContainsAny(address, " #?") {
		return nil
	}
	key := strings.ToLower(repository.URL)
	if t[key] == nil {
		t[key] = &votes{repository, map[string]string{}}
	}
	return t[key]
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
