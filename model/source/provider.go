package source

import (
	"context"
	"slices"

	"changelens/model"
	"changelens/model/source/address"
	"changelens/model/source/builtin"
	"changelens/model/source/forge"
	"changelens/model/source/history"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/local"
)

// Provider finds the notes of one sort of location.
type Provider interface {
	// Claims reports whether a location is of this sort. It looks only at the text.
	Claims(location string) bool
	// Name gives a short name for display.
	Name(location string) string
	// Open says what there is to read, without the network.
	Open(ctx context.Context, part *reading.Part) error
}

// Downloader is a provider whose locations are fetched before they can be opened.
type Downloader interface {
	Provider
	Fetch(ctx context.Context, job *download.Job) download.Result
}

// labeller is a downloader that has labels too. They come last, since the notes can be shown without them.
type labeller interface {
	FetchLabels(ctx context.Context, job *download.Job, library *model.Library) (int, []Problem)
}

// providers are asked in this order. The last takes whatever is left.
var providers = []Provider{
	builtin.Sample{},
	builtin.Kubernetes{},
	forge.Provider{},
	address.Provider{},
	onDisk{},
}

func (l Location) provider() Provider {
	return providers[slices.IndexFunc(providers, func(p Provider) bool { return p.Claims(string(l)) })]
}

// onDisk reads a file or a folder, and then the history of the checkout that a folder is in.
type onDisk struct{ local.Provider }

func (d onDisk) Open(ctx context.Context, part *reading.Part) error {
	err := d.Provider.Open(ctx, part)
	part.Afterwards(func(ctx context.Context) { history.Fill(ctx, part) })
	return err
}
