package forgetest

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
)

// find gives the repository with a name or a number, as the client may see it. If there is none, it has answered.
// A moved one redirects to the address that moved gives for its number.
func (e exchange) find(name string, moved func(id int) string) (r Repository, id int, found bool) {
	if number, err := strconv.Atoi(name); err == nil && number > 0 && number <= len(e.names) {
		name = e.names[number-1]
	}
	r, found = e.repositories[name]
	switch {
	case e.token != "" && e.token != Token:
		e.refuse(http.StatusUnauthorized, "Bad credentials")
	case !found || r.Private && e.token == "":
		e.notFound()
	case r.MovedTo != "":
		address := moved(slices.Index(e.names, r.MovedTo) + 1)
		http.Redirect(e, e.request, address+"?"+e.request.URL.RawQuery, http.StatusMovedPermanently)
	default:
		return r, slices.Index(e.names, name) + 1, true
	}
	return Repository{}, 0, false
}

func (r Repository) at(ref string) (files map[string]string, found bool) {
	if ref == "" || ref == "HEAD" || ref == Branch {
		return r.Files, true
	}
	files, found = r.Branches[ref]
	return files, found
}

// sendFile answers with a file's bytes, which for a link are its target's path.
func (e exchange) sendFile(r Repository, ref, name string) {
	files, _ := r.at(ref)
	content, found := files[name]
	if !found {
		e.notFound()
		return
	}
	e.send("text/plain; charset=utf-8", []byte(strings.TrimPrefix(content, linkMark)))
}

// sendRaw answers for a ref and a path that are written together.
func (e exchange) sendRaw(name, file string) {
	r, found := e.repositories[name]
	if r.MovedTo != "" {
		r = e.repositories[r.MovedTo]
	}
	if !found || e.token != Token && (r.Private || e.token != "") {
		e.notFound()
		return
	}
	ref, rest, _ := strings.Cut(file, "/")
	for branch := range r.Branches {
		if below, isIn := strings.CutPrefix(file, branch+"/"); isIn {
			ref = branch
			rest = below
		}
	}
	e.sendFile(r, ref, rest)
}

// sendPage answers as the site does to a browser.
func (e exchange) sendPage() {
	parts := strings.Split(strings.Trim(e.request.URL.Path, "/"), "/")
	for end := range parts {
		if r, found := e.repositories[path.Join(parts[:end+1]...)]; found && !r.Private {
			e.send("text/html; charset=utf-8", []byte("<!DOCTYPE html><title>A repository</title>"))
			return
		}
	}
	e.notFound()
}

type entry struct {
	Path string `json:"path"`
	Type string `json:"type"`
}

// entries lists what is in a folder, or all that is below it, with the given words for a file and a folder.
func entries(files map[string]string, folder string, recursive bool, file, dir string) []entry {
	types := map[string]string{}
	for name := range files {
		for sort := file; name != "."; sort = dir {
			if recursive || path.Dir(name) == cmp.Or(folder, ".") {
				types[name] = sort
			}
			name = path.Dir(name)
		}
	}
	listed := []entry{}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		listed = append(listed, entry{name, types[name]})
	}
	return listed
}

func (e exchange) number(key string, usual, most int) int {
	number, err := strconv.Atoi(e.request.URL.Query().Get(key))
	if err != nil || number < 1 {
		return usual
	}
	return min(number, most)
}

// pageOf cuts out the page that is asked for, and links to the next one under an address.
func pageOf[T any](e exchange, items []T, size int, address string) []T {
	page := e.number("page", 1, 1<<20)
	if page*size < len(items) {
		query := e.request.URL.Query()
		query.Set("page", strconv.Itoa(page+1))
		e.Header().Set("Link", fmt.Sprintf(`<%s?page=1>; rel="first", <%[1]s?%s>; rel="next"`, address, query.Encode()))
	}
	return append([]T{}, items[min(len(items), (page-1)*size):min(len(items), page*size)]...)
}
