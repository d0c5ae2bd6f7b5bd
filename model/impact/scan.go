package impact

import (
	"context"

	"changelens/model"
	"changelens/model/usage"
)

// Scan is where a user's files use an index's subjects. It is never modified, and serves any plan on those notes.
type Scan struct {
	*usage.Scan
	index *Index
	// subjects and inCode run in the order of their first uses.
	subjects []model.Subject
	uses     map[model.Subject][]*usage.TextUse
	inCode   []*codePlaces
}

// codeKey is a subject of the code index, by its query and its place there.
type codeKey struct{ query, subject int }

type codePlaces struct {
	codeKey
	places []usage.Place
}

// Index gives the index whose subjects were sought.
func (s *Scan) Index() *Index { return s.index }

// Scan reads the user's files. The error is only ever the context's.
func (x *Index) Scan(ctx context.Context, options usage.Options) (*Scan, error) {
	walked, err := usage.Find(ctx, options, x.Search())
	if err != nil {
		return nil, err
	}
	return x.ScanFrom(walked, 0), nil
}

// Search gives what to seek, for a walk that serves many indexes.
func (x *Index) Search() usage.Search {
	return usage.Search{Glossary: x.Glossary, Code: x.code().queries}
}

// ScanFrom takes the index's part of such a walk, by the number of its search.
func (x *Index) ScanFrom(walked *usage.Scan, search int) *Scan {
	scan := &Scan{Scan: walked, index: x, uses: map[model.Subject][]*usage.TextUse{}}
	found := walked.Found[search]
	for _, use := range found.InText {
		earlier := scan.uses[use.Subject]
		if earlier == nil {
			scan.subjects = append(scan.subjects, use.Subject)
		}
		scan.uses[use.Subject] = append(earlier, use)
	}
	byKey := map[codeKey]*codePlaces{}
	for _, use := range found.InCode {
		key := codeKey{use.Query, use.Subject}
		if byKey[key] == nil {
			byKey[key] = &codePlaces{codeKey: key}
			scan.inCode = append(scan.inCode, byKey[key])
		}
		byKey[key].places = append(byKey[key].places, use.Place)
	}
	return scan
}
