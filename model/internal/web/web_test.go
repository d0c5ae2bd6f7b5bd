package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// serve gives a loopback server's address and the count of its requests.
func serve(t *testing.T, handler func(w http.ResponseWriter, r *http.Request, nth int32)) (string, *atomic.Int32) {
	count := &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handler(w, r, count.Add(1)) }))
	t.Cleanup(server.Close)
	return server.URL, count
}

func quick(t *testing.T, options Options) *Client {
	options.FirstRetry = time.Millisecond
	c := New(options)
	t.Cleanup(c.Close)
	return c
}

func TestARateLimitIsToldFromOtherRefusalsAndIsFinal(t *testing.T) {
	// The server's clock is years behind.
	then := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	reset := strconv.FormatInt(then.Add(20*time.Minute).Unix(), 10)
	for _, test := range []struct {
		status  int
		header  http.Header
		body    string
		minutes int // below zero for no rate limit
	}{
		{403, http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset": {reset}}, "", 20},
		{429, http.Header{"Ratelimit-Remaining": {"0"}, "Ratelimit-Reset": {"90"}}, "", 2},
		{403, http.Header{"Retry-After": {"300"}}, "", 5},
		{429, http.Header{"Retry-After": {then.Add(time.Hour).Format(http.TimeFormat)}}, "", 60},
		{429, http.Header{"Retry-After": {"0"}}, "", 1},
		{403, http.Header{"X-Ratelimit-Remaining": {"41"}, "X-Ratelimit-Reset": {reset}}, `{"documentation_url": "#secondary-rate-limits"}`, 0},
		{429, nil, "", 0},
		{403, http.Header{"X-Ratelimit-Remaining": {"41"}}, "Forbidden", -1},
	} {
		address, count := serve(t, func(w http.ResponseWriter, _ *http.Request, _ int32) {
			for name, values := range test.header {
				w.Header()[name] = values
			}
			w.Header().Set("Date", then.Format(http.TimeFormat))
			w.WriteHeader(test.status)
			_, _ = io.WriteString(w, test.body)
		})
		c := quick(t, Options{})
		for range 2 {
			_, err := c.Get(t.Context(), Request{URL: address, Token: Token{Remedy: "set A_TOKEN"}})
			var limit *RateLimitError
			if errors.As(err, &limit) != (test.minutes >= 0) || limit != nil && (limit.Minutes() != test.minutes || count.Load() != 1 || !strings.Contains(err.Error(), "A_TOKEN")) {
				t.Errorf("%v gives %v after %d requests", test, err, count.Load())
			}
		}
	}
}

func TestACutBodyIsRetried(t *testing.T) {
	for cuts, want := range map[int32]error{2: nil, 9: ErrCut} {
		address, count := serve(t, func(w http.ResponseWriter, _ *http.Request, nth int32) {
			if nth <= cuts {
				w.Header().Set("Content-Length", "99")
			}
			_, _ = io.WriteString(w, "whole")
		})
		reply, err := quick(t, Options{}).Get(t.Context(), Request{URL: address})
		if !errors.Is(err, want) || count.Load() != min(cuts, maxRetries)+1 || want == nil && string(reply.Body) != "whole" {
			t.Errorf("%d cuts give %q, %v after %d requests", cuts, reply.Body, err, count.Load())
		}
	}
}

func TestSilenceIsWaitedOutOnce(t *testing.T) {
	for _, sendsHeader := range []bool{false, true} {
		address, count := serve(t, func(w http.ResponseWriter, r *http.Request, _ int32) {
			if sendsHeader {
				_ = http.NewResponseController(w).Flush()
			}
			<-r.Context().Done()
		})
		c := quick(t, Options{Silence: 100 * time.Millisecond})
		for range 2 {
			if _, err := c.Get(t.Context(), Request{URL: address}); !errors.Is(err, ErrStalled) || count.Load() > 1 {
				t.Errorf("got %v after %d requests", err, count.Load())
			}
		}
	}
}

func TestATrickleEndsAtTheLimit(t *testing.T) {
	address, _ := serve(t, func(w http.ResponseWriter, r *http.Request, _ int32) {
		for r.Context().Err() == nil {
			_, _ = io.WriteString(w, "x")
			_ = http.NewResponseController(w).Flush()
			time.Sleep(5 * time.Millisecond)
		}
	})
	if _, err := quick(t, Options{Longest: 100 * time.Millisecond}).Get(t.Context(), Request{URL: address}); !errors.Is(err, ErrTooSlow) {
		t.Error(err)
	}
}

func TestALoopIsNamedAndAClosedPortIsUnreachable(t *testing.T) {
	address, count := serve(t, func(w http.ResponseWriter, r *http.Request, nth int32) {
		http.Redirect(w, r, fmt.Sprint("/", nth%2), http.StatusFound)
	})
	if _, err := quick(t, Options{}).Get(t.Context(), Request{URL: address}); !errors.Is(err, ErrRedirectLoop) || count.Load() != 3 {
		t.Errorf("got %v after %d requests", err, count.Load())
	}
	closed := httptest.NewServer(nil)
	closed.Close()
	if _, err := quick(t, Options{}).Get(t.Context(), Request{URL: closed.URL}); !errors.Is(err, ErrUnreachable) {
		t.Error(err)
	}
}

func TestATokenStaysWithItsOrigin(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request, _ int32) {
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/", http.StatusFound)
			return
		}
		_, _ = fmt.Fprintf(w, `{"message": "you sent %s"}`, r.Header.Get("Private-Token"))
	}
	own, _ := serve(t, echo)
	other, _ := serve(t, echo)
	token, c := Token{}.With(own+"/api", "Private-Token", "", "hush"), quick(t, Options{})
	for address, want := range map[string]bool{own: true, own + "/moved": true, other: false, other + "/moved": false} {
		if reply, err := c.Get(t.Context(), Request{URL: address, Token: token}); err != nil || strings.Contains(string(reply.Body), "hush") != want {
			t.Errorf("%s: %s, %v", address, reply.Body, err)
		}
	}
	_, err := JSON(t.Context(), c, Request{URL: own, Token: token}, &[]int{})
	if printed := fmt.Sprintf("%v %+v %#v", err, Request{Token: token}, token); !errors.Is(err, ErrUnexpected) || strings.Contains(printed, "hush") {
		t.Error(printed)
	}
}

