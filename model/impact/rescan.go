package impact

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling is how long files must be quiet, so that a checkout of many is one change.
const settling = 300 * time.Millisecond

// AwaitChange returns nil once a scanned folder or file has changed on the disk and gone quiet; scan again then.
// Otherwise it returns the context's error, or says why the folders cannot be watched.
func (s *Scan) AwaitChange(ctx context.Context) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer func() { _ = watcher.Close() }()
	concerns, err := s.watchWith(watcher)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // it went since the scan
	}
	if err != nil {
		return err
	}
	var quiet <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-quiet:
			return nil
		case <-watcher.Errors: // events were lost
			quiet = time.After(settling)
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && concerns(event.Name) {
				quiet = time.After(settling)
			}
		}
	}
}

// watchWith gives a test of whether a path matters. What the scan skips, such as a growing log that git ignores, does not.
func (s *Scan) watchWith(watcher *fsnotify.Watcher) (concerns func(string) bool, err error) {
	whole, single, skipped := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, scanned := range s.Roots {
		if scanned.root.path == "" {
			continue
		}
		top := filepath.Clean(scanned.root.path)
		single[top] = true
		// Editors replace a file, and a missing root may come back, so watch the folder around it.
		if scanned.Err != nil || len(scanned.listing.Folders) == 0 {
			if err := watcher.Add(filepath.Dir(top)); err != nil && scanned.Err == nil {
				return nil, err
			}
			continue
		}
		for _, folder := range scanned.listing.Folders {
			folder = filepath.Join(top, folder)
			whole[folder] = true
			if err := watcher.Add(folder); err != nil && !errors.Is(err, fs.ErrPermission) {
				return nil, err
			}
		}
		for _, file := range scanned.listing.Skipped {
			skipped[filepath.Join(top, file.Name)] = true
		}
	}
	return func(name string) bool {
		name = filepath.Clean(name)
		return single[name] || whole[filepath.Dir(name)] && !skipped[name] && filepath.Base(name) != ".git"
	}, nil
}
