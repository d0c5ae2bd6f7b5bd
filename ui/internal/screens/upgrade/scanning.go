package upgrade

import (
	"context"
	"slices"

	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/source/watch"
	"changelens/model/usage"
	"changelens/ui/internal/app"
)

const (
	scanJob      app.JobKey = "scan"
	watchScanned app.JobKey = "watch the scanned folders"
)

// scanning is the state of the look through the user's files.
type scanning struct {
	project *app.Project
	paths   []string
	// scan is nil until one of these paths for this project has ended.
	scan *impact.Scan
	// stale says that files changed during the scan that is running.
	stale bool
}

// rootsOf gives the sample its invented files, until the user names some.
func rootsOf(project *app.Project, paths []string) []usage.Root {
	var roots []usage.Root
	for _, path := range paths {
		roots = append(roots, usage.Path(path))
	}
	if len(roots) == 0 && project.IsSample() {
		return []usage.Root{usage.SampleFiles()}
	}
	return roots
}

// lacksScan reports whether there are files to look through that have not been.
func (c scanning) lacksScan() bool { return c.scan == nil && len(rootsOf(c.project, c.paths)) > 0 }

func (s *planner) followFolders(project *app.Project) {
	paths := project.Review.Scanned()
	application := s.host.App()
	if project == s.scanning.project && slices.Equal(paths, s.scanning.paths) {
		return
	}
	s.scanning = scanning{project: project, paths: paths}
	application.Jobs.Stop(scanJob)
	application.Jobs.Stop(watchScanned)
	if len(paths) > 0 {
		options := watch.Options{Trees: paths, Changed: s.scan}
		application.Watch(app.WatchRequest{Key: watchScanned, What: "your scanned files", Options: options})
	}
	s.scan()
}

func (s *planner) scan() {
	jobs := s.host.App().Jobs
	project := s.scanning.project
	roots := rootsOf(project, s.scanning.paths)
	s.scanning.stale = jobs.Find(scanJob) != nil
	if len(roots) == 0 || s.scanning.stale {
		return
	}
	job := app.Job{Key: scanJob, Label: "Scanning your files", Unit: "files", Shown: app.InStatusBar}
	job.OnCancel = s.forgetScan
	job.Awaited = len(s.scanning.paths) == 0 // the sample's few files are part of its plan
	jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		scan, err := project.Subjects().Scan(ctx, usage.Options{Roots: roots, Progress: progress})
		if err != nil {
			return nil // it was cancelled
		}
		return func() {
			s.scanning.scan = scan
			if s.scanning.stale {
				s.scan()
			}
			s.askAgain()
		}
	})
}

// forgetScan keeps the scan from before the files changed from standing in for one that was cancelled.
func (s *planner) forgetScan() {
	s.scanning.scan = nil
	s.askAgain()
}
