// Goldmarkonly is a yardstick: it parses a folder's Markdown files with goldmark on one goroutine,
// and does nothing else.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

func main() {
	names, err := filepath.Glob(filepath.Join(os.Args[1], "CHANGELOG*.md"))
	if err != nil {
		log.Fatal(err)
	}
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser()
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			log.Fatal(err)
		}
		parser.Parse(text.NewReader(content))
	}
}
