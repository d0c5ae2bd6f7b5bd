// Package web is the one client for all that is downloaded: its retries, limits, redirects and tokens.
package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

const (
	// MaxBytes is the limit on one reply.
	MaxBytes = 64 << 20

	maxRetries = 3
	// longestWait is the most that a Retry-After may ask for; after a longer one there is no retry.
	longestWait = time.Minute
)

// Options say how long to wait. Zero values mean the defaults: 300 ms, 30 s and 15 minutes.
type Options struct {
	FirstRetry time.Duration
	// Silence is how long a server may send nothing.
	Silence time.Duration
	// Longest bounds one request with all its retries.
	Longest time.Duration
}

// Client serves one piece of work, from any number of goroutines. A host that sets a rate limit, falls silent
// or cannot be reached is not asked again by it: later requests get the same error at once.
type Client struct {
	retrying         *retryablehttp.Client
	silence, longest time.Duration

	mutex   sync.Mutex
	givenUp map[string]error
}

// New makes a client, which must be closed.
func New(options Options) *Client {
	r := retryablehttp.NewClient()
	c := &Client{
		retrying: r,
		silence:  cmp.Or(options.Silence, 30*time.Second),
		longest:  cmp.Or(options.Longest, 15*time.Minute),
		givenUp:  map[string]error{},
	}
	r.Logger = nil
	r.RetryMax = maxRetries
	r.RetryWaitMin = cmp.Or(options.FirstRetry, 300*time.Millisecond)
	r.CheckRetry = c.shouldRetry
	r.ErrorHandler = retryablehttp.PassthroughErrorHandler
	r.HTTPClient.CheckRedirect = checkRedirect
	if transport, ok := r.HTTPClient.Transport.(*http.Transport); ok {
		transport.ResponseHeaderTimeout = c.silence
		if testing.Testing() {
			transport.Proxy = onlyLoopback
		}
	}
	return c
}

// Close lets go of the connections.
func (c *Client) Close() { c.retrying.HTTPClient.CloseIdleConnections() }

// Request is one GET.
type Request struct {
	URL    string
	Header http.Header
	// ETag is that of the copy at hand, if there is one.
	ETag  string
	Token Token
	// Heavy says that a 504 is not worth a retry, since the caller can ask for less.
	Heavy bool
}

// requestKey finds the Request in its context, for redirects and retries.
type requestKey struct{}

func requestIn(ctx context.Context) Request {
	request, _ := ctx.Value(requestKey{}).(Request)
	return request
}

// Reply is a whole answer of 200, or a 304.
type Reply struct {
	// URL is the address that answered, after any redirects.
	URL         string
	Header      http.Header
	Body        []byte
	NotModified bool
	// Unframed says that only the closed connection marked the end, so a cut would not show.
	Unframed bool
}

// Get makes a request. A server's fault and a cut body are retried; a web page is refused.
func (c *Client) Get(ctx context.Context, request Request) (Reply, error) {
	address, err := url.Parse(request.URL)
	if err != nil {
		return Reply{}, err
	}
	if err := c.refusal(address.Host); err != nil {
		return Reply{}, err
	}
	reply, err := c.get(ctx, request)
	var limit *RateLimitError
	if errors.As(err, &limit) || errors.Is(err, ErrStalled) || errors.Is(err, ErrUnreachable) {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.givenUp[address.Host] = err
	}
	return reply, err
}

// JSON makes a request and decodes the reply into a pointer, which a 304 leaves as it is.
func JSON[T any](ctx context.Context, c *Client, request Request, into *T) (Reply, error) {
	reply, err := c.Get(ctx, request)
	if err != nil {
		return reply, err
	}
	return reply, Decode(reply, request.Token, into)
}

// Decode reads a reply's JSON into a pointer, which a 304 leaves as it is. The token is kept out of the error.
func Decode[T any](reply Reply, token Token, into *T) error {
	if !reply.NotModified && json.Unmarshal(reply.Body, into) != nil {
		return Unexpected(reply.Body, token)
	}
	return nil
}

// LimitAt gives the rate limit that an address's host has set, or nil.
func (c *Client) LimitAt(address string) error {
	var limit *RateLimitError
	if parsed, err := url.Parse(address); err == nil && errors.As(c.refusal(parsed.Host), &limit) {
		return limit
	}
	return nil
}