// No request is made here: the check is given the requests that net/http would give it.
func TestARedirectToASubdomainLosesTheToken(t *testing.T) {
	token := Token{}.With("https://forge.test", "Private-Token", "", "hush")
	ctx := context.WithValue(t.Context(), requestKey{}, Request{Token: token})
	first := httptest.NewRequestWithContext(ctx, http.MethodGet, "https://forge.test/a", nil)
	for to, want := range map[string]string{"https://forge.test/b": "hush", "https://pages.forge.test/b": "", "http://forge.test/b": "refused", "https://notforge.test/": "refused"} {
		next := httptest.NewRequestWithContext(ctx, http.MethodGet, to, nil)
		next.Header.Set("Private-Token", "hush")
		err := checkRedirect(next, []*http.Request{first})
		if errors.Is(err, ErrRedirect) != (want == "refused") || err == nil && next.Header.Get("Private-Token") != want {
			t.Errorf("%s: %v, %v", to, next.Header, err)
		}
	}
}

func TestTheNextPageIsOnTheSameOrigin(t *testing.T) {
	for link, want := range map[string]string{
		`<https://forge.test/42?page=1>; rel="prev", <https://forge.test/42?page=3>; rel="next"`: "https://forge.test/42?page=3",
		`<http://inside.test:3000/elsewhere?page=3>; rel=next`:                                   "https://forge.test/list?page=3",
		`<https://forge.test/42?page=1>; rel="first"`:                                            "",
	} {
		if got := (Reply{URL: "https://forge.test/list?page=2", Header: http.Header{"Link": {link}}}).Next(); got != want {
			t.Errorf("%s gives %s", link, got)
		}
	}
}

func TestWebPagesAreKnownHoweverTheyBegin(t *testing.T) {
	for _, test := range []struct {
		contentType, body string
		want              bool
	}{
		{"text/html", "\uFEFF<div>Sign in", true}, {"text/plain", "\xFF\xFE<\x00h\x00t\x00m\x00l\x00", true}, {"TEXT/HTML", "Notice <form>", true},
		{"text/plain", "<!-- generated -->\n# 1.0", false}, {"text/html", "# 1.0\n- A note", false},
	} {
		if isWebPage(test.contentType, []byte(test.body)) != test.want {
			t.Errorf("%q", test.body)
		}
	}
}

// The transport is only asked where each request would go. None is sent.
func TestTestsReachOnlyLoopback(t *testing.T) {
	transport := quick(t, Options{}).retrying.HTTPClient.Transport.(*http.Transport)
	for address, want := range map[string]error{
		"http://127.0.0.1:9/a": nil, "http://[::1]:9": nil, "http://localhost:9": nil,
		"https://forge.invalid/a": errNotLoopback, "http://localhost.invalid": errNotLoopback,
	} {
		proxy, err := transport.Proxy(httptest.NewRequest(http.MethodGet, address, nil))
		if proxy != nil || !errors.Is(err, want) {
			t.Errorf("%s gives %v, %v", address, proxy, err)
		}
	}
}
