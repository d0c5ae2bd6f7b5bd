package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

const (
	maxRequests  = 4
	maxRetries   = 3
	maxRedirects = 5
	// longestWait is the most that a Retry-After may ask for; after a longer one there is no retry.
	longestWait = time.Minute
	longestFile = 15 * time.Minute
)

// patience is how long to wait. Zero values mean the defaults.
type patience struct{ firstRetry, silence time.Duration }

var (
	errWebPage  = errors.New("the server sent a web page, not a changelog; the network may want you to sign in")
	errCut      = errors.New("the download was cut off")
	errStalled  = errors.New("the server stopped sending")
	errRedirect = errors.New("the server sends to another site, which is not followed")
)

// statusError is a reply that is neither the file nor "not modified".
type statusError int

func (e statusError) Error() string {
	return fmt.Sprintf("the server answered %d %s", int(e), http.StatusText(int(e)))
}

type client struct {
	*retryablehttp.Client
	silence time.Duration
}

func (l *Loader) newClient() client {
	c := client{retryablehttp.NewClient(), cmp.Or(l.patience.silence, 30*time.Second)}
	c.Logger, c.RetryMax, c.ErrorHandler = nil, maxRetries, retryablehttp.PassthroughErrorHandler
	c.RetryWaitMin = cmp.Or(l.patience.firstRetry, 300*time.Millisecond)
	c.CheckRetry = func(ctx context.Context, reply *http.Response, err error) (bool, error) {
		if errors.Is(err, errRedirect) || reply != nil && c.Backoff(c.RetryWaitMin, c.RetryWaitMax, 0, reply) > longestWait {
			return false, nil
		}
		return retryablehttp.DefaultRetryPolicy(ctx, reply, err)
	}
	c.HTTPClient.Timeout = longestFile
	c.HTTPClient.CheckRedirect = checkRedirect
	if transport, ok := c.HTTPClient.Transport.(*http.Transport); ok {
		transport.ResponseHeaderTimeout = c.silence
	}
	return c
}

// checkRedirect allows the same host and its subdomains, where download sites keep their mirrors.
func checkRedirect(request *http.Request, before []*http.Request) error {
	from, to := before[0].URL, request.URL
	sameSite := strings.EqualFold(to.Host, from.Host) || strings.HasSuffix(to.Host, "."+from.Host)
	if !sameSite || from.Scheme == "https" && to.Scheme != "https" {
		return fmt.Errorf("%w: %s", errRedirect, to.Redacted())
	}
	if len(before) > maxRedirects {
		return fmt.Errorf("%w: it redirects in a circle", errRedirect)
	}
	return nil
}

// get downloads a file, or gives old back if that is still current.
func (c client) get(ctx context.Context, address string, old *keptFile) (keptFile, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return keptFile{}, err
	}
	request.Header.Set("User-Agent", "Changelens")
	if old != nil && old.ETag != "" {
		request.Header.Set("If-None-Match", old.ETag)
	}
	reply, err := c.Do(request)
	if err != nil {
		return keptFile{}, err
	}
	defer func() { _ = reply.Body.Close() }()
	if reply.StatusCode == http.StatusNotModified && old != nil {
		return *old, nil
	}
	if reply.StatusCode != http.StatusOK {
		return keptFile{}, statusError(reply.StatusCode)
	}

	stall := time.AfterFunc(c.silence, func() { cancel(errStalled) })
	defer stall.Stop()
	content, err := readLimited(lively{reply.Body, func() { stall.Reset(c.silence) }}, reply.ContentLength)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return keptFile{}, errCut
	case err != nil:
		return keptFile{}, cmp.Or(context.Cause(ctx), err)
	case isWebPage(reply.Header.Get("Content-Type"), content):
		return keptFile{}, errWebPage
	}
	return keptFile{URL: address, ETag: reply.Header.Get("ETag"), SHA256: hashOf(content), content: content}, nil
}

// lively reports each read, so that a slow download can be told from a dead one.
type lively struct {
	io.Reader
	onRead func()
}

func (l lively) Read(into []byte) (int, error) {
	l.onRead()
	return l.Reader.Read(into)
}

// isWebPage does not sniff for any tag, since changelogs often begin with a comment or an anchor.
func isWebPage(contentType string, content []byte) bool {
	start := bytes.ToLower(bytes.TrimSpace(content[:min(len(content), 512)]))
	return bytes.HasPrefix(start, []byte("<!doctype html")) || bytes.HasPrefix(start, []byte("<html")) ||
		strings.Contains(contentType, "html") && bytes.HasPrefix(start, []byte("<"))
}

func withoutPassword(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		return parsed.Redacted()
	}
	return address
}
