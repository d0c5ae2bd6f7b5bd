package web

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
)

const maxRedirects = 10

// Token is a secret for one origin. The zero value sends nothing.
type Token struct {
	// Remedy says how a user gives a token for this host: "set GITHUB_TOKEN".
	Remedy string

	origin, header, scheme, secret string
}

// With gives a token that goes to the origin of an address and nowhere else, as "header: scheme secret".
func (t Token) With(address, header, scheme, secret string) Token {
	return Token{Remedy: t.Remedy, origin: Origin(address), header: header, scheme: scheme, secret: secret}
}

// IsSet reports whether there is a secret.
func (t Token) IsSet() bool { return t.secret != "" }

// Format keeps the secret out of whatever is printed.
func (t Token) Format(to fmt.State, _ rune) { _, _ = fmt.Fprint(to, "token for ", t.origin) }

// apply is needed at each redirect too: net/http would pass the header to a subdomain or another port.
func (t Token) apply(request *http.Request) {
	switch {
	case t.secret == "":
	case Origin(request.URL.String()) == t.origin:
		request.Header.Set(t.header, strings.TrimSpace(t.scheme+" "+t.secret))
	default:
		request.Header.Del(t.header)
	}
}

// Origin gives an address's scheme, host and any unusual port, in lower case; or "" if it has none.
func Origin(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return ""
	}
	usual := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	return parsed.Scheme + "://" + strings.TrimSuffix(strings.ToLower(parsed.Host), usual)
}

// IsInTheClear reports whether a request to an address would cross a network without encryption.
func IsInTheClear(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "http" {
		return false
	}
	return !isLoopback(parsed.Hostname())
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// checkRedirect allows the same host and its subdomains, where download sites keep their mirrors.
func checkRedirect(request *http.Request, before []*http.Request) error {
	from := before[0].URL
	to := request.URL
	sameSite := strings.EqualFold(to.Host, from.Host) || strings.HasSuffix(to.Host, "."+from.Host)
	if !sameSite || before[len(before)-1].URL.Scheme == "https" && to.Scheme != "https" {
		return fmt.Errorf("%w: %s://%s%s", ErrRedirect, to.Scheme, to.Host, to.EscapedPath())
	}
	isRepeat := func(r *http.Request) bool { return r.URL.String() == to.String() }
	if len(before) > maxRedirects || slices.ContainsFunc(before, isRepeat) {
		return ErrRedirectLoop
	}
	requestIn(request.Context()).Token.apply(request)
	request.Header.Del("Referer") // the first address may have a token in its query
	return nil
}

var nextLink = lazy.Pattern(`<([^>]*)>[^<]*\brel="?next\b`)

// Next gives the address of the next page, or "". It never leaves the origin: a server behind a proxy may name
// itself wrongly, and then only the link's query is taken.
func (r Reply) Next() string {
	base, err := url.Parse(r.URL)
	if err != nil {
		return ""
	}
	if found := nextLink().FindStringSubmatch(strings.Join(r.Header.Values("Link"), ",")); found != nil {
		next, err := base.Parse(found[1])
		if err != nil {
			return ""
		}
		if Origin(next.String()) == Origin(r.URL) {
			return next.String()
		}
		base.RawQuery = next.RawQuery
		return base.String()
	}
	if page := r.Header.Get("X-Next-Page"); page != "" {
		query := base.Query()
		query.Set("page", page)
		base.RawQuery = query.Encode()
		return base.String()
	}
	return ""
}
