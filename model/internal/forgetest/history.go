package forgetest

import (
	"crypto/sha1"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"changelens/model/internal/hosting"
)

// Commit is one on the default branch.
type Commit struct {
	Message string
	// Path is the file that it changes.
	Path string
	Tags []string
}

// History makes commits of steps, oldest first. A step of one word is a tag on the commit before it.
// Any other is a message, after which may stand " @" and the path that it changes.
func History(steps ...string) []Commit {
	var commits []Commit
	for _, step := range steps {
		if strings.Contains(step, " ") {
			message, path, _ := strings.Cut(step, " @")
			commits = append(commits, Commit{Message: message, Path: path})
		} else {
			last := &commits[len(commits)-1]
			last.Tags = append(last.Tags, step)
		}
	}
	return commits
}

const commitTime = "2024-03-05T10:00:00Z"

func (r Repository) hashAt(index int) string {
	return fmt.Sprintf("%x", sha1.Sum(fmt.Append(nil, index, r.Commits[index].Message)))
}

// indexOf gives -1 for a tag that is not there.
func (r Repository) indexOf(tag string) int {
	return slices.IndexFunc(r.Commits, func(c Commit) bool { return slices.Contains(c.Tags, tag) })
}

type gitHubCommit struct {
	SHA     string         `json:"sha"`
	Parents []gitHubCommit `json:"parents,omitempty"`
	Commit  struct {
		Message   string `json:"message"`
		Committer struct {
			Date string `json:"date"`
		} `json:"committer"`
	} `json:"commit"`
}

func (r Repository) gitHubCommit(index int) gitHubCommit {
	c := gitHubCommit{SHA: r.hashAt(index)}
	c.Commit.Message = r.Commits[index].Message
	c.Commit.Committer.Date = commitTime
	if index > 0 {
		c.Parents = []gitHubCommit{{SHA: r.hashAt(index - 1)}}
	}
	return c
}

type gitLabCommit struct {
	ID        string   `json:"id"`
	Parents   []string `json:"parent_ids"`
	Message   string   `json:"message"`
	Committed string   `json:"committed_date"`
}

func (r Repository) gitLabCommit(index int) gitLabCommit {
	c := gitLabCommit{ID: r.hashAt(index), Message: r.Commits[index].Message, Committed: commitTime}
	if index > 0 {
		c.Parents = []string{r.hashAt(index - 1)}
	}
	return c
}

type tag[C any] struct {
	Name   string `json:"name"`
	Commit C      `json:"commit"`
}

// tagsOf lists them newest first.
func tagsOf[C any](r Repository, shown func(int) C) []tag[C] {
	var tags []tag[C]
	for index, commit := range slices.Backward(r.Commits) {
		for _, name := range commit.Tags {
			tags = append(tags, tag[C]{name, shown(index)})
		}
	}
	return tags
}

// between lists the commits after one tag up to another, oldest first.
func between[C any](r Repository, base, head string, shown func(int) C) (commits []C, found bool) {
	commits = []C{}
	for index := r.indexOf(base) + 1; index <= r.indexOf(head); index++ {
		commits = append(commits, shown(index))
	}
	return commits, r.indexOf(base) >= 0 && r.indexOf(head) >= 0
}

// touching lists the commits that change a folder, from a tag back.
func touching[C any](r Repository, head, folder string, shown func(int) C) []C {
	var commits []C
	for index := r.indexOf(head); index >= 0; index-- {
		if strings.HasPrefix(r.Commits[index].Path, folder+"/") {
			commits = append(commits, shown(index))
		}
	}
	return commits
}

// gitHubHistory answers for tags, commits and comparisons, also as Gitea, and reports whether one was asked for.
func (e exchange) gitHubHistory(r Repository, rest string, size int, address string) bool {
	query := e.request.URL.Query()
	refs, isComparison := strings.CutPrefix(rest, "/compare/")
	switch {
	case rest == "/tags":
		sendJSON(e, pageOf(e, tagsOf(r, r.gitHubCommit), size, address))
	case rest == "/commits":
		sendJSON(e, pageOf(e, touching(r, query.Get("sha"), query.Get("path"), r.gitHubCommit), size, address))
	case isComparison:
		e.gitHubComparison(r, refs, size, address)
	default:
		return false
	}
	return true
}

func (e exchange) gitHubComparison(r Repository, refs string, size int, address string) {
	const mostUnpaged = 250
	base, head, _ := strings.Cut(refs, "...")
	commits, found := between(r, base, head, r.gitHubCommit)
	shown := commits
	switch {
	case !found:
		e.notFound()
		return
	case e.Kind == hosting.Gitea: // it gives all at once
	case e.request.URL.Query().Has("page"):
		shown = pageOf(e, commits, size, address)
	default:
		shown = commits[max(0, len(commits)-mostUnpaged):]
	}
	sendJSON(e, struct {
		Total   int            `json:"total_commits"`
		Commits []gitHubCommit `json:"commits"`
	}{len(commits), shown})
}

// gitLabHistory is gitHubHistory for GitLab.
func (e exchange) gitLabHistory(r Repository, rest string, query url.Values, size int, address string) bool {
	switch rest {
	case "/repository/tags":
		sendJSON(e, pageOf(e, tagsOf(r, r.gitLabCommit), size, address))
	case "/repository/commits":
		sendJSON(e, pageOf(e, touching(r, query.Get("ref_name"), query.Get("path"), r.gitLabCommit), size, address))
	case "/repository/compare":
		commits, found := between(r, query.Get("from"), query.Get("to"), r.gitLabCommit)
		if !found {
			return false
		}
		sendJSON(e, map[string][]gitLabCommit{"commits": commits})
	default:
		return false
	}
	return true
}
