package web

import (
	"errors"
	"net/http"
	"net/url"
)

var errNotLoopback = errors.New("a test may reach only loopback; this request missed its stand-in")

// onlyLoopback takes the place of a transport's Proxy in tests. That is asked of every request and redirect before
// any name is looked up, and this client makes all requests, so no package's tests can forget the fence.
func onlyLoopback(request *http.Request) (*url.URL, error) {
	if !isLoopback(request.URL.Hostname()) {
		return nil, errNotLoopback
	}
	return nil, nil
}
