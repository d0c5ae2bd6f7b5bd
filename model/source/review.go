package source

import (
	"context"

	"changelens/model/source/local"
)

// LoadWith is Load.
func (l *Loader) LoadWith(ctx context.Context, source Source, options LoadOptions) (*Loaded, error) {
	return l.Load(ctx, source, &options)
}

// Fetch downloads or refreshes a remote location.
func (l *Loader) Fetch(ctx context.Context, location Location, _ Progress) []Problem {
	return l.Update(ctx, Source{location}, UpdateOptions{})[0].Problems
}

// PackageOptions are the options of FetchPackages.
type PackageOptions struct{ Progress Progress }

// ChangelogsIn gives the files that hold a folder's own changelog.
func ChangelogsIn(folder string) []string { return local.ChangelogsIn(folder) }
