package hosting

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"changelens/model/internal/commit"
	"changelens/model/internal/web"
)

const (
	mostTagPages    = 10
	mostCommitPages = 100
)

// ErrNoComparison says that the forge cannot compare the two: they share no history, or it is too old to know how.
var ErrNoComparison = errors.New("the forge cannot compare its tags")

// TooManyError says that a comparison is larger than was allowed.
type TooManyError struct{ Commits, Limit int }

func (e *TooManyError) Error() string {
	return fmt.Sprintf("%d commits lie between the versions, which is more than the limit of %d", e.Commits, e.Limit)
}

// listedCommit has the fields of all kinds, which do not clash.
type listedCommit struct {
	SHA, ID, Message string
	Committed        string   `json:"committed_date"`
	ParentIDs        []string `json:"parent_ids"`
	Parents          []struct{ SHA string }
	Commit           struct {
		Message   string
		Committer struct{ Date string }
	}
}

func (l listedCommit) hash() string { return l.SHA + l.ID }

func (l listedCommit) commit() commit.Commit {
	c := commit.Commit{
		Hash:    l.hash(),
		Parents: l.ParentIDs,
		Message: l.Message + l.Commit.Message,
		Day:     dayOf(l.Committed + l.Commit.Committer.Date),
	}
	for _, parent := range l.Parents {
		c.Parents = append(c.Parents, parent.SHA)
	}
	return c
}

// dayOf gives the day in the zone that the forge gave, or "".
func dayOf(moment string) string {
	at, err := time.Parse(time.RFC3339, moment)
	if err != nil {
		return ""
	}
	return at.Format(time.DateOnly)
}

// tagPages are the tags that have been listed during one piece of work.
type tagPages struct {
	tags  []commit.Tag
	count int
	next  string
}

// Tags lists tags, about newest first, until enough says so or the limit of ten pages is met.
func (r *Repository) Tags(ctx context.Context, enough func([]commit.Tag) bool) ([]commit.Tag, error) {
	pages := &r.tags
	if pages.count == 0 {
		pages.next = r.provider.tags()
	}
	for pages.next != "" && pages.count < mostTagPages && !enough(pages.tags) {
		var listed []struct {
			Name   string
			Commit listedCommit
		}
		reply, err := ask(ctx, r.api, pages.next, &listed)
		if err != nil && !errors.Is(err, ErrMayBePrivate) { // the repository was found, so it has none
			return nil, err
		}
		for _, tag := range listed {
			pages.tags = append(pages.tags, commit.Tag{Name: tag.Name, Commit: tag.Commit.hash()})
		}
		pages.count++
		pages.next = reply.Next()
	}
	return pages.tags, nil
}

// Compare gives all the commits that head has and base lacks, or a TooManyError.
func (r *Repository) Compare(ctx context.Context, base, head string, limit int) ([]commit.Commit, error) {
	var commits []commit.Commit
	seen := map[string]bool{}
	for number := 1; ; number++ {
		var page struct {
			Total   *int `json:"total_commits"`
			Commits []listedCommit
		}
		reply, err := ask(ctx, r.api, r.provider.comparison(base, head, number), &page)
		switch {
		case errors.Is(err, ErrMayBePrivate), web.HasStatus(err, http.StatusUnprocessableEntity):
			return nil, ErrNoComparison
		case err != nil:
			return nil, err
		case page.Commits == nil && page.Total == nil:
			return nil, web.Unexpected(reply.Body, r.api.token)
		}
		total := len(page.Commits) // GitLab gives all at once, and no count
		if page.Total != nil {
			total = *page.Total
		}
		if total > limit {
			return nil, &TooManyError{Commits: total, Limit: limit}
		}
		before := len(commits)
		for _, listed := range page.Commits {
			if !seen[listed.hash()] {
				seen[listed.hash()] = true
				commits = append(commits, listed.commit())
			}
		}
		if len(commits) >= total {
			return commits, nil
		}
		if len(commits) == before {
			return nil, fmt.Errorf("the forge gave only %d of the %d commits between the versions", before, total)
		}
	}
}

// Touching picks those of head's commits that change something in a folder, by hash.
func (r *Repository) Touching(ctx context.Context, head, folder string, among []commit.Commit) (map[string]bool, error) {
	touches := map[string]bool{}
	oldest := "9999"
	for _, c := range among {
		touches[c.Hash] = false
		oldest = min(oldest, c.Day)
	}
	next := r.provider.commitsIn(head, folder)
	for range mostCommitPages {
		var listed []listedCommit
		reply, err := ask(ctx, r.api, next, &listed)
		if err != nil {
			return nil, err
		}
		for _, c := range listed {
			if _, isAmong := touches[c.hash()]; isAmong {
				touches[c.hash()] = true
			}
		}
		next = reply.Next()
		if next == "" || len(listed) == 0 || listed[len(listed)-1].commit().Day < oldest {
			return touches, nil
		}
	}
	return nil, fmt.Errorf("the history of %s is longer than the limit of %d pages", folder, mostCommitPages)
}

// TagsPage gives the page that lists the repository's tags.
func (a Address) TagsPage() string { return a.Repository() + a.pages().tags }
