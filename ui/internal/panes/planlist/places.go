package planlist

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"changelens/model"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/model/usage"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	// firstExcerpts are shown until the user asks for more, so that the buttons below stay in reach.
	firstExcerpts = 2
	moreExcerpts  = 20
	// margin is the lines that are shown above and below a place.
	margin         = 1
	longestExcerpt = 8

	readingPlaces app.JobKey = "read the places"
)

// place is a line of one of the user's files.
type place struct {
	// file is shown. path is opened, and is empty for a file that is not on the disk.
	file, path string
	line       int
	isGuess    bool
	// name is what is marked in the line.
	name string
	// isQuoted says that the name is as the line had it, and not a subject's, which a file may spell otherwise.
	isQuoted bool
	read     func(usage.Span) ([]usage.Line, error)
}

func (p place) label() string { return p.file + ":" + strconv.Itoa(p.line) }

func (p place) hasLeft(now usage.Line) bool {
	return p.isQuoted && p.name != "" && now.Start == now.End
}

func isSure(p place) bool { return !p.isGuess }

// scannedPlace gives one of the open source's plan.
func (p *Plan) scannedPlace(at usage.Place, name string) place {
	return place{
		file:    at.File,
		path:    fullPath(at),
		line:    at.Line,
		isGuess: at.MayUse,
		name:    name,
		read:    func(span usage.Span) ([]usage.Line, error) { return p.scan.ReadLines(at, span) },
	}
}

// fullPath allows for a root that is the file itself. The sample's root is no path.
func fullPath(at usage.Place) string {
	switch {
	case !filepath.IsAbs(at.Root):
		return ""
	case filepath.Base(at.Root) == at.File:
		return at.Root
	}
	return at.Path()
}

// placesFact names the first places for a row, the sure ones if there are any.
func placesFact(places []place) string {
	const mostNamed = 2
	lead := ""
	if slices.ContainsFunc(places, isSure) {
		places = slices.DeleteFunc(slices.Clone(places), func(p place) bool { return p.isGuess })
	} else {
		lead = "may use: "
	}
	switch count := len(places); {
	case count == 0:
		return ""
	case count == 1:
		return lead + places[0].label()
	case count == mostNamed && places[0].file == places[1].file:
		return lead + places[0].label() + ", " + strconv.Itoa(places[1].line)
	case count == mostNamed:
		return lead + places[0].label() + ", " + places[1].label()
	}
	return lead + places[0].label() + " and " + model.Count(len(places)-1) + " more"
}

// placeList is the places of the row under the cursor. The lines of the user's files are kept nowhere else.
type placeList struct {
	of rowID
	// excerpts run from the sure to the guessed. The first of them are shown, and have been or are being read.
	excerpts []*excerpt
	shown    int
}

// rowID is the same for a row in each listing of one plan.
type rowID struct {
	plan *upgrade.Plan
	note *model.Note
	key  string
}

// placesOf begins to read a row's places when it is first asked for them.
func (l *Pane) placesOf(item Item) *placeList {
	if id := item.id(); l.places == nil || l.places.of != id {
		l.places = &placeList{of: id, excerpts: excerptsOf(item.places())}
		l.showExcerpts(firstExcerpts)
	}
	return l.places
}

func excerptsOf(places []place) []*excerpt {
	var sure, guessed []*excerpt
	for _, at := range places {
		list := &sure
		if at.isGuess {
			list = &guessed
		}
		if last := len(*list) - 1; last >= 0 && (*list)[last].reaches(at) {
			(*list)[last].places = append((*list)[last].places, at)
		} else {
			*list = append(*list, &excerpt{places: []place{at}})
		}
	}
	return append(sure, guessed...)
}

func (l *Pane) showExcerpts(count int) {
	list := l.places
	list.shown = min(count, len(list.excerpts))
	shown := list.excerpts[:list.shown]
	if len(shown) == 0 {
		return
	}
	l.host.App().Jobs.Start(app.Job{Key: readingPlaces}, func(context.Context, source.Progress) func() {
		read := make([]excerptText, len(shown))
		for i, each := range shown {
			read[i] = each.read()
		}
		return func() {
			for i, each := range shown {
				each.excerptText = read[i]
			}
		}
	})
}

// drawPlaces draws a row's places under their captions, and gives their bottom.
func (l *Pane) drawPlaces(p *sheet.Pen, area sheet.Box, item Item) float32 {
	list := l.placesOf(item)
	if len(list.excerpts) == 0 {
		return area.Y
	}
	area.Y += 4
	for i, each := range list.excerpts[:list.shown] {
		if i == 0 || each.isGuess() != list.excerpts[i-1].isGuess() {
			area.Y = drawPlacesCaption(p, area, each.isGuess())
		}
		area.Y = l.drawExcerpt(p, area, each) + 8
	}
	hidden := 0
	for _, each := range list.excerpts[list.shown:] {
		hidden += len(each.places)
	}
	if hidden > 0 {
		showMore := func() {
			l.showExcerpts(list.shown + moreExcerpts)
			l.host.Redraw()
		}
		label := "Show more (" + model.Plural(hidden, "other place") + ")"
		area.Y = p.Flow(area, sheet.Control{Label: label, Style: sheet.Link, Do: showMore})
	}
	return area.Y + 12
}

func drawPlacesCaption(p *sheet.Pen, area sheet.Box, isGuess bool) float32 {
	if !isGuess {
		return p.Caption(area, "Where you use it")
	}
	area.Y = p.Caption(area, "Where you may use it")
	const why = "The name is the same, but it may be another thing's. This fails no gate."
	return p.Say(area, why, look.Small, p.Colours.Muted) + 4
}

// OpenPlace implements screen.PlanResults.
func (l *Pane) OpenPlace() {
	if item := l.current(); item != nil && len(l.placesOf(item).excerpts) > 0 {
		l.open(l.places.excerpts[0].places[0])
	} else {
		l.host.Refuse("Select a row that names one of your files first")
	}
}

func (l *Pane) open(at place) {
	if at.path == "" {
		l.host.Refuse("The sample's files are not on the disk")
	} else {
		l.host.App().OpenInEditor(at.path, at.line)
	}
}
