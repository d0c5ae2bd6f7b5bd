package source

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

var errLargeFetch = fmt.Errorf("the files together are larger than the limit of %d MB", maxFetchBytes>>20)

// staging holds what one fetch has downloaded, on disk, so that memory does not grow with it.
type staging struct {
	downloads string
	// most is the limit on the bytes, if it is not the usual one.
	most int

	mutex        sync.Mutex
	folder       string
	files, bytes int
}

// count adds to the size of the location's files, which may not pass the limit.
func (s *staging) count(size int) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.bytes += size
	if s.bytes > cmp.Or(s.most, maxFetchBytes) {
		return errLargeFetch
	}
	return nil
}

func (s *staging) add(address string, content []byte) (keptFile, error) {
	if err := s.count(len(content)); err != nil {
		return keptFile{}, err
	}
	name, err := s.newName()
	if err == nil {
		err = atomic.WriteFile(name, bytes.NewReader(content))
	}
	if err != nil {
		return keptFile{}, notKept(err)
	}
	return keptFile{URL: web.WithoutSecret(address), SHA256: hashOf(content), staged: name}, nil
}

func (s *staging) newName() (string, error) {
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
func (s *staging) removeAbandoned() {
	entries, _ := os.ReadDir(s.downloads)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), stagingPrefix) && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(s.downloads, entry.Name()))
		}
	}
}

func (s *staging) close() {
	if s.folder != "" {
		_ = os.RemoveAll(s.folder)
	}
}
