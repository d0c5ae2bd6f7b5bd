package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

const maxIndexFiles = 500

var (
	errNoReleases = errors.New("the reply holds no releases")
	errLongIndex  = fmt.Errorf("it links more than the limit of %d files", maxIndexFiles)
)

// arrival is one file on its way.
type arrival struct {
	address string
	// linked says that a page led here, so that this one's own links are not followed.
	linked bool

	file keptFile
	// base is the address that its links start from.
	base string
	err  error
}

// gather fetches files, and those that they lead to. It also reports whether any of them names a release.
func (f *fetcher) gather(ctx context.Context, addresses []string) (files fileSet, numbered bool) {
	const mostRounds = 6
	seen, contents := map[string]bool{}, map[string]bool{}
	var round []arrival
	for _, address := range addresses {
		seen[address], round = true, append(round, arrival{address: address})
	}
	for count := 0; len(round) > 0 && count < mostRounds && ctx.Err() == nil; count++ {
		f.downloadAll(ctx, round, count > 0 || len(round) > 1)
		if ctx.Err() != nil || errors.Is(f.stopped(), errLargeFetch) {
			break
		}
		var next []arrival
		for _, a := range round {
			found, ok := f.settle(&a)
			if !ok {
				files.Missing = append(files.Missing, web.WithoutSecret(a.address))
				continue
			}
			// Two names of one text, as a link and its target have on some forges, are one file.
			if !contents[a.file.SHA256] || a.file.Role == pointer {
				contents[a.file.SHA256], files.Files = true, append(files.Files, a.file)
			}
			numbered = numbered || found.numbered
			for _, link := range found.links {
				if !seen[link] {
					seen[link], next = true, append(next, arrival{address: link, linked: a.linked || !found.symbolic})
				}
			}
		}
		round = next
	}
	return files, numbered
}

// settle judges what came, and falls back on the old copy. It reports whether there is a file.
func (f *fetcher) settle(a *arrival) (finding, bool) {
	var found finding
	if a.err == nil {
		found, a.err = f.examine(*a)
	}
	if a.err != nil {
		f.fail(a.address, a.err)
		old, has := f.old[web.WithoutSecret(a.address)]
		if !has {
			// A repository's dead link is no fault of this fetch, and no later one would mend it.
			if f.repository != nil && a.linked && errors.Is(a.err, ErrMayBePrivate) {
				f.problems = f.problems[:len(f.problems)-1]
			}
			return finding{}, false
		}
		a.file, a.base = old, a.address
		found, _ = f.examine(*a)
	}
	a.file.Role = found.role
	return found, true
}

func (f *fetcher) downloadAll(ctx context.Context, round []arrival, counted bool) {
	var progress Progress
	if counted {
		progress = f.counting(StageFiles)
	}
	inParallel(ctx, len(round), maxRequests, progress, func(i int) {
		a := &round[i]
		a.file, a.base, a.err = f.download(ctx, a.address)
	})
}

// counting falls silent once the fetch has stopped, since the rest are not asked for.
func (f *fetcher) counting(stage Stage) Progress {
	return func(done, total int) {
		if f.stopped() == nil {
			f.progress(stage, done, total)
		}
	}
}

// download brings a file to the staging folder, or gives the old one back if that is still current.
func (f *fetcher) download(ctx context.Context, address string) (file keptFile, base string, err error) {
	defer func() { f.stopOn(err) }()
	old, has := f.old[web.WithoutSecret(address)]
	var before []byte
	if has {
		before, _ = f.store.content(old)
	}
	etag := old.ETag
	if old.MayBeCut {
		etag = "" // it names the whole file, which this may not be
	}
	reply, err := f.getWhole(ctx, address, etag, before)
	if errors.Is(err, web.ErrTooLarge) {
		return keptFile{}, "", ErrTooLarge
	} else if err != nil {
		return keptFile{}, "", err
	}
	if reply.NotModified || has && bytes.Equal(before, reply.Body) {
		old.ETag = cmp.Or(reply.Header.Get("ETag"), old.ETag)
		old.MayBeCut = old.MayBeCut && reply.Unframed
		return old, reply.URL, f.staging.count(len(before))
	}
	file, err = f.staging.add(address, reply.Body)
	file.ETag = reply.Header.Get("ETag")
	file.doubtful = reply.Unframed && endsInside(reply.Body, before)
	file.MayBeCut = reply.Unframed && endsInsideLine(reply.Body)
	return file, reply.URL, err
}

// getWhole asks again where only a closed connection marks the end, since a cut then shows only beside another copy.
func (f *fetcher) getWhole(ctx context.Context, address, etag string, before []byte) (web.Reply, error) {
	const mostRepeats = 2
	longest, err := f.get(ctx, address, etag)
	if err != nil || !longest.Unframed || longest.NotModified || bytes.Equal(longest.Body, before) {
		return longest, err
	}
	for range mostRepeats {
		again, err := f.get(ctx, address, "")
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
	text, _, err := decode(content)
	return err == nil && !strings.HasSuffix(text, "\n")
}

// endsInside reports whether a text stops in the middle of an older one, though it may have new releases at its top.
func endsInside(text, older []byte) bool {
	lastLine := func(text []byte) []byte {
		text = bytes.TrimSpace(text)
		return text[bytes.LastIndexByte(text, '\n')+1:]
	}
	return len(text) < len(older) && bytes.HasPrefix(older, text) || bytes.Contains(older, lastLine(text)) && !bytes.Contains(text, lastLine(older))
}

// get asks for a page about a file on a forge as that forge gives its bytes, and for any other address as it is.
func (f *fetcher) get(ctx context.Context, address, etag string) (web.Reply, error) {
	if err := f.stopped(); err != nil {
		return web.Reply{}, err
	}
	page, isPage := forge.Parse(address)
	isPage = isPage && page.File != ""
	page.Kind = cmp.Or(page.Kind, forge.KindOf(page.Site))
	if isPage && f.repository != nil && f.repository.Site == page.Site {
		page.Kind = f.repository.Kind
	}
	var plainErr error
	if !isPage || page.Kind == "" {
		reply, err := f.client.Web.Get(ctx, web.Request{URL: address, ETag: etag})
		if !isPage || !forge.IsAbsent(err) {
			return reply, err
		}
		plainErr = err
	}
	// Where the shape alone suggests a forge, it is GitHub's, or that of GitLab's older pages.
	kinds := slices.Compact([]forge.Kind{cmp.Or(page.Kind, forge.GitHub), cmp.Or(page.Kind, forge.GitLab)})
	var err error
	for _, page.Kind = range kinds {
		var reply web.Reply
		reply, err = f.client.Open(ctx, page).File(ctx, page.File, etag)
		if !forge.IsAbsent(err) {
			reply.URL = address
			return reply, err
		}
	}
	if plainErr != nil {
		return web.Reply{}, fmt.Errorf("%w; as a file on a forge, %w", plainErr, ErrMayBePrivate)
	}
	return web.Reply{}, err
}
