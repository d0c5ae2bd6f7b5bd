package source

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"changelens/model"
	"changelens/model/parse"
)

// maxFileBytes is the limit on one file, read or downloaded.
const maxFileBytes = 64 << 20

func readFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readLimited(file, info.Size())
}

// readLimited reads up to the limit. The size is what is announced, which may be wrong or unknown.
func readLimited(from io.Reader, size int64) ([]byte, error) {
	if size > maxFileBytes {
		return nil, ErrTooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, max(size, 0)+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(from, maxFileBytes+1)); err != nil {
		return nil, err
	}
	if content.Len() > maxFileBytes {
		return nil, ErrTooLarge
	}
	return content.Bytes(), nil
}

// unpacked gives the content of a gzipped file, and any other as it is. The limit counts the unpacked bytes.
func unpacked(content []byte) ([]byte, error) {
	if !bytes.HasPrefix(content, []byte("\x1f\x8b")) {
		return content, nil
	}
	packed, err := gzip.NewReader(bytes.NewReader(content))
	if err == nil {
		content, err = readLimited(packed, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked: %w", err)
	}
	return content, nil
}

// decode gives a file's text, and a warning if some of it was lost. The text shares the content's memory,
// so the content must not be changed afterwards.
func decode(content []byte) (text string, warning *parse.LineError, err error) {
	content, err = unpacked(content)
	if err != nil {
		return "", nil, err
	}
	text, _, err = transform.String(unicode.BOMOverride(transform.Nop), unsafe.String(unsafe.SliceData(content), len(content)))
	switch {
	case err != nil:
		return "", nil, err
	case strings.TrimSpace(text) == "":
		return "", nil, ErrEmpty
	case strings.IndexByte(text, 0) >= 0:
		return "", nil, ErrNotText
	case utf8.ValidString(text):
		return text, nil, nil
	}
	text = strings.ToValidUTF8(text, "\uFFFD")
	valid, _, _ := strings.Cut(text, "\uFFFD")
	return text, &parse.LineError{
		Line: strings.Count(valid, "\n") + 1, Cause: "it is not valid UTF-8, so some letters show as \uFFFD; save it as UTF-8",
	}, nil
}

// reading is what one file gave.
type reading struct {
	releases []*model.Release
	problem  *Problem
	// pointer says that the file only tells where the notes are.
	pointer bool
}

func read(file model.File, content []byte) reading { return project{}.read(file, content) }

func (p project) read(file model.File, content []byte) reading {
	text, warning, err := decode(content)
	if err != nil {
		return reading{problem: &Problem{File: file.Name, Err: err}}
	}
	file.Repository = p.repositoryFor(file, text)
	var result reading
	result.releases, err = parse.Read(file, text, parse.Since(p.since))
	if err != nil {
		result.problem = &Problem{File: file.Name, Err: err}
	} else if warning != nil {
		result.problem = &Problem{File: file.Name, Err: warning, Warning: true}
	}
	result.pointer = len(text) <= longestPointer && !result.hasVersions() && pointing.MatchString(text)
	return result
}

const longestPointer = 2000

var pointing = regexp.MustCompile(`(?i)\b(?:moved|see|found|located|available|refer|visit|lives?|kept|(?:notes|changelog) (?:are|is))\b[\s\S]{0,200}(?:/|\.md|\.rst)|include(?:::|\})|\{%\s*include|--8<--`)

// hasVersions reports whether the file names a release.
func (r reading) hasVersions() bool {
	return slices.ContainsFunc(r.releases, func(release *model.Release) bool {
		return release.Version.Compare(model.Version{}) != 0
	})
}
