package hosting

import (
	"context"
	"fmt"
	"net/http"

	"changelens/model/internal/web"
)

const (
	versionHeader = "X-Github-Api-Version"
	barredRemedy  = "authorise the token for single sign-on, or ask from an address on the organisation's IP list"
)

// api is where one repository is asked about, and with what.
type api struct {
	client *Client
	kind   Kind
	// project is the repository's address in the API.
	project string
	// raw is the address under which files lie by ref and path, if there is one.
	raw      string
	header   http.Header
	token    web.Token
	rawToken web.Token
}

func (a *api) request(address string) web.Request {
	return web.Request{URL: address, Header: a.header, Token: a.token}
}

// get asks once more without the token where GitHub forbids it. An organisation's IP list or single sign-on
// does so even for public data. A rate limit is no StatusError, so it is never got round in this way.
func (a *api) get(ctx context.Context, request web.Request) (web.Reply, error) {
	if a.kind != GitHub || !request.Token.IsSet() {
		return a.getInLivingVersion(ctx, request)
	}
	_, wasBarred := a.client.barred.Load(a.project)
	if !wasBarred {
		reply, err := a.getInLivingVersion(ctx, request)
		if !web.HasStatus(err, http.StatusForbidden) {
			return reply, err
		}
	}
	request.Token = web.Token{Remedy: barredRemedy}
	reply, err := a.getInLivingVersion(ctx, request)
	if err == nil {
		a.client.barred.Store(a.project, true)
	}
	isPrivate := web.HasStatus(err, http.StatusNotFound) || web.HasStatus(err, http.StatusUnauthorized)
	if isPrivate && !wasBarred {
		return web.Reply{}, ErrTokenBarred
	}
	return reply, err
}

// getInLivingVersion names no version of the API once ours has ended, and so gets the oldest that lives.
func (a *api) getInLivingVersion(ctx context.Context, request web.Request) (web.Reply, error) {
	if request.Header.Get(versionHeader) == "" {
		return a.client.Web.Get(ctx, request)
	}
	if !a.client.versionEnded.Load() {
		reply, err := a.client.Web.Get(ctx, request)
		if !web.HasStatus(err, http.StatusGone) {
			return reply, err
		}
		a.client.versionEnded.Store(true)
	}
	request.Header = request.Header.Clone()
	request.Header.Del(versionHeader)
	return a.client.Web.Get(ctx, request)
}

// ask gets an address in the API, and decodes the reply.
func ask[T any](ctx context.Context, a *api, address string, into *T) (web.Reply, error) {
	reply, err := a.get(ctx, a.request(address))
	if err != nil {
		return reply, a.explained(err)
	}
	return reply, web.Decode(reply, a.token, into)
}

func (a *api) defaultBranch(ctx context.Context) (string, error) {
	var project struct {
		ID            int64  `json:"id"`
		DefaultBranch string `json:"default_branch"`
	}
	reply, err := ask(ctx, a, a.project, &project)
	if err == nil && project.ID == 0 && project.DefaultBranch == "" {
		return "", web.Unexpected(reply.Body, a.token)
	}
	return project.DefaultBranch, err
}

// explained says what a refusal means on a forge, where what is private is "not found".
func (a *api) explained(err error) error {
	unauthorised := web.HasStatus(err, http.StatusUnauthorized)
	switch {
	case unauthorised && a.token.IsSet():
		return ErrTokenRefused
	case !unauthorised && !web.HasStatus(err, http.StatusNotFound):
		return err
	case a.token.IsSet():
		return fmt.Errorf("%w and closed to your token", ErrMayBePrivate)
	}
	return fmt.Errorf("%w (then %s)", ErrMayBePrivate, a.token.Remedy)
}
