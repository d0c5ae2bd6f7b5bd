package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"changelens/model"
)

// The ways in which a request fails, beside StatusError and RateLimitError.
var (
	ErrWebPage      = errors.New("the server sent a web page, not a changelog; the network may want you to sign in")
	ErrUnexpected   = errors.New("the server sent something other than what was asked for")
	ErrCut          = errors.New("the download was cut off")
	ErrStalled      = errors.New("the server stopped sending")
	ErrTooSlow      = errors.New("the download took longer than the limit of 15 minutes")
	ErrTooLarge     = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
	ErrUnreachable  = errors.New("cannot be reached")
	ErrRedirect     = errors.New("the server sends to another site, which is not followed")
	ErrRedirectLoop = errors.New("the server redirects in a loop")
)

// StatusError is a reply that is neither what was asked for nor "not modified".
type StatusError int

func (e StatusError) Error() string {
	return fmt.Sprintf("the server answered %d %s", int(e), http.StatusText(int(e)))
}

// HasStatus reports whether the server answered with this status.
func HasStatus(err error, status int) bool { return errors.Is(err, StatusError(status)) }

// IsRateLimit reports whether an error is a RateLimitError.
func IsRateLimit(err error) bool { return errors.As(err, new(*RateLimitError)) }

// RateLimitError says that a host takes no more requests for now.
type RateLimitError struct {
	Host string
	// Until is when to return. It is zero if the host did not say.
	Until time.Time
	// Remedy says how to give a token. It is empty if one was sent, or none would help.
	Remedy string
}

// Minutes gives the wait that is left, rounded up, or 0 if the host did not say.
func (e *RateLimitError) Minutes() int {
	if e.Until.IsZero() {
		return 0
	}
	return max(1, int(math.Ceil(time.Until(e.Until).Minutes())))
}

func (e *RateLimitError) Error() string {
	wait := "a few minutes"
	if minutes := e.Minutes(); minutes > 0 {
		wait = model.Plural(minutes, "minute")
	}
	text := "the rate limit of " + e.Host + " is reached; try again in " + wait
	if e.Remedy != "" {
		text += ". A token raises the limit: " + e.Remedy
	}
	return text
}

// refusalIn tells a rate limit, which may come as 403, from other refusals.
func refusalIn(response *http.Response, body []byte, token Token) error {
	header := response.Header
	spent := cmp.Or(header.Get("X-RateLimit-Remaining"), header.Get("RateLimit-Remaining")) == "0"
	// GitHub's burst limit has no mark but its words.
	worded := bytes.Contains(bytes.ReplaceAll(bytes.ToLower(body), []byte("-"), []byte(" ")), []byte("rate limit"))
	limited := response.StatusCode == http.StatusForbidden && (spent || worded || header.Get("Retry-After") != "")
	if !limited && response.StatusCode != http.StatusTooManyRequests {
		return StatusError(response.StatusCode)
	}
	limit := &RateLimitError{Host: response.Request.URL.Host, Until: returnTime(header, spent)}
	if token.secret == "" {
		limit.Remedy = token.Remedy
	}
	return limit
}

// returnTime measures the wait on the server's clock, since this machine's may be wrong.
func returnTime(header http.Header, spent bool) time.Time {
	now := time.Now()
	theirs, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		theirs = now
	}
	if seconds, err := strconv.ParseUint(header.Get("Retry-After"), 10, 31); err == nil {
		return now.Add(time.Duration(seconds) * time.Second)
	}
	if at, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return now.Add(at.Sub(theirs))
	}
	reset, err := strconv.ParseInt(cmp.Or(header.Get("X-RateLimit-Reset"), header.Get("RateLimit-Reset")), 10, 40)
	const day = 24 * 60 * 60
	switch {
	case err != nil || !spent:
		return time.Time{}
	case reset <= day: // some hosts count seconds from now
		return now.Add(time.Duration(reset) * time.Second)
	}
	return now.Add(time.Unix(reset, 0).Sub(theirs))
}

// Unexpected is the error for a reply of the wrong sort. It quotes the message that an API's error has.
func Unexpected(body []byte, token Token) error {
	var said struct{ Message, Error string }
	_ = json.Unmarshal(body, &said) // any other body has nothing to quote
	message := cmp.Or(said.Message, said.Error)
	if message == "" {
		return ErrUnexpected
	}
	if token.secret != "" {
		message = strings.ReplaceAll(message, token.secret, "…")
	}
	return fmt.Errorf("%w: %.200q", ErrUnexpected, message)
}

// isWebPage does not sniff for any tag, since changelogs often begin with a comment or an anchor.
func isWebPage(contentType string, content []byte) bool {
	start, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(content[:min(len(content), 1024)]))
	start = strings.ToLower(strings.TrimSpace(start))
	if strings.Contains(strings.ToLower(contentType), "html") {
		return strings.HasPrefix(start, "<") || strings.Contains(start, "<html") || strings.Contains(start, "<form")
	}
	return strings.HasPrefix(start, "<!doctype html") || strings.HasPrefix(start, "<html")
}
