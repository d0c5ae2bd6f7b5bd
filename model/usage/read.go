package usage

import (
	"context"
	"runtime"
	"strings"

	"changelens/model/internal/walk"
	"changelens/model/usage/config"
	"changelens/model/wording/claim"
)

// hit is what one search found in one file.
type hit struct {
	search int
	Found
}

// readers search files, from any goroutine.
type readers struct {
	searches []Search
	quotes   bool
	sieve    *config.Sieve
	// idle has the buffers that no goroutine is using.
	idle chan *buffers
}

type buffers struct {
	bytes  walk.Reader
	config *config.Reader
}

func newReaders(options Options, searches []Search) *readers {
	glossaries := make([]*claim.Glossary, len(searches))
	for i, search := range searches {
		glossaries[i] = search.Glossary
	}
	r := &readers{
		searches: searches,
		quotes:   options.Quote,
		sieve:    config.NewSieve(glossaries),
		idle:     make(chan *buffers, runtime.GOMAXPROCS(0)),
	}
	for range cap(r.idle) {
		r.idle <- &buffers{config: config.NewReader()}
	}
	return r
}

func (r *readers) read(ctx context.Context, file *file) {
	own := <-r.idle
	defer func() { r.idle <- own }()
	text, err := file.root.read(&own.bytes, file.name)
	if err != nil {
		file.err = err
		return
	}
	r.readText(ctx, own.config, file, text)
}

func (r *readers) readText(ctx context.Context, reader *config.Reader, file *file, text string) {
	passed := r.sieve.Pass(text)
	if len(passed) == 0 {
		return
	}
	reader.Open(file.name, text)
	var lines []string
	for _, search := range passed {
		found := hit{search: search}
		for _, use := range reader.Find(ctx, r.searches[search].Glossary) {
			place := Place{Root: file.root.Name, File: file.name, Line: use.Line}
			if r.quotes && lines == nil {
				lines = strings.Split(text, "\n")
			}
			if r.quotes {
				place.Quote = quoteName(lines[use.Line-1], use.Name)
			}
			found.InText = append(found.InText, TextUse{Subject: use.Subject, Place: place, Context: use.Context})
		}
		if len(found.InText) > 0 {
			file.hits = append(file.hits, found)
		}
	}
}
