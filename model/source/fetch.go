package source

import (
	"context"
	"time"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
)

// Move is the versions whose notes are needed: those after From, up to To.
type Move = reading.Move

// patience is how long to wait and how much to take. Zero values mean the defaults.
type patience struct {
	firstRetry, silence time.Duration
	mostBytes           int
}

// newSession begins one piece of work. Its Client.Web must be closed.
func (l *Loader) newSession() *download.Session {
	sites := hosting.Sites{
		GitHubAPI: l.GitHubAPIURL,
		GitHubRaw: l.GitHubRawURL,
		GitLab:    l.GitLabURL,
		Codeberg:  l.CodebergURL,
	}
	client := web.New(web.Options{FirstRetry: l.patience.firstRetry, Silence: l.patience.silence})
	return &download.Session{
		Client:        &hosting.Client{Web: client, Sites: sites},
		Downloads:     l.downloads(),
		KubernetesURL: l.KubernetesURL,
		LabelsURL:     l.LabelsURL,
		MostBytes:     l.patience.mostBytes,
	}
}

// fetching is one remote location to download or refresh.
type fetching struct {
	location Location
	move     Move
	// onlyMove says that no other notes are needed.
	onlyMove bool
	progress download.Progress
}

// fetch keeps the old copy of a file that fails. If it is cancelled, it changes nothing.
func fetch(ctx context.Context, session *download.Session, f fetching) []Problem {
	downloader, isRemote := f.location.provider().(Downloader)
	if !isRemote {
		return nil
	}
	job, err := session.Begin(string(f.location), f.progress)
	if err != nil {
		return []Problem{{File: f.location.shown(), Err: err}}
	}
	defer job.Staging.Close()
	job.Move = f.move
	job.OnlyMove = f.onlyMove
	return withRemedies(job.Keep(ctx, downloader.Fetch(ctx, job)), f.location, nil)
}
