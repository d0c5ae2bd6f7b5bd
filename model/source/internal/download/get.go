package download

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// Download brings a file to the staging folder, or gives the old one back if that is still current.
// base is the address that answered.
func (j *Job) Download(ctx context.Context, address string) (file store.File, base string, err error) {
	defer func() { j.stopOn(err) }()
	old, has := j.old[web.WithoutSecret(address)]
	var before []byte
	if has {
		before, _ = j.Store.Content(old)
	}
	etag := old.ETag
	if old.MayBeCut {
		etag = "" // it names the whole file, which this may not be
	}
	reply, err := j.getWhole(ctx, address, etag, before)
	if errors.Is(err, web.ErrTooLarge) {
		return store.File{}, "", reading.ErrTooLarge
	} else if err != nil {
		return store.File{}, "", err
	}
	if reply.NotModified || has && bytes.Equal(before, reply.Body) {
		old.ETag = cmp.Or(reply.Header.Get("ETag"), old.ETag)
		old.MayBeCut = old.MayBeCut && reply.Unframed
		return old, reply.URL, j.Staging.Count(len(before))
	}
	file, err = j.Staging.Add(address, reply.Body)
	file.ETag = reply.Header.Get("ETag")
	file.EndsEarly = reply.Unframed && endsInside(reply.Body, before)
	file.MayBeCut = reply.Unframed && endsInsideLine(reply.Body)
	return file, reply.URL, err
}

// getWhole asks again where only a closed connection marks the end, since a cut then shows only beside another copy.
func (j *Job) getWhole(ctx context.Context, address, etag string, before []byte) (web.Reply, error) {
	const mostRepeats = 2
	longest, err := j.Get(ctx, address, etag)
	if err != nil || !longest.Unframed || bytes.Equal(longest.Body, before) {
		return longest, err
	}
	for range mostRepeats {
		again, err := j.Get(ctx, address, "")
		if err != nil || !again.Unframed {
			return again, err
		}
		agree := bytes.Equal(again.Body, longest.Body)
		if len(again.Body) > len(longest.Body) {
			longest = again
		}
		if agree && !endsInside(longest.Body, before) {
			break
		}
	}
	return longest, nil
}

func endsInsideLine(content []byte) bool {
	text, _, err := reading.Decode(content)
	return err == nil && !strings.HasSuffix(text, "\n")
}

// endsInside reports whether a text stops in the middle of an older one, though it may have new releases at its top.
func endsInside(text, older []byte) bool {
	if len(text) < len(older) && bytes.HasPrefix(older, text) {
		return true
	}
	return bytes.Contains(older, lastLine(text)) && !bytes.Contains(text, lastLine(older))
}

func lastLine(text []byte) []byte {
	text = bytes.TrimSpace(text)
	return text[bytes.LastIndexByte(text, '\n')+1:]
}

// Get asks for a page about a file on a forge as that forge gives its bytes, and for any other address as it is.
func (j *Job) Get(ctx context.Context, address, etag string) (web.Reply, error) {
	if err := j.Stopped(); err != nil {
		return web.Reply{}, err
	}
	page, isPage := j.filePage(address)
	if isPage && page.Kind != "" {
		return j.getFromForge(ctx, address, etag, page)
	}
	reply, plainErr := j.Client.Web.Get(ctx, web.Request{URL: address, ETag: etag})
	if !isPage || !hosting.IsAbsent(plainErr) {
		return reply, plainErr
	}
	reply, err := j.getFromForge(ctx, address, etag, page)
	if hosting.IsAbsent(err) {
		return web.Reply{}, fmt.Errorf("%w; as a file on a forge, %w", plainErr, hosting.ErrMayBePrivate)
	}
	return reply, err
}

// filePage reads an address that is shaped like a forge's page for a file. Its Kind is set if that is known.
func (j *Job) filePage(address string) (hosting.Address, bool) {
	page, ok := hosting.Parse(address)
	page.Kind = cmp.Or(page.Kind, hosting.KindOf(page.Site))
	if j.isRepository() && j.Repository.Site == page.Site {
		page.Kind = j.Repository.Kind
		// Gitea's addresses do not tell a file from a folder, and only files are asked for here.
		page.File = cmp.Or(page.File, page.Tree)
	}
	return page, ok && page.File != ""
}

func (j *Job) getFromForge(ctx context.Context, address, etag string, page hosting.Address) (web.Reply, error) {
	// Where the shape alone suggests a forge, it is GitHub's, or that of GitLab's older pages.
	kinds := slices.Compact([]hosting.Kind{cmp.Or(page.Kind, hosting.GitHub), cmp.Or(page.Kind, hosting.GitLab)})
	var reply web.Reply
	var err error
	for _, page.Kind = range kinds {
		reply, err = j.Client.Open(ctx, page).File(ctx, page.File, etag)
		if !hosting.IsAbsent(err) {
			break
		}
	}
	reply.URL = address
	return reply, err
}
