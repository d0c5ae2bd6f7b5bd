package screen

import (
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
)

// SelectionMenu gives what can be done with selected text, if there is any. Watch may be nil.
func SelectionMenu(desk Desk, text string, search, watch func(string)) []*fyne.MenuItem {
	const longestPhrase = 60
	if text == "" {
		return nil
	}
	items := []*fyne.MenuItem{fyne.NewMenuItem("Copy", func() { desk.Copy(text, "the selected text") })}
	words := strings.Join(strings.Fields(text), " ")
	if words == "" || len(words) > longestPhrase {
		return items
	}
	items = append(items, fyne.NewMenuItem("Search for “"+words+"”", func() { search(Phrase(words)) }))
	if watch != nil {
		items = append(items, fyne.NewMenuItem("Add “"+words+"” to the watch list", func() { watch(words) }))
	}
	return items
}

// LinkMenu gives what can be done with an address, if it is one that may be followed.
func LinkMenu(desk Desk, address string) []*fyne.MenuItem {
	if !markup.SafeURL(address) {
		return nil
	}
	return []*fyne.MenuItem{fyne.NewMenuItem("Copy link address", func() { desk.Copy(address, address) })}
}

// ReleaseDate gives a release's day in words, or what stands in its place.
func ReleaseDate(release *model.Release) string {
	if remark := ReleaseRemark(release); remark == "" || remark != release.Day() {
		return remark
	}
	return release.Date.Format("2 January 2006")
}
