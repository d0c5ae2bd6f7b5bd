package upgrade

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/markup"
	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *planner) foldersSection() columns.Section {
	s.folders = sheet.New(s.drawFolders)
	add := func() sheet.Control { return sheet.Control{Label: "Add folder…", Do: s.chooseFolder} }
	return columns.Section{Caption: columns.NewCaption(func() string { return "YOUR FILES" }, add), Body: s.folders, Wanted: s.folders.Needs}
}

func (s *planner) chooseFolder() {
	s.host.Choose(screen.Choosing{
		Title: "Add a folder to scan", Hint: "Your manifests, charts, units or scripts. They are only read: nothing is run or sent.", Folder: true,
	}, s.addFolders)
}

func (s *planner) addFolders(paths []string) {
	application := s.host.App()
	for _, path := range paths {
		application.Project().Review.SetScanned(path, true)
	}
	s.host.Go(s.host.RouteOf(app.Upgrade).WithFilter(app.Filter{}).WithPart(findingsPart))
	application.Changed()
}

// Drop scans what is dropped on a plan, unless that is a changelog or a lock file.
func (s *planner) Drop(paths []string, shown bool) bool {
	takes := shown && s.planned.plan != nil && !slices.ContainsFunc(paths, isForAnotherScreen)
	if takes {
		s.addFolders(paths)
	}
	return takes
}

func isForAnotherScreen(path string) bool {
	return filepath.Ext(path) == ".md" || review.IsLockFile(path) || slices.Contains(source.ChangelogsIn(filepath.Dir(path)), path)
}

// drawFolders says of each how much was read. A click on one tells more.
func (s *planner) drawFolders(p *sheet.Pen) float32 {
	names := s.scanning.paths
	if len(names) == 0 && s.scanning.project.IsSample() {
		names = []string{impact.SampleName}
	}
	if len(names) == 0 {
		return drawInvitation(p, "Add or drop a folder, to learn what in it breaks.", s.chooseFolder)
	}
	for i, name := range names {
		row := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}.Inset(8, 0)
		label := markup.Printable(filepath.Base(name))
		if p.Stop(row.Inset(0, 2), sheet.RoleButton, label, func() { s.showFolderMenu(s.folders.OnCanvas(row.X, row.Bottom()), i, name) }) {
			p.Round(row, 4, p.Colours.Hover)
		}
		state, ink := s.stateOfFolder(i, p.Colours)
		right := p.TextBefore(row.Right()-6, row.Middle(), state, look.Small, ink)
		p.TextUpTo(row.X+8, right-6, row.Middle(), label, look.Plain, p.Colours.Text)
	}
	return float32(len(names)) * rowHeight
}

func (s *planner) stateOfFolder(i int, colours *look.Palette) (string, look.Colour) {
	switch scan := s.scanning.scan; {
	case s.host.App().Jobs.Find(scanJob) != nil:
		return "scanning…", colours.Muted
	case scan == nil:
		return "not scanned", colours.Amber
	case scan.Roots[i].Err != nil:
		return "not readable", colours.Red
	case scan.Roots[i].Read == 0 || slices.ContainsFunc(scan.Roots[i].Skipped, func(it impact.Skipped) bool { return it.Failed }):
		return model.Plural(scan.Roots[i].Read, "file") + ", not all", colours.Amber
	default:
		return model.Plural(scan.Roots[i].Read, "file"), colours.Muted
	}
}

func (s *planner) showFolderMenu(at fyne.Position, i int, path string) {
	items := []*fyne.MenuItem{fyne.NewMenuItem("Scan again", func() {
		s.scan()
		s.host.Redraw()
	})}
	if scan := s.scanning.scan; scan != nil && len(scan.Roots[i].Skipped) > 0 {
		skipped := scan.Roots[i].Skipped
		items = append(items, fyne.NewMenuItem("Show what was skipped ("+model.Count(len(skipped))+")", func() { s.showSkipped(path, skipped) }))
	}
	if review := s.scanning.project.Review; len(s.scanning.paths) > 0 {
		items = append(items, fyne.NewMenuItem("Stop scanning it", func() {
			review.SetScanned(path, false)
			s.host.App().Changed()
		}))
	}
	s.host.PopUp(at, items...)
}

func (s *planner) showSkipped(path string, skipped []impact.Skipped) {
	body := sheet.New(func(p *sheet.Pen) float32 {
		first, end := p.Rows(len(skipped), rowHeight)
		for i := first; i < end; i++ {
			middle, ink := (float32(i)+0.5)*rowHeight, p.Colours.Muted
			if skipped[i].Failed {
				ink = p.Colours.Amber
			}
			right := p.TextBefore(p.Width-sheet.Margin, middle, p.Theme.Cut(markup.Printable(skipped[i].Why), look.Small, p.Width/2), look.Small, ink)
			p.TextUpTo(4, right-sheet.Margin, middle, markup.Printable(skipped[i].Name), look.Plain, p.Colours.Text)
		}
		return float32(len(skipped)) * rowHeight
	})
	body.OnKey = body.ScrollByKey
	s.host.ShowDialog(&screen.Dialog{Title: "Skipped in " + filepath.Base(path), Width: 720, Height: 480, Body: body, Buttons: func() []sheet.Control {
		return []sheet.Control{{Label: "Close", Style: sheet.Primary, Do: s.host.CloseDialog}}
	}})
}
