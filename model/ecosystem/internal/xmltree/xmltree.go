// Package xmltree reads an XML file as a tree, for formats in which an element may stand at any depth.
package xmltree

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// Element is one element. The zero value is one that is not there.
type Element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Content    string     `xml:",chardata"`
	Children   []Element  `xml:",any"`
}

// Parse gives a text's top element.
func Parse(text string) (Element, error) {
	var top Element
	// The text is decoded already, whatever it declares. Older files have Latin-1, but not in the names that are read.
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(text, "\uFFFD")))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = xml.HTMLEntity // as Maven takes them
	err := decoder.Decode(&top)
	if errors.Is(err, io.EOF) {
		err = errors.New("it has no XML element")
	}
	return top, err
}

// Name is the element's, without its namespace.
func (e Element) Name() string { return e.XMLName.Local }

// Is reports whether the element has one of some names, in any case.
func (e Element) Is(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(e.Name(), name) })
}

// Text is what stands in the element itself.
func (e Element) Text() string { return strings.TrimSpace(e.Content) }

// Child gives the first child with a name.
func (e Element) Child(name string) Element {
	for _, child := range e.Children {
		if child.Is(name) {
			return child
		}
	}
	return Element{}
}

// Field gives an attribute, or else the text of a child.
func (e Element) Field(name string) string {
	for _, attribute := range e.Attributes {
		if strings.EqualFold(attribute.Name.Local, name) {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return e.Child(name).Text()
}

// All gives the elements at any depth below this one that have one of some names.
func (e Element) All(names ...string) []Element { return e.appendAll(nil, names) }

func (e Element) appendAll(found []Element, names []string) []Element {
	for _, child := range e.Children {
		if child.Is(names...) {
			found = append(found, child)
		}
		found = child.appendAll(found, names)
	}
	return found
}
