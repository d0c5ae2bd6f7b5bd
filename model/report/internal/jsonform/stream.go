// Package jsonform has the JSON of every report, whose keys, values and order are a promise.
package jsonform

import (
	"bytes"
	"encoding/json"
	"io"
)

const step = "  "

// Stream writes one indented value piece by piece, since an encoder would hold all of it, twice.
type Stream struct {
	out     io.Writer
	piece   bytes.Buffer
	encoder *json.Encoder
	keys    int
	err     error
}

// NewStream writes many small pieces, so give it a buffer.
func NewStream(to io.Writer) *Stream {
	s := &Stream{out: to}
	s.encoder = json.NewEncoder(&s.piece)
	s.encoder.SetEscapeHTML(false)
	return s
}

// End finishes the value, and gives the first error.
func (s *Stream) End() error {
	if s.keys > 0 {
		s.write("\n}")
	}
	s.write("\n")
	return s.err
}

func (s *Stream) write(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.out, text)
	}
}

// key begins a member of the outermost object.
func (s *Stream) key(name string) {
	before := ",\n"
	if s.keys == 0 {
		before = "{\n"
	}
	s.keys++
	s.write(before + step + `"` + name + `": `)
}

func member[T any](s *Stream, name string, v T) {
	s.key(name)
	value(s, step, v)
}

func listMember[T, Form any](s *Stream, name string, items []T, formOf func(T) Form) {
	s.key(name)
	list(s, step, items, formOf)
}

func value[T any](s *Stream, indent string, v T) {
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

// list holds the form of one item at a time.
func list[T, Form any](s *Stream, indent string, items []T, formOf func(T) Form) {
	if len(items) == 0 {
		s.write("[]")
		return
	}
	inner := indent + step
	before := "[\n"
	for i := 0; i < len(items) && s.err == nil; i++ {
		s.write(before + inner)
		value(s, inner, formOf(items[i]))
		before = ",\n"
	}
	s.write("\n" + indent + "]")
}

// formsOf is never nil, so that an empty list is not null.
func formsOf[T, Form any](items []T, formOf func(T) Form) []Form {
	forms := make([]Form, len(items))
	for i, item := range items {
		forms[i] = formOf(item)
	}
	return forms
}

func neverNil(list []string) []string {
	if list == nil {
		return []string{}
	}
	return list
}

// nullable makes null of a zero value.
func nullable[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
