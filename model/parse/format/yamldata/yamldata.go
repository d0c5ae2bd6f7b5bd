// Package yamldata reads changelogs that are kept as YAML, such as Ansible's changelog.yaml, and fragments of them.
package yamldata

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/internal/layout"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/records"
	"changelens/model/parse/internal/syntax"
)

// Format is YAML.
type Format struct{}

// Detect goes by the extension.
func (Format) Detect(doc *format.Document) bool { return doc.HasExtension(".yaml", ".yml") }

// Read takes a file of several documents as a list of them.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	var root records.Value
	decoder := yaml.NewDecoder(strings.NewReader(doc.Text))
	for {
		var node yaml.Node
		err := decoder.Decode(&node)
		if errors.Is(err, io.EOF) {
			if layout.IsFragment(doc.Path) {
				return records.Fragment(root), nil
			}
			return records.Outline(root, "YAML")
		}
		if err != nil {
			return nil, fmt.Errorf("the YAML is broken: %s", strings.TrimPrefix(err.Error(), "yaml: "))
		}
		root.Inner = append(root.Inner, valueOf(&node, 0))
	}
}

// valueOf keeps scalars as they are written, or version 1.10 would be 1.1.
// It follows an alias only to a short text, so that the value cannot outgrow the file.
func valueOf(node *yaml.Node, depth int) records.Value {
	v := records.Value{Line: int32(node.Line)}
	switch {
	case depth > syntax.MaxNesting:
	case node.Kind == yaml.DocumentNode && len(node.Content) > 0:
		return valueOf(node.Content[0], depth)
	case node.Kind == yaml.ScalarNode && node.Tag != "!!null":
		v.Text = node.Value
	case node.Kind == yaml.AliasNode && len(node.Alias.Value) <= credits.LongestLink:
		v.Text = node.Alias.Value
	case node.Kind == yaml.SequenceNode:
		for _, item := range node.Content {
			v.Inner = append(v.Inner, valueOf(item, depth+1))
		}
	case node.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			field := valueOf(pair[1], depth+1)
			field.Key = pair[0].Value
			field.Line = int32(pair[0].Line)
			v.Inner = append(v.Inner, field)
		}
	}
	return v
}
