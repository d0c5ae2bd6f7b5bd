// Package address downloads a changelog from its web address, or the changelogs that an index page links to.
package address

import (
	"context"
	"strings"

	"changelens/model/internal/hosting"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
)

// Provider opens and downloads the addresses of files.
type Provider struct{}

// Claims takes any http or https address.
func (Provider) Claims(location string) bool {
	scheme, _, found := strings.Cut(location, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// Name gives a short name for display.
func (Provider) Name(location string) string { return hosting.ShortName(location) }

// Open reads the kept copy.
func (Provider) Open(ctx context.Context, part *reading.Part) error {
	return download.Open(ctx, part, nil)
}

// Fetch downloads the file, and what it leads to.
func (Provider) Fetch(ctx context.Context, job *download.Job) download.Result {
	return job.Document(ctx, hosting.Canonical(job.Location))
}
