package download

import (
	"context"
	"slices"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// The warnings on a kept file.
var (
	ErrNeverCame = reading.NewGap("it could not be downloaded; refresh to try again")
	ErrMayBeCut  = reading.NewGap(
		"it may be cut off: the server does not mark its end, and it stops in the middle of a line")
)

// Copy is a download while it is being opened.
type Copy struct {
	*store.Manifest
	Store store.Store
	part  *reading.Part
}

// Open gives a part the files of its download. All are read at once, so that another window's refresh cannot remove
// them half-way; more, if it is not nil, is called in that time too.
func Open(ctx context.Context, part *reading.Part, more func(Copy)) error {
	folder, err := store.Downloads(part.Downloads).Of(part.Location)
	if err != nil {
		return err
	}
	defer folder.Share(ctx)()
	m, err := folder.Manifest()
	if err != nil {
		return err
	}
	c := Copy{Manifest: m, Store: folder, part: part}
	part.Downloaded = m.Fetched
	part.Inputs = c.Inputs(slices.Concat(m.Files, m.Labels))
	part.Guides = c.Inputs(m.Guides)
	if more != nil {
		more(c)
	}
	part.Afterwards(func(context.Context) {
		c.dropStubs()
		c.reportGaps()
	})
	return nil
}

// Inputs reads files from the disk, but for those that only lead to others.
func (c Copy) Inputs(files []store.File) []reading.Input {
	var inputs []reading.Input
	for _, file := range files {
		if file.Role == store.Pointer {
			continue
		}
		content, err := c.Store.Content(file)
		inputs = append(inputs, reading.Input{
			File:    file.Described(),
			Content: func() ([]byte, error) { return content, err },
			Size:    int64(len(content)),
		})
	}
	return inputs
}

// IsStub reports whether a release is from a page of stubs.
func (c Copy) IsStub(release *model.Release) bool {
	return slices.ContainsFunc(c.Files, func(file store.File) bool {
		return file.Role == store.Stubs && file.URL == release.File.Name
	})
}

// dropStubs keeps only their dates, where the notes themselves have come.
func (c Copy) dropStubs() {
	if !slices.ContainsFunc(c.Files, func(file store.File) bool { return file.Role == store.Stubs }) {
		return
	}
	told := map[string]*model.Release{}
	for _, release := range slices.DeleteFunc(c.part.Releases(), c.IsStub) {
		told[release.Version.Canonical()] = release
	}
	c.part.Drop(func(stub *model.Release) bool {
		release := told[stub.Version.Canonical()]
		if release == nil || !c.IsStub(stub) {
			return false
		}
		if release.Date.IsZero() {
			release.Date = stub.Date
		}
		return true
	})
}

func (c Copy) reportGaps() {
	for _, address := range c.Missing {
		c.part.Warn(address, ErrNeverCame)
	}
	for _, file := range slices.Concat(c.Files, c.Guides) {
		if file.MayBeCut {
			c.part.Warn(file.URL, ErrMayBeCut)
		}
	}
	if c.Held != nil {
		c.part.Warn(hosting.Shown(c.part.Location), c.Held.Loss())
	}
}
