package reading

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"changelens/model/parse"
)

// MaxFileBytes is the limit on one file, read or downloaded.
const MaxFileBytes = 64 << 20

// The causes of a problem with a file. A missing or forbidden one gives fs.ErrNotExist or fs.ErrPermission.
var (
	ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxFileBytes>>20)
	ErrEmpty    = errors.New("it is empty")
	ErrNotText  = errors.New("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
)

// File reads a file that is within the limit.
func File(name string) ([]byte, error) {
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
	if size > MaxFileBytes {
		return nil, ErrTooLarge
	}
	content := bytes.NewBuffer(make([]byte, 0, max(size, 0)+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(from, MaxFileBytes+1)); err != nil {
		return nil, err
	}
	if content.Len() > MaxFileBytes {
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

// Decode gives a file's text, and a warning if some of it was lost. The text shares the content's memory,
// so the content must not be changed afterwards.
func Decode(content []byte) (text string, warning *parse.LineError, err error) {
	content, err = unpacked(content)
	if err != nil {
		return "", nil, err
	}
	encoded := unsafe.String(unsafe.SliceData(content), len(content))
	text, _, err = transform.String(unicode.BOMOverride(transform.Nop), encoded)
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
		Line:  strings.Count(valid, "\n") + 1,
		Cause: "it is not valid UTF-8, so some letters show as \uFFFD; save it as UTF-8",
	}, nil
}
