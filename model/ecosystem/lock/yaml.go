package lock

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Node is a part of a YAML file. Lock files are walked as nodes, because decoding a large mapping takes quadratic time.
type Node struct{ *yaml.Node }

// LastMapping gives the last of a text's documents that is a mapping.
func LastMapping(text string) (Node, error) {
	last := Node{&yaml.Node{}}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return last, nil
		}
		if err != nil {
			return Node{}, err
		}
		if len(document.Content) > 0 && document.Content[0].Kind == yaml.MappingNode {
			last = Node{document.Content[0]}
		}
	}
}

// Fields yields a mapping's entries. Any other node has none.
func (n Node) Fields() iter.Seq2[string, Node] {
	return func(yield func(string, Node) bool) {
		for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
			if !yield(n.Content[i].Value, nodeOf(n.Content[i+1])) {
				return
			}
		}
	}
}

// Field gives one entry of a mapping, or an empty node.
func (n Node) Field(name string) Node {
	for key, value := range n.Fields() {
		if key == name {
			return value
		}
	}
	return Node{&yaml.Node{}}
}

// Items yields a sequence's nodes. Any other node has none.
func (n Node) Items() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i := 0; n.Kind == yaml.SequenceNode && i < len(n.Content); i++ {
			if !yield(nodeOf(n.Content[i])) {
				return
			}
		}
	}
}

// nodeOf takes an alias for what it names.
func nodeOf(node *yaml.Node) Node { return Node{cmp.Or(node.Alias, node)} }
