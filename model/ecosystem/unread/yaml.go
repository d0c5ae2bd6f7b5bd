package unread

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"changelens/model/ecosystem/lock"
)

// valuesOf takes the values of some keys, wherever they stand. A path is the project's own, and asks for nothing.
func valuesOf(keys ...string) func(string) []string {
	return inYAML(func(document lock.Node) []string {
		var values []string
		visit(document.Node, func(node *yaml.Node) {
			for key, value := range (lock.Node{Node: node}).Fields() {
				// GitLab may give an image as a mapping with a name.
				text := value.Value + value.Field("name").Value
				if slices.Contains(keys, key) && text != "" && !strings.HasPrefix(text, "./") {
					values = append(values, text)
				}
			}
		})
		return values
	})
}

func workflowImages(text string) []string {
	isImage := func(used string) bool { return strings.HasPrefix(used, "docker://") }
	images := slices.DeleteFunc(valuesOf("uses")(text), func(used string) bool { return !isImage(used) })
	// A file that is broken is told of by the ecosystem that reads it.
	return slices.DeleteFunc(append(images, valuesOf("image", "container")(text)...), func(entry string) bool {
		return strings.HasPrefix(entry, Unreadable) || entry == "Dockerfile"
	})
}

// partsUnder takes each item of some lists or mappings at a file's top. It reads JSON too.
func partsUnder(keys ...string) func(string) []string {
	return inYAML(func(document lock.Node) []string {
		var parts []string
		for _, key := range keys {
			list := document.Field(key)
			for name, value := range list.Fields() {
				parts = append(parts, name+" "+wordsOf(value.Node))
			}
			if list.Kind == yaml.SequenceNode {
				for _, item := range list.Content {
					parts = append(parts, wordsOf(item))
				}
			} else if list.Value != "" {
				parts = append(parts, list.Value)
			}
		}
		return parts
	})
}

func inYAML(entriesOf func(lock.Node) []string) func(string) []string {
	return func(text string) []string {
		var entries []string
		decoder := yaml.NewDecoder(strings.NewReader(text))
		for {
			var document yaml.Node
			err := decoder.Decode(&document)
			if errors.Is(err, io.EOF) {
				return entries
			}
			if err != nil {
				return []string{Unreadable + text}
			}
			for _, top := range document.Content {
				entries = append(entries, entriesOf(lock.Node{Node: top})...)
			}
		}
	}
}

// visit calls a function on a node and all below it. It takes an alias for what it names, but does not go into that again.
func visit(node *yaml.Node, each func(*yaml.Node)) {
	for _, child := range node.Content {
		if child.Alias != nil {
			child.Value = child.Alias.Value
		}
	}
	each(node)
	for _, child := range node.Content {
		visit(child, each)
	}
}

func wordsOf(top *yaml.Node) string {
	var words []string
	visit(top, func(node *yaml.Node) { words = append(words, node.Value) })
	return strings.Join(words, " ")
}
