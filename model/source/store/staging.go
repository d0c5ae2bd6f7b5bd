package store

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"changelens/model/internal/web"

	"github.com/natefinch/atomic"
)

const (
	maxFetchBytes = 512 << 20
	stagingPrefix = "incoming-"
)

// ErrLargeFetch ends a fetch, of which nothing is then kept.
var ErrLargeFetch = fmt.Errorf("the files together are larger than the limit of %d MB", maxFetchBytes>>20)

// Staging holds what one fetch has downloaded, on disk, so that memory does not grow with it.
type Staging struct {
	downloads string
	// most is the limit on the bytes, if it is not the usual one.
	most int

	mutex        sync.Mutex
	folder       string
	files, bytes int
}

// Count adds to the size of the location's files, which may not pass the limit.
func (s *Staging) Count(size int) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.bytes += size
	if s.bytes > cmp.Or(s.most, maxFetchBytes) {
		return ErrLargeFetch
	}
	return nil
}

// Add takes a file that has arrived.
func (s *Staging) Add(address string, content []byte) (File, error) {
	if err := s.Count(len(content)); err != nil {
		return File{}, err
	}
	name, err := s.newName()
	if err == nil {
		err = atomic.WriteFile(name, bytes.NewReader(content))
	}
	if err != nil {
		return File{}, notKept(err)
	}
	return File{URL: web.WithoutSecret(address), SHA256: hashOf(content), staged: name}, nil
}

func (s *Staging) newName() (string, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.folder == "" {
		if err := os.MkdirAll(s.downloads, 0o700); err != nil {
			return "", err
		}
		s.removeAbandoned()
		folder, err := os.MkdirTemp(s.downloads, stagingPrefix)
		if err != nil {
			return "", err
		}
		s.folder = folder
	}
	s.files++
	return filepath.Join(s.folder, strconv.Itoa(s.files)), nil
}

// removeAbandoned removes what killed processes left.
func (s *Staging) removeAbandoned() {
	entries, _ := os.ReadDir(s.downloads)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), stagingPrefix) && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(s.downloads, entry.Name()))
		}
	}
}

// Close removes what has not been kept.
func (s *Staging) Close() {
	if s.folder != "" {
		_ = os.RemoveAll(s.folder)
	}
}

// Stage begins a fetch. The limit on its bytes is the usual one if most is 0.
func (d Downloads) Stage(most int) *Staging { return &Staging{downloads: string(d), most: most} }
