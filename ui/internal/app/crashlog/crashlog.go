// Package crashlog keeps what the runtime prints as it crashes, which a program with a window has nowhere to show.
package crashlog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/gofrs/flock"

	"changelens/assets"
)

// Each run has a file, and holds a lock beside it: a file whose lock is free is from a run that has ended.
const (
	runningSuffix = ".running"
	lockSuffix    = ".lock"
	logSuffix     = ".log"
	mostLogs      = 10
)

// Log is this run's file.
type Log struct {
	// Earlier has the paths of the logs of crashes since the last start, oldest first.
	Earlier []string

	stem string
	lock *flock.Flock
}

// Start sends a crash's report to a file in the folder "crashes" of a folder. Call it once in a process.
// Even with an error the log can be used.
func Start(folder string) (*Log, error) {
	log := &Log{}
	if folder == "" {
		return log, errors.New("there is no folder to keep crash logs in")
	}
	folder = filepath.Join(folder, "crashes")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return log, err
	}
	log.Earlier = collect(folder)
	began := time.Now().UTC().Format("2006-01-02-150405.000")
	log.stem = filepath.Join(folder, fmt.Sprintf("%s-%d", began, os.Getpid()))
	log.lock = flock.New(log.stem + lockSuffix)
	if _, err := log.lock.TryLock(); err != nil {
		return log, err
	}
	file, err := os.OpenFile(log.stem+runningSuffix, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return log, err
	}
	system := runtime.GOOS + "/" + runtime.GOARCH
	_, err = fmt.Fprintf(file, "%s %s, %s, %s\n", assets.Name, assets.Version, runtime.Version(), system)
	return log, errors.Join(err, debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}

// Stop removes the file at a good end. Do not defer it: a panic runs deferred calls before its report is written.
func (l *Log) Stop() {
	if l.lock == nil {
		return
	}
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	_ = os.Remove(l.stem + runningSuffix)
	release(l.lock)
	l.lock = nil
}

// collect makes logs of the files that ended runs have left. What fails here is tried again at the next start.
func collect(folder string) (crashes []string) {
	for _, stem := range stemsIn(folder, runningSuffix) {
		lock := flock.New(stem + lockSuffix)
		if ended, _ := lock.TryLock(); !ended {
			continue
		}
		if !hasReport(stem + runningSuffix) { // it was killed, or the machine was switched off
			_ = os.Remove(stem + runningSuffix)
		} else if os.Rename(stem+runningSuffix, stem+logSuffix) == nil {
			crashes = append(crashes, stem+logSuffix)
		}
		release(lock)
	}
	logs := stemsIn(folder, logSuffix)
	for _, stem := range logs[:max(0, len(logs)-mostLogs)] {
		if len(crashes) == 0 || stem+logSuffix < crashes[0] {
			_ = os.Remove(stem + logSuffix)
		}
	}
	return crashes
}

// hasReport reports whether anything follows the first line.
func hasReport(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, 1<<10))
	_, report, _ := bytes.Cut(start, []byte("\n"))
	return len(report) > 0
}

// stemsIn gives the paths, less the suffix, of the files that have it, oldest first.
func stemsIn(folder, suffix string) (stems []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); filepath.Ext(name) == suffix {
			stems = append(stems, filepath.Join(folder, name[:len(name)-len(suffix)]))
		}
	}
	return stems
}

func release(lock *flock.Flock) {
	_ = lock.Unlock()
	_ = os.Remove(lock.Path())
}
