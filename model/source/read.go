package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"changelens/model"
	"changelens/model/parse"
)

// maxFileBytes is the limit on one file, read or downloaded.
const maxFileBytes = 64 << 20

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", maxFileBytes>>20)
	errEmpty    = errors.New("it is empty")
	errBinary   = errors.New("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
)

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
		return nil, errTooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, max(size, 0)+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(from, maxFileBytes+1)); err != nil {
		return nil, err
	}
	if content.Len() > maxFileBytes {
		return nil, errTooLarge
	}
	return content.Bytes(), nil
}

// reading is what one file gave.
type reading struct {
	releases []*model.Release
	problem  *Problem
}

func read(file model.File, content []byte) reading {
	fail := func(err error) reading { return reading{problem: &Problem{File: file.Name, Err: err}} }
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	if err != nil {
		return fail(err)
	}
	var result reading
	switch {
	case strings.TrimSpace(text) == "":
		return fail(errEmpty)
	case strings.IndexByte(text, 0) >= 0:
		return fail(errBinary)
	case !utf8.ValidString(text):
		text = strings.ToValidUTF8(text, "\uFFFD")
		valid, _, _ := strings.Cut(text, "\uFFFD")
		line := strings.Count(valid, "\n") + 1
		result.problem = &Problem{File: file.Name, Warning: true, Err: &parse.LineError{
			Line: line, Cause: "it is not valid UTF-8, so some letters show as \uFFFD; save it as UTF-8",
		}}
	}
	reader := parse.Markdown
	if name, _, _ := strings.Cut(file.Base(), "?"); extensionOf(name) == ".json" {
		reader = parse.JSON
	}
	if result.releases, err = reader(file, text); err != nil {
		return fail(err)
	}
	return result
}
