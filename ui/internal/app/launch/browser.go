// Package launch opens links and files in the user's own programs, and knows whether one started.
// No shell is ever involved: a link or a path is always one argument.
package launch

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

// Browser shows a web or mail address. It may wait a few seconds for the outcome. The browser outlives ctx.
func Browser(ctx context.Context, address string) error {
	link, err := url.Parse(address)
	if err != nil {
		return ErrNotWeb
	}
	isWeb := (link.Scheme == "http" || link.Scheme == "https") && link.Host != ""
	if !isWeb && link.Scheme != "mailto" {
		return ErrNotWeb
	}
	return failure(ErrNoBrowser, openLink(ctx, link.String()))
}
