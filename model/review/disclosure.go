package review

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/lock"
)

// Disclosure is what a fetch would tell others.
type Disclosure struct {
	// Sent go by name and version to deps.dev, or by name to their forge. Held are private, and go nowhere.
	Sent, Held []*Dependency
	// Sites are deps.dev and those known to have missing notes. Others may follow, where deps.dev names a repository.
	Sites []string
	// Sentence says it all, to be shown before a fetch. It is empty if a fetch would do nothing.
	Sentence string
}

// Disclosure says what Fetch would send, for a review that has been read.
func (r *Review) Disclosure() Disclosure {
	var told Disclosure
	for _, d := range r.Dependencies {
		site := d.notesSite()
		if site != "" {
			told.Sites = append(told.Sites, site)
		}
		switch {
		case d.Step == lock.Removed:
		case d.Private != "":
			told.Held = append(told.Held, d)
		case d.isOnDepsDev() || site != "":
			told.Sent = append(told.Sent, d)
		}
	}
	slices.Sort(told.Sites)
	told.Sites = slices.Compact(told.Sites)
	forges := strings.Join(told.Sites, " and ")
	if r.count((*Dependency).isUnlocated) > 0 {
		forges += " or wherever they are developed"
	}
	asked := r.count((*Dependency).isOnDepsDev)
	if asked > 0 {
		told.Sites = slices.Insert(told.Sites, 0, "deps.dev")
	}
	told.Sentence = told.say(asked, forges)
	return told
}

func (t Disclosure) say(asked int, forges string) string {
	var text string
	switch {
	case asked > 0 && forges != "":
		text = "Fetching sends " + model.Plural(asked, "name") + " to deps.dev, and those that lack notes to " + forges
	case asked > 0:
		text = "Fetching sends " + model.Plural(asked, "name") + " to deps.dev"
	case len(t.Sent) > 0:
		text = "Fetching sends " + model.Plural(len(t.Sent), "name") + " to " + forges
	case forges != "":
		text = "Fetching downloads the sources that you gave, from " + forges
	default:
		return ""
	}
	if len(t.Held) > 0 {
		text += ". It holds back " + model.Plural(len(t.Held), "private name")
	}
	return text + "."
}

// isDisclosedAs is false for the old name of what has moved to another owner, since only the new one is listed.
func (d *Dependency) isDisclosedAs(name string) bool {
	return d.ecosystem.Identity(lock.Pin{Name: name}) == d.ecosystem.Identity(lock.Pin{Name: d.Name})
}

// notesSite names the site that a fetch would ask for its notes, or is "".
func (d *Dependency) notesSite() string {
	_, noDownload := d.download()
	switch {
	case !d.wantsDownload():
		return ""
	case d.given.IsRemote():
		return siteOf(string(d.given))
	case noDownload == nil:
		return siteOf(d.Repository)
	case d.isUnlocated():
		return "GitHub"
	}
	return ""
}

// isUnlocated reports whether a fetch would first have to learn its repository.
func (d *Dependency) isUnlocated() bool {
	return d.Repository == "" && !d.given.IsRemote() && d.isOnDepsDev() && d.wantsDownload()
}

var siteNames = map[string]string{"github": "GitHub", "github.com": "GitHub", "gitlab": "GitLab", "gitlab.com": "GitLab"}

func siteOf(location string) string {
	site := location
	if address, err := url.Parse(location); err == nil {
		site = cmp.Or(address.Hostname(), address.Scheme, location)
	}
	return cmp.Or(siteNames[site], site)
}
