package credits

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/vocab"
)

// referencePaths stand between a repository and the number of a PR, a merge request or an issue.
var referencePaths = []string{"/pull/", "/issues/", "/merge_requests/", "/pulls/", "/pull-requests/"}

// ReferenceAt reads the address of a PR, a merge request or an issue. The link's label may correct a slip in it.
func (r *Reader) ReferenceAt(address, label string) (model.PR, bool) {
	if !strings.HasPrefix(address, "http") {
		pr, length := r.bareReference(address)
		return pr, length > 0 && length == len(address) && address[0] != '#'
	}
	address = pageOfAPI(address)
	repository, path, digits := cutAtNumber(address)
	if digits == "" {
		return model.PR{}, false
	}
	url := address[:len(repository)+len(path)+len(digits)]
	if written := strings.TrimPrefix(label, "#"); r.mistyped(digits, written) {
		digits = written
		url = repository + path + digits
	}
	number, ok := NumberOf(digits)
	if !ok {
		return model.PR{}, false
	}
	if repository != r.Repository {
		url = r.corrected(repository) + path + digits
	}
	return model.PR{Number: number, URL: url}, markup.SafeURL(url) && ascii.All(url, isSafeInURL)
}

// cutAtNumber cuts an address at the first number that follows one of referencePaths. All is empty if there is none.
func cutAtNumber(address string) (repository, path, digits string) {
	for at := len("http"); at < len(address); at++ {
		if address[at-1] != '/' || !ascii.IsDigit(address[at]) {
			continue
		}
		for _, path := range referencePaths {
			if repository, found := strings.CutSuffix(address[:at], path); found {
				return repository, path, ascii.LeadingDigits(address[at:])
			}
		}
	}
	return "", "", ""
}

// corrected gives a repository's address without the slips that are known.
func (r *Reader) corrected(repository string) string {
	// conventional-changelog doubles the host of an address that a commit message gives in full.
	repository = strings.Replace(repository, "/github.com//github.com/", "/github.com/", 1)
	if misspells(repository, r.Repository) {
		return r.Repository
	}
	return repository
}

// pageOfAPI gives the page that an address of GitHub's API stands for, and any other address as it is.
func pageOfAPI(address string) string {
	resource, isAPI := strings.CutPrefix(address, "https://api.github.com/repos/")
	if !isAPI {
		return address
	}
	return "https://github.com/" + strings.Replace(resource, "/pulls/", "/pull/", 1)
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
func (r *Reader) mistyped(inAddress, inLabel string) bool {
	if r.usualDigits == nil || len(inLabel) == len(inAddress) || !ascii.All(inLabel, ascii.IsDigit) {
		return false
	}
	if len(inLabel) != r.usualDigits() {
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
func (r *Reader) bareReference(text string) (pr model.PR, length int) {
	const longest = 200
	if strings.HasPrefix(text, "http") {
		return r.bareAddress(text)
	}
	text = text[:min(len(text), longest)]
	project, mark, at := cutReferenceMark(text)
	if at == 0 {
		return model.PR{}, 0
	}
	digits := ascii.Leading(text[at:], ascii.IsWord)
	length = at + len(digits)
	number, ok := NumberOf(digits)
	fraction, dotted := strings.CutPrefix(text[length:], ".")
	switch isVersion := dotted && ascii.LeadingDigits(fraction) != ""; {
	case !ok || isVersion:
		return model.PR{}, 0
	case project != "" && mark == '#' && r.Repository == "":
		// The other repository's host is not known, and its number must not pass for the file's.
		return model.PR{}, 0
	case r.TwoTrackers && project == "" && text[at-1] == '#':
		return model.PR{Number: number}, length
	}
	return model.PR{Number: number, URL: r.addressOf(project, mark, number)}, length
}

func (r *Reader) bareAddress(text string) (pr model.PR, length int) {
	address := text
	if end := strings.IndexAny(text, " \t\n)]>,"); end >= 0 {
		address = text[:end]
	}
	pr, ok := r.ReferenceAt(address, "")
	if !ok {
		return model.PR{}, 0
	}
	return pr, len(strings.TrimRight(address, "."))
}

// cutReferenceMark reads what stands before a reference's number. The length is zero where no reference begins.
func cutReferenceMark(text string) (project string, mark byte, length int) {
	for _, prefix := range [...]string{"gh-issue-", "GH-", "gh-", `\#`} {
		if strings.HasPrefix(text, prefix) {
			return "", '#', len(prefix)
		}
	}
	word := ascii.Leading(text, isPathByte)
	if len(word) == len(text) {
		return "", 0, 0
	}
	switch mark = text[len(word)]; {
	case mark != '#' && mark != '!':
	case word == "" || isProjectPath(word):
		return word, mark, len(word) + 1
	case mark == '#' && (word == "PR" || word == "GITHUB" || strings.EqualFold(word, "issue")):
		return "", mark, len(word) + 1
	}
	return "", 0, 0
}

func isPathByte(b byte) bool { return ascii.IsName(b) || b == '/' || b == '.' }

func isProjectPath(path string) bool {
	owner, name, _ := strings.Cut(path, "/")
	return owner != "" && name != "" && !strings.Contains(owner, ".") && name[0] != '/'
}

func (r *Reader) addressOf(project string, mark byte, number int) string {
	repository := r.Repository
	switch {
	case project == "" || strings.HasSuffix(repository, "/"+project):
	case mark == '!' && !strings.Contains(repository, "gitlab"):
		repository = "https://gitlab.com/" + project
	default:
		host := strings.Join(strings.SplitN(repository, "/", 4)[:3], "/")
		repository = host + "/" + project
	}
	if mark == '!' && repository != "" {
		return repository + "/-/merge_requests/" + strconv.Itoa(number)
	}
	return model.ReferenceURL(repository, number)
}

// NumberOf reads the number of a reference.
func NumberOf(digits string) (int, bool) {
	const mostDigits = 9
	number, err := strconv.Atoi(digits)
	return number, err == nil && number > 0 && len(digits) <= mostDigits && digits[0] != '0'
}

// MayHoldReference is a cheap test that passes all text with a reference in it.
func MayHoldReference(text string) bool {
	for i := 1; i < len(text); i++ {
		if ascii.IsDigit(text[i]) && (text[i-1] == '#' || text[i-1] == '!') {
			return true
		}
	}
	return strings.Contains(text, "GH-") || strings.HasPrefix(text, "gh-") || vocab.Holds(text, referencePaths...)
}

// AddTicket gives the note the repository's number.
func (r *Reader) AddTicket(note *model.Note, number int) {
	addPR(note, model.PR{Number: number, URL: r.addressOf("", '#', number)})
}

func addPR(note *model.Note, pr model.PR) {
	known := slices.ContainsFunc(note.PRs, func(have model.PR) bool {
		return have.Number == pr.Number && have.Repository() == pr.Repository()
	})
	if !known && len(note.PRs) < lists.MaxPerNote {
		note.PRs = append(note.PRs, model.PR{Number: pr.Number, URL: strings.Clone(pr.URL)})
	}
}

func addAuthor(note *model.Note, name string) {
	if len(note.Authors) < lists.MaxPerNote {
		note.Authors = lists.With(note.Authors, strings.Clone(name))
	}
}