func (c *Client) refusal(host string) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.givenUp[host]
}

func (c *Client) get(ctx context.Context, request Request) (Reply, error) {
	ctx, stop := context.WithTimeoutCause(ctx, c.longest, ErrTooSlow)
	defer stop()
	ctx, cancel := context.WithCancelCause(context.WithValue(ctx, requestKey{}, request))
	defer cancel(nil)
	sent, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, request.URL, nil)
	if err != nil {
		return Reply{}, err
	}
	if request.Header != nil {
		sent.Header = request.Header.Clone()
	}
	sent.Header.Set("User-Agent", "Changelens")
	if request.ETag != "" {
		sent.Header.Set("If-None-Match", request.ETag)
	}
	request.Token.apply(sent.Request)

	var body []byte
	sent.SetResponseHandler(func(response *http.Response) (err error) {
		body, err = c.read(response, cancel)
		return err
	})
	response, err := c.retrying.Do(sent)
	if response != nil {
		defer func() { _ = response.Body.Close() }()
	}
	switch {
	case err != nil:
		return Reply{}, cmp.Or(context.Cause(ctx), named(err, sent.URL.Host))
	case response.StatusCode == http.StatusNotModified && request.ETag != "":
		return Reply{URL: response.Request.URL.String(), Header: response.Header, NotModified: true}, nil
	case response.StatusCode != http.StatusOK:
		return Reply{}, refusalIn(response, body, request.Token)
	case isWebPage(response.Header.Get("Content-Type"), body):
		return Reply{}, ErrWebPage
	}
	marksEnd := response.ContentLength >= 0 || len(response.TransferEncoding) > 0 || response.Uncompressed
	unframed := response.ProtoMajor == 1 && !marksEnd
	return Reply{URL: response.Request.URL.String(), Header: response.Header, Body: body, Unframed: unframed}, nil
}

// read gives up after a silence. Of a refusal it takes what comes, since the status says enough.
func (c *Client) read(response *http.Response, cancel context.CancelCauseFunc) ([]byte, error) {
	stall := time.AfterFunc(c.silence, func() { cancel(ErrStalled) })
	defer stall.Stop()
	from := lively{response.Body, func() { stall.Reset(c.silence) }}
	if response.StatusCode != http.StatusOK {
		body, _ := io.ReadAll(io.LimitReader(from, 4<<10))
		return body, nil
	}
	if response.ContentLength > MaxBytes {
		return nil, ErrTooLarge
	}
	body := bytes.NewBuffer(make([]byte, 0, max(response.ContentLength, 0)+bytes.MinRead))
	_, err := body.ReadFrom(io.LimitReader(from, MaxBytes+1))
	switch {
	case err != nil:
		return nil, ErrCut
	case body.Len() > MaxBytes:
		return nil, ErrTooLarge
	}
	return body.Bytes(), nil
}

func (c *Client) shouldRetry(ctx context.Context, response *http.Response, err error) (bool, error) {
	switch {
	case errors.Is(err, ErrRedirect), errors.Is(err, ErrRedirectLoop), errors.Is(err, ErrTooLarge), timedOut(err):
		return false, nil
	case errors.Is(err, errNotLoopback):
		return false, nil
	case err == nil && response.StatusCode == http.StatusTooManyRequests:
		return false, nil
	case err == nil && response.StatusCode == http.StatusGatewayTimeout && requestIn(ctx).Heavy:
		return false, nil
	case err == nil && c.retrying.Backoff(c.retrying.RetryWaitMin, c.retrying.RetryWaitMax, 0, response) > longestWait:
		return false, nil
	}
	retry, err := retryablehttp.DefaultRetryPolicy(ctx, response, err)
	if retry && response != nil {
		_ = response.Body.Close() // or it would be read to its end first, with no limit on silence
	}
	return retry, err
}

func timedOut(err error) bool {
	var onNetwork net.Error
	return errors.As(err, &onNetwork) && onNetwork.Timeout()
}

// named gives a transport's error as one of this package's, where there is one.
func named(err error, host string) error {
	var operation *net.OpError
	switch {
	case errors.As(err, &operation) && (operation.Op == "dial" || strings.HasPrefix(operation.Op, "proxy")):
		return fmt.Errorf("%s %w: %w", host, ErrUnreachable, operation.Err)
	case timedOut(err):
		return ErrStalled
	}
	return err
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
