package jsonform

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
)

const step = "  "

// stream writes indented JSON piece by piece, since an encoder would hold all of it, twice.
type stream struct {
	out     *bufio.Writer
	piece   bytes.Buffer
	encoder *json.Encoder
	keys    int
	err     error
}

func newStream(to io.Writer) *stream {
	s := &stream{out: bufio.NewWriterSize(to, 1<<16)}
	s.encoder = json.NewEncoder(&s.piece)
	s.encoder.SetEscapeHTML(false)
	return s
}

func (s *stream) write(text string) {
	if s.err == nil {
		_, s.err = s.out.WriteString(text)
	}
}

// key begins a member of the outermost object.
func (s *stream) key(name string) {
	before := ",\n"
	if s.keys == 0 {
		before = "{\n"
	}
	s.keys++
	s.write(before + step + `"` + name + `": `)
}

func (s *stream) end() error {
	if s.keys > 0 {
		s.write("\n}")
	}
	s.write("\n")
	if s.err != nil {
		return s.err
	}
	return s.out.Flush()
}

func value[T any](s *stream, indent string, v T) {
	if s.err != nil {
		return
	}
	s.piece.Reset()
	s.encoder.SetIndent(indent, step)
	s.err = s.encoder.Encode(v)
	if s.err == nil {
		_, s.err = s.out.Write(bytes.TrimSuffix(s.piece.Bytes(), []byte("\n")))
	}
}

func list[T, Form any](s *stream, indent string, items []T, formOf func(T) Form) {
	if len(items) == 0 {
		s.write("[]")
		return
	}
	inner, before := indent+step, "[\n"
	for i := 0; i < len(items) && s.err == nil; i++ {
		s.write(before + inner)
		value(s, inner, formOf(items[i]))
		before = ",\n"
	}
	s.write("\n" + indent + "]")
}
