package upgrade

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/review"
	"changelens/model/source/local"
	"changelens/model/usage"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *planner) foldersSection() columns.Section {
	s.folders = sheet.New(s.drawFolders)
	add := sheet.Control{Label: "Add folder…", Do: s.chooseFolder}
	return columns.Section{Caption: caption("YOUR FILES", add), Body: s.folders, Wanted: s.folders.Needs}
}

func (s *planner) chooseFolder() {
	s.host.Choose(screen.Choosing{
		Title:  "Add a folder to scan",
		Hint:   "Your code, manifests, charts or scripts. They are only read: nothing is run or sent.",
		Folder: true,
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
	if filepath.Ext(path) == ".md" || review.IsLockFile(path) {
		return true
	}
	return slices.Contains(local.ChangelogsIn(filepath.Dir(path)), path)
}

// drawFolders says of each how much was read. A click on one tells more.
func (s *planner) drawFolders(p *sheet.Pen) float32 {
	names := s.scanning.paths
	if len(names) == 0 && s.scanning.project.IsSample() {
		names = []string{usage.SampleName}
	}
	if len(names) == 0 {
		return drawInvitation(p, "Add a folder, to see what breaks.", s.chooseFolder)
	}
	for i, name := range names {
		row := sidebarRow(p, i)
		showMenu := func() { s.showFolderMenu(s.folders.OnCanvas(row.X, row.Bottom()), i, name) }
		line := stateLine{role: sheet.RoleButton, label: markup.Printable(filepath.Base(name)), do: showMenu}
		line.state, line.ink = s.stateOfFolder(i, p.Colours)
		line.draw(p, row)
	}
	return float32(len(names)) * rowHeight
}

func (s *planner) stateOfFolder(i int, colours *look.Palette) (string, look.Colour) {
	if s.host.App().Jobs.Find(scanJob) != nil {
		return "scanning…", colours.Muted
	}
	if s.scanning.scan == nil {
		return "not scanned", colours.Amber
	}
	root := s.scanning.scan.Roots[i]
	hasFailed := func(file usage.Skipped) bool { return file.Failed }
	switch {
	case root.Err != nil:
		return "not readable", colours.Red
	case root.Read == 0 || slices.ContainsFunc(root.Skipped, hasFailed):
		return model.Plural(root.Read, "file") + ", not all", colours.Amber
	}
	return model.Plural(root.Read, "file"), colours.Muted
}

func (s *planner) showFolderMenu(at fyne.Position, i int, path string) {
	items := []*fyne.MenuItem{fyne.NewMenuItem("Scan again", func() {
		s.scan()
		s.host.Redraw()
	})}
	if scan := s.scanning.scan; scan != nil && len(scan.Roots[i].Skipped) > 0 {
		skipped := scan.Roots[i].Skipped
		label := "Show what was skipped (" + model.Count(len(skipped)) + ")"
		items = append(items, fyne.NewMenuItem(label, func() { s.showSkipped(path, skipped) }))
	}
	if review := s.scanning.project.Review; len(s.scanning.paths) > 0 {
		items = append(items, fyne.NewMenuItem("Stop scanning it", func() {
			review.SetScanned(path, false)
			s.host.App().Changed()
		}))
	}
	s.host.PopUp(at, items...)
}

func (s *planner) showSkipped(path string, skipped []usage.Skipped) {
	body := sheet.New(func(p *sheet.Pen) float32 {
		first, end := p.Rows(len(skipped), rowHeight)
		for i := first; i < end; i++ {
			middle := (float32(i) + 0.5) * rowHeight
			ink := p.Colours.Muted
			if skipped[i].Failed {
				ink = p.Colours.Amber
			}
			why := p.Theme.Cut(markup.Printable(skipped[i].Why), look.Small, p.Width/2)
			right := p.TextBefore(p.Width-sheet.Margin, middle, why, look.Small, ink)
			p.TextUpTo(4, right-sheet.Margin, middle, markup.Printable(skipped[i].Name), look.Plain, p.Colours.Text)
		}
		return float32(len(skipped)) * rowHeight
	})
	body.OnKey = body.ScrollByKey
	s.host.ShowDialog(&screen.Dialog{
		Title:  "Skipped in " + filepath.Base(path),
		Width:  720,
		Height: 480,
		Body:   body,
		Buttons: func() []sheet.Control {
			return []sheet.Control{{Label: "Close", Style: sheet.Primary, Do: s.host.CloseDialog}}
		},
	})
}
