package parse

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// links is what a file knows about addresses.
type links struct {
	definitions map[string]string
	repository  string
	// twoTrackers says that only GH-12 is the repository's, and #12 is not.
	twoTrackers bool
	// usualDigits is the length of most PR numbers in the file.
	usualDigits int
}

// referencePaths stand between a repository and the number of a PR, a merge request or an issue.
var referencePaths = []string{"/pull/", "/issues/", "/merge_requests/", "/pulls/", "/pull-requests/"}

// referenceAt reads the address of a PR, a merge request or an issue.
func (l links) referenceAt(address, label string) (model.PR, bool) {
	if !strings.HasPrefix(address, "http") {
		pr, length := l.bareReference(address)
		return pr, length > 0 && length == len(address) && address[0] != '#'
	}
	// conventional-changelog doubles the host of an address that a commit message gives in full.
	address = strings.Replace(address, "/github.com//github.com/", "/github.com/", 1)
	for _, path := range referencePaths {
		at := strings.Index(address, path)
		if at < 0 {
			continue
		}
		digits := leadingDigits(address[at+len(path):])
		url := address[:at+len(path)+len(digits)]
		if written := strings.TrimPrefix(label, "#"); l.mistyped(digits, written) {
			digits, url = written, address[:at+len(path)]+written
		}
		if repository := address[:at]; repository != l.repository && misspells(repository, l.repository) {
			url = l.repository + path + digits
		}
		number, ok := numberOf(digits)
		return model.PR{Number: number, URL: url}, ok && markup.SafeURL(url) && span(url, isSafeInURL) == len(url)
	}
	return model.PR{}, false
}

var safeInURL = func() (safe [256]bool) {
	for b := '!'; b <= '~'; b++ {
		safe[b] = !strings.ContainsRune(`<>"()[]`, b)
	}
	return safe
}()

func isSafeInURL(b byte) bool { return safeInURL[b] }

// mistyped reports whether an address's number is the label's with digits lost or added,
// judging by how long the file's other numbers are.
func (l links) mistyped(inAddress, inLabel string) bool {
	if len(inLabel) != l.usualDigits || len(inAddress) == l.usualDigits || leadingDigits(inLabel) != inLabel {
		return false
	}
	short, long := inAddress, inLabel
	if len(short) > len(long) {
		short, long = long, short
	}
	for i := range len(long) {
		short = strings.TrimPrefix(short, long[i:i+1])
	}
	return short == "" && inLabel != ""
}

// misspells reports whether an address is the repository's but for its scheme or a slip at the end of its host.
func misspells(address, repository string) bool {
	split := func(url string) (host, path string) {
		_, url, _ = strings.Cut(url, "://")
		host, path, _ = strings.Cut(strings.TrimPrefix(url, "www."), "/")
		host, _, _ = strings.Cut(host, ".")
		return host, path
	}
	host, path := split(address)
	wantHost, wantPath := split(repository)
	return repository != "" && host == wantHost && path == wantPath
}

// bareReference reads #12, !12, GH-12, owner/name#12 or an address at the start of the text.
func (l links) bareReference(text string) (pr model.PR, length int) {
	if strings.HasPrefix(text, "http") {
		address := text[:span(text, func(b byte) bool { return !isSpace(b) && b != ')' && b != ']' && b != '>' && b != ',' })]
		if pr, ok := l.referenceAt(address, ""); ok {
			return pr, len(strings.TrimRight(address, "."))
		}
		return pr, 0
	}
	text = text[:min(len(text), longestIntroduction)]
	at := span(text, func(b byte) bool { return isNameByte(b) || b == '/' || b == '.' })
	project, mark := text[:at], byte('#')
	switch {
	case strings.HasPrefix(text, "gh-issue-"):
		project, at = "", len("gh-issue-")
	case strings.HasPrefix(text, "GH-"), strings.HasPrefix(text, "gh-"):
		project, at = "", len("GH-")
	case strings.HasPrefix(text, `\#`):
		at = len(`\#`)
	case at < len(text) && (text[at] == '#' || text[at] == '!') && (at == 0 || isProjectPath(project)):
		mark, at = text[at], at+1
	case (project == "PR" || project == "GITHUB" || strings.EqualFold(project, "issue")) && strings.HasPrefix(text[at:], "#"):
		project, at = "", at+1
	default:
		return pr, 0
	}
	digits := text[at : at+span(text[at:], isWordByte)]
	number, ok := numberOf(digits)
	if rest, dotted := strings.CutPrefix(text[at+len(digits):], "."); dotted && leadingDigits(rest) != "" { // a version
		return pr, 0
	}
	// Without the file's own repository, the host of another's is not known. Its number must not pass for the file's.
	if !ok || project != "" && mark == '#' && l.repository == "" {
		return pr, 0
	}
	if l.twoTrackers && project == "" && text[at-1] == '#' {
		return model.PR{Number: number}, at + len(digits)
	}
	return model.PR{Number: number, URL: l.addressOf(project, mark, number)}, at + len(digits)
}

