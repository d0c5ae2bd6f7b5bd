package impact

import (
	"context"

	"changelens/model/usage"
)

// Scan is where a user's files use an index's subjects. It is never modified, and serves any plan on that library.
type Scan struct {
	*usage.Scan
	index *Index
	// subjects run in the order of their first uses.
	subjects []Subject
	uses     map[Subject][]*use
}

// use is one place that names a subject, with what tells whether it means the project's.
type use struct {
	Subject
	place    usage.Place
	owner    owner
	near     bool
	kind     string
	chosen   bool
	prefixed bool
	off      bool
}

// Index gives the index whose subjects were sought.
func (s *Scan) Index() *Index { return s.index }

// Scan reads the user's files. The error is only ever the context's.
func (x *Index) Scan(ctx context.Context, options usage.Options) (*Scan, error) {
	walked, uses, err := usage.Find(ctx, options, func() func(usage.Place, string) []use {
		file := fileScanner{Index: x}
		return func(place usage.Place, text string) []use { return file.scan(ctx, place, text) }
	})
	if err != nil {
		return nil, err
	}
	scan := &Scan{Scan: walked, index: x, uses: map[Subject][]*use{}}
	for i, u := range uses {
		if scan.uses[u.Subject] == nil {
			scan.subjects = append(scan.subjects, u.Subject)
		}
		scan.uses[u.Subject] = append(scan.uses[u.Subject], &uses[i])
	}
	return scan, nil
}
