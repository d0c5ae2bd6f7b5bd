// Package elements reads XML into a tree that knows its lines, for the formats that are XML.
package elements

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"changelens/model/markup"
	"changelens/model/parse/internal/syntax"
)

// Element is an element, or a run of text if it has no name.
type Element struct {
	Name     string
	Text     string
	Children []*Element
	Line     int32

	attributes []xml.Attr
}

// Parse gives an element that holds the whole document.
func Parse(text string) (*Element, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	// The text is decoded already, whatever it declares.
	decoder.CharsetReader = func(_ string, from io.Reader) (io.Reader, error) { return from, nil }
	open := []*Element{{}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], nil
		}
		if err != nil {
			return nil, fmt.Errorf("the XML is broken: %s", strings.TrimPrefix(err.Error(), "XML syntax error on "))
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			e := &Element{Name: token.Name.Local, Line: int32(line), attributes: token.Attr}
			parent.Children = append(parent.Children, e)
			if open = append(open, e); len(open) > syntax.MaxNesting {
				return nil, syntax.NestingError(syntax.Line{Number: e.Line})
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.Children = append(parent.Children, &Element{Text: string(token)})
		}
	}
}

// Attribute gives "" for one that is not set.
func (e *Element) Attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// Find gives the outermost elements of this name below e.
func (e *Element) Find(name string) []*Element {
	var found []*Element
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.Find(name)...)
		}
	}
	return found
}

// Markdown gives the element's words as one paragraph.
func (e *Element) Markdown() string { return syntax.WithoutBlockMark(syntax.OneLine(e.inline())) }

func (e *Element) inline() string {
	switch e.Name {
	case "":
		return syntax.Escaped(e.Text)
	case "code", "tt":
		return syntax.CodeSpan(e.words())
	}
	var out strings.Builder
	for _, child := range e.Children {
		out.WriteString(child.inline())
		if child.Name == "li" || child.Name == "p" || child.Name == "br" {
			out.WriteByte(' ')
		}
	}
	if address := e.Attribute("href"); markup.SafeURL(address) {
		return markup.Link(syntax.OneLine(e.words()), address)
	}
	return out.String()
}

func (e *Element) words() string {
	var out strings.Builder
	out.WriteString(e.Text)
	for _, child := range e.Children {
		out.WriteString(child.words())
	}
	return out.String()
}