func isProjectPath(path string) bool {
	owner, name, found := strings.Cut(path, "/")
	return found && owner != "" && name != "" && !strings.Contains(owner, ".") && name[0] != '/'
}

func (l links) addressOf(project string, mark byte, number int) string {
	repository := l.repository
	switch {
	case project == "" || strings.HasSuffix(repository, "/"+project):
	case mark == '!' && !strings.Contains(repository, "gitlab"):
		repository = "https://gitlab.com/" + project
	default:
		repository = strings.Join(strings.SplitN(repository, "/", 4)[:3], "/") + "/" + project
	}
	if mark == '!' && repository != "" {
		return repository + "/-/merge_requests/" + strconv.Itoa(number)
	}
	return model.ReferenceURL(repository, number)
}

// mayHoldReference is a cheap test that passes all text with a reference in it.
func mayHoldReference(text string) bool {
	for i := 1; i < len(text); i++ {
		if isDigit(text[i]) && (text[i-1] == '#' || text[i-1] == '!') {
			return true
		}
	}
	return strings.Contains(text, "GH-") || strings.HasPrefix(text, "gh-") || slices.ContainsFunc(referencePaths, func(path string) bool { return strings.Contains(text, path) })
}

var creditingWords = setOf("by, thanks, from")

// addMentions gives a note with no credit the references in its title and text, and those whom it thanks.
func (l links) addMentions(note *model.Note, title string) {
	markdown := note.Markdown
	if title != "" {
		markdown = "### " + title + "\n\n" + markdown
	}
	if !mayHoldReference(markdown) && !strings.Contains(markdown, "@") {
		return
	}
	thanked := false
	markup.EachSpan(markup.Parse(markdown), func(s markup.Span) {
		if pr, ok := l.referenceAt(s.URL, s.Text); ok {
			addPR(note, pr)
			return
		}
		if s.Style&markup.Code != 0 || s.URL != "" && s.Text[0] != '@' {
			return
		}
		for t := l.next(s.Text, 0); t.end > t.start; t = l.next(s.Text, t.end) {
			switch glued := t.start > 0 && isWordByte(s.Text[t.start-1]); {
			case t.kind == referenceToken && !glued:
				addPR(note, t.pr)
			case t.kind == authorToken && thanked && !glued && len(note.Authors) < maxOwnPRs:
				note.Authors = withItem(note.Authors, strings.Clone(t.text))
			case t.kind == wordToken:
				thanked = creditingWords[strings.ToLower(t.text)] || thanked && (t.text == "to" || t.text == "and")
			}
		}
	})
}

// maxOwnPRs bounds the work on a note that is nothing but numbers.
const maxOwnPRs = 200

func addPR(note *model.Note, pr model.PR) {
	known := slices.ContainsFunc(note.PRs, func(have model.PR) bool {
		return have.Number == pr.Number && have.Repository() == pr.Repository()
	})
	if !known && len(note.PRs) < maxOwnPRs {
		note.PRs = append(note.PRs, model.PR{Number: pr.Number, URL: strings.Clone(pr.URL)})
	}
}

// withDefinitions appends the file's link definitions that a note uses, so that it can be read alone.
func (l links) withDefinitions(markdown string) string {
	if len(l.definitions) == 0 {
		return markdown
	}
	var used []string
	for _, rest, found := strings.Cut(markdown, "["); found && len(used) < maxOwnPRs; _, rest, found = strings.Cut(rest, "[") {
		label, after, closed := strings.Cut(rest[:min(len(rest), longestLink)], "]")
		if address, defined := l.definitions[strings.ToLower(label)]; closed && defined && !strings.HasPrefix(after, "(") {
			used = withItem(used, "["+label+"]: "+address)
		}
	}
	if len(used) == 0 {
		return markdown
	}
	return markdown + "\n\n" + strings.Join(used, "\n")
}
