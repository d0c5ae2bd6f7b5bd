// Package browser opens links in the user's own programs, and knows whether one started.
package browser

import (
	"context"
	"errors"
	"net/url"
)

var (
	// ErrNotWeb refuses an address that could run something: links come from changelogs, which anyone may write.
	ErrNotWeb = errors.New("only web and mail addresses are opened")
	// ErrNoBrowser is in every other failure to open a link.
	ErrNoBrowser = errors.New("no browser could be started")
)

// Open shows a web or mail address. It may wait a few seconds for the outcome. The browser outlives ctx.
func Open(ctx context.Context, address string) error {
	link, err := url.Parse(address)
	if err != nil {
		return ErrNotWeb
	}
	if web := link.Scheme == "http" || link.Scheme == "https"; link.Scheme != "mailto" && (!web || link.Host == "") {
		return ErrNotWeb
	}
	return start(ctx, link.String())
}
