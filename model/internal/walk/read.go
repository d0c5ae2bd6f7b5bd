package walk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the limit on one file.
const MaxBytes = 64 << 20

// The reasons for which a Reader refuses a file, beside the file system's own.
var (
	ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	ErrBinary   = errors.New("it is not text, or is UTF-16 with no byte order mark")
)

// headBytes is how much of a file decides whether it is text.
const headBytes = 8 << 10

// Reader turns files into text, and keeps its buffers between them. It serves one goroutine.
type Reader struct {
	buffer  bytes.Buffer
	decoded []byte
}

// File reads a file of a tree.
func (r *Reader) File(tree fs.FS, name string) (string, error) {
	file, err := tree.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return r.Text(file)
}

// Text reads UTF-8, or UTF-16 with a byte order mark.
func (r *Reader) Text(from io.Reader) (string, error) {
	r.buffer.Reset()
	count, err := r.buffer.ReadFrom(io.LimitReader(from, headBytes))
	if err != nil {
		return "", err
	}
	head := r.decode()
	switch {
	case strings.IndexByte(head, 0) >= 0:
		return "", ErrBinary
	case count < headBytes:
		return head, nil
	case sizeOf(from) > MaxBytes:
		return "", ErrTooLarge
	}
	if _, err := r.buffer.ReadFrom(io.LimitReader(from, MaxBytes+1-headBytes)); err != nil {
		return "", err
	}
	if r.buffer.Len() > MaxBytes {
		return "", ErrTooLarge
	}
	return r.decode(), nil
}

func (r *Reader) decode() string {
	// These decoders replace what they cannot read, and never fail.
	r.decoded, _, _ = transform.Append(unicode.BOMOverride(transform.Nop), r.decoded[:0], r.buffer.Bytes())
	return string(r.decoded)
}

// sizeOf gives zero where the size is not known.
func sizeOf(from io.Reader) int64 {
	file, ok := from.(fs.File)
	if !ok {
		return 0
	}
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}
