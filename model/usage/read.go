package usage

import (
	"context"
	"runtime"
	"slices"
	"strings"

	"changelens/model/internal/walk"
	"changelens/model/usage/code"
	"changelens/model/usage/config"
	"changelens/model/usage/fit"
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
	// trees follow each root's imports, and askers says whose each of their queries is.
	trees  map[*Scanned]*code.Tree
	askers []asker
	// checks are for the folders on the disk, against the installed copies.
	checks       map[*Scanned]*fit.Tree
	seeksMisfits bool
	// idle has the buffers that no goroutine is using.
	idle chan *buffers
}

// asker is a search, and the number that a query has there.
type asker struct{ search, query int }

type buffers struct {
	bytes  walk.Reader
	config *config.Reader
}

func newReaders(options Options, roots []*Scanned, searches []Search) *readers {
	r := &readers{
		searches: searches,
		quotes:   options.Quote,
		trees:    map[*Scanned]*code.Tree{},
		checks:   map[*Scanned]*fit.Tree{},
		idle:     make(chan *buffers, runtime.GOMAXPROCS(0)),
	}
	r.seeksMisfits = options.Only == nil
	var glossaries []*claim.Glossary
	var queries []code.Query
	copies := map[int]fit.Query{}
	for i, search := range searches {
		glossaries = append(glossaries, search.Glossary)
		if search.Installed.Copy != nil {
			copies[i] = search.Installed
		}
		for number, query := range search.Code {
			queries = append(queries, query)
			r.askers = append(r.askers, asker{i, number})
		}
	}
	r.sieve = config.NewSieve(glossaries)
	if len(queries) > 0 {
		inCode := code.NewSearch(queries)
		for _, root := range roots {
			r.trees[root] = inCode.In(root.tree, root.files)
		}
	}
	for _, root := range roots {
		if folder := root.Folder(); folder != "" && len(copies) > 0 {
			r.checks[root] = fit.NewTree(folder, root.tree, root.files, copies)
		}
	}
	for range cap(r.idle) {
		r.idle <- &buffers{config: config.NewReader()}
	}
	return r
}

func (r *readers) read(ctx context.Context, files []file) {
	own := <-r.idle
	defer func() { r.idle <- own }()
	for i := 0; i < len(files) && ctx.Err() == nil; i++ {
		r.readFile(ctx, own, &files[i])
	}
}

func (r *readers) readFile(ctx context.Context, own *buffers, file *file) {
	text, err := file.root.read(&own.bytes, file.name)
	if err != nil {
		file.err = err
		return
	}
	file.isBlank = isBlank(text)
	r.readText(ctx, own.config, file, text)
	r.readCode(file, text)
	if len(file.hits) > 0 {
		file.markAs(sortOfFile(file.name, text))
	}
}

// markAs leaves no sure place in a document, unless it is a page with scripts.
func (f *file) markAs(sort FileSort) {
	isProse := sort == Document && !code.Reads(f.name)
	for _, hit := range f.hits {
		for _, use := range hit.InText {
			use.File = sort
		}
		for i := range hit.InCode {
			place := &hit.InCode[i].Place
			place.MayUse = place.MayUse || isProse
		}
	}
}

func (r *readers) readText(ctx context.Context, reader *config.Reader, file *file, text string) {
	passed := r.sieve.Pass(text)
	if len(passed) == 0 {
		return
	}
	reader.Open(file.name, text)
	var lines []string
	for _, search := range passed {
		uses := reader.Find(ctx, r.searches[search].Glossary)
		found := hit{search: search}
		found.InText = make([]*TextUse, len(uses))
		kept := make([]TextUse, len(uses))
		for i, use := range uses {
			place := file.placeAt(use.Line)
			if r.quotes && lines == nil {
				lines = strings.Split(text, "\n")
			}
			if r.quotes {
				place.Quote = quoteName(lines[use.Line-1], use.Name)
			}
			kept[i] = TextUse{Subject: use.Subject, Place: place, Context: use.Context}
			found.InText[i] = &kept[i]
		}
		if len(found.InText) > 0 {
			file.hits = append(file.hits, found)
		}
	}
}

// readCode seeks what the notes name, and then asks the installed copies, which know better what is gone.
func (r *readers) readCode(file *file, text string) {
	var uses []code.Use
	if tree := r.trees[file.root]; tree != nil {
		uses, file.err = tree.File(file.name, text)
	}
	old := make([]*fit.OldName, len(uses))
	for i, use := range uses {
		if use.OldName != "" {
			old[i] = &fit.OldName{Query: r.askers[use.Query].search, Name: use.OldName, Start: use.Start, End: use.End}
		}
	}
	var unfit []fit.Line
	asked := slices.DeleteFunc(slices.Clone(old), func(name *fit.OldName) bool { return name == nil })
	if check := r.checks[file.root]; check != nil && (r.seeksMisfits || len(asked) > 0) {
		unfit = check.File(file.name, text, asked)
	}
	for i, use := range uses {
		place := file.placeAt(use.Line)
		place.MayUse = use.Guess || use.IsRemoved && old[i].IsStillThere
		if r.quotes {
			place.Quote = quoteAt(text, use.Start, use.End)
		}
		from := r.askers[use.Query]
		found := CodeUse{Query: from.query, Subject: use.Subject, Place: place}
		file.hits = append(file.hits, hit{search: from.search, Found: Found{InCode: []CodeUse{found}}})
	}
	r.addMisfits(file, text, unfit)
}

// checkRest comes after all the files are read.
func (r *readers) checkRest(ctx context.Context, files []file) {
	unfit := map[*Scanned]map[string]*fit.File{}
	for root, check := range r.checks {
		unfit[root] = check.Rest(ctx)
	}
	for i, each := range files {
		if found := unfit[each.root][each.name]; found != nil {
			r.addMisfits(&files[i], found.Text, found.Lines)
		}
	}
}

func (r *readers) addMisfits(file *file, text string, lines []fit.Line) {
	line, counted := 1, 0
	for _, each := range lines {
		line += strings.Count(text[counted:each.Start], "\n")
		counted = each.Start
		place := file.placeAt(line)
		if r.quotes {
			place.Quote = quoteAt(text, each.Start, each.End)
		}
		found := UnfitUse{Misfit: each.Misfit, Place: place}
		file.hits = append(file.hits, hit{search: each.Query, Found: Found{Unfit: []UnfitUse{found}}})
	}
}

func (f *file) placeAt(line int) Place { return Place{Root: f.root.Name, File: f.name, Line: line} }
