package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime lets an editor finish saving, which may take several writes and a rename.
const settleTime = 200 * time.Millisecond

// Watch calls changed, from another goroutine, when a source's local files change, until ctx ends.
// It watches their folders, because a file that is saved through a rename is a new file.
func Watch(ctx context.Context, source Source, changed func()) error {
	files, folders := map[string]bool{}, map[string]bool{}
	for _, location := range source.Absolute() {
		if !location.IsLocal() {
			continue
		}
		name := string(location)
		if target, err := filepath.EvalSymlinks(name); err == nil {
			name = target
		}
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			_, inner, _ := filesIn(name) // a folder with no changelog yet is still watched
			for _, folder := range inner {
				folders[folder] = true
			}
		} else {
			files[name] = true
		}
	}
	if len(files)+len(folders) == 0 {
		return nil
	}
	watcher, err := watchFolders(files, folders)
	if err != nil {
		return err
	}
	go relay(ctx, watcher, changed, func(name string) bool {
		return files[name] || folders[filepath.Dir(name)] && belongsIn(filepath.Dir(name), filepath.Base(name))
	})
	return nil
}

func watchFolders(files, folders map[string]bool) (*fsnotify.Watcher, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	var names []string
	for file := range files {
		names = append(names, filepath.Dir(file))
	}
	for folder := range folders {
		names = append(names, folder)
	}
	for _, name := range names {
		if err := watcher.Add(name); err != nil && !os.IsNotExist(err) {
			_ = watcher.Close()
			return nil, err
		}
	}
	return watcher, nil
}

func relay(ctx context.Context, watcher *fsnotify.Watcher, changed func(), matters func(name string) bool) {
	defer func() { _ = watcher.Close() }()
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-watcher.Events:
			if event.Op != fsnotify.Chmod && matters(event.Name) {
				settled = time.After(settleTime)
			}
		case err := <-watcher.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // anything may have changed
				settled = time.After(settleTime)
			}
		case <-settled:
			changed()
		}
	}
}
