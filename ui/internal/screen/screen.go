// Package screen says what a screen is, and what it may ask of its host. A screen knows no other, and no shell.
package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/model"
	"changelens/ui/internal/app"
	"changelens/ui/internal/sheet"
)

// Maker makes a screen. The host cannot be drawn on yet.
type Maker func(Host) Screen

// Screen is what stands between the banner and the status bar. Its state is a route, which it changes through Host.Go.
type Screen interface {
	Tab() Tab
	// Show lists what a route leads to. It is called again when the project or its review has changed.
	Show(app.Route)
	// Objects gives the panes in the order that Tab visits them, and Place puts them in a room and draws them.
	Objects() []fyne.CanvasObject
	Place(room sheet.Box)

	Toolbar() Toolbar
	Notices() []app.Notice
	Status() Status
	Commands() []Command
	Focus(Zone)
	Results() Results
	// Scopes gives what can be exported besides the results, the likeliest first.
	Scopes() []Scope
	// Drop reports whether the screen takes dropped paths. The one that is shown is asked first.
	Drop(paths []string, shown bool) bool
}

// Refresher is a screen that reads something other than the open source.
type Refresher interface{ Refresh() }

// MarkKeeper is a screen whose marks are not the open source's.
type MarkKeeper interface {
	// ShowUnplaced lists those that have lost their notes.
	ShowUnplaced()
}

// Tab is a screen's button in the toolbar.
type Tab struct {
	Name  app.ScreenName
	Label string
	Key   fyne.KeyName
	// Standalone says that the screen does not show the open source, so that its route is the same under all of them.
	Standalone bool
}

// Toolbar is what a screen puts in the toolbar.
type Toolbar struct {
	// Switcher replaces the source switcher, if it has a label.
	Switcher    sheet.Control
	Fields      []Field
	Placeholder string
	// Tail stands after the search box. With no label it is the button for help.
	Tail sheet.Control
}

// Field is an entry of the toolbar.
type Field interface {
	Label() string
	Width(*sheet.Pen) float32
	// Objects are the entry's own. Choices, if not nil, lies over the panes.
	Objects() []fyne.CanvasObject
	Choices() *sheet.Sheet
	// Place puts it at a box. Its choices end above the floor.
	Place(at sheet.Box, floor float32)
	// Commit puts what has been typed into force, as a command is about to act on it.
	Commit()
}

// Status is what a screen says in the status bar. Of one that is not standalone only the Caveat is shown.
type Status struct {
	Summary, Caveat string
	// Links follow the summary.
	Links []sheet.Control
	// Unplaced counts the marks that have lost their notes.
	Unplaced int
}

// Zone is a place for the keyboard.
type Zone uint8

// The zones.
const (
	// Start is where the keys go when the screen comes up, and Fields when it is asked for again.
	Start Zone = iota
	Fields
	// Upper, Middle and Lower are the parts of the sidebar.
	Upper
	Middle
	Lower
	List
	Detail
)

// Results are the rows that a screen lists.
type Results interface {
	// Title names them, for an export.
	Title() string
	All() []*model.Note
	Selected() []*model.Note
	SelectsSeveral() bool
	// AreNotes is false where some rows are findings or advisories. All and Selected then give the notes behind those.
	AreNotes() bool
	// SelectedText gives the text that is selected in the detail, if that has the keys.
	SelectedText() string
	// Cursor gives the row whose detail is shown, or -1. Select with -1 selects none.
	Cursor() int
	Select(row int)
	// ToggleReviewed and ToggleStarred report whether the rows are of a sort that can be marked.
	ToggleReviewed() bool
	ToggleStarred() bool
	// ShowInPage shows the chosen note in its release's page. ToggleWide and CopyPage act on the page that is shown.
	ShowInPage()
	ToggleWide()
	CopyPage()
}

// PlanResults are the rows of a plan.
type PlanResults interface {
	// OpenPlace opens the chosen row's first place in the user's editor.
	OpenPlace()
	// Accept asks why the chosen finding or dependency should fail no gate.
	Accept()
}

// Menu is one of the menu bar's.
type Menu uint8

// The menus that a screen can add to.
const (
	File Menu = iota
	Edit
)

// Command is something that a menu or a key does. Fyne fires a menu's keys at any time,
// so none is ever disabled: each says in the status bar why it cannot run.
type Command struct {
	Menu  Menu
	Label string
	Key   fyne.Shortcut
	Run   func()
}

// Item gives the command for a menu.
func (c Command) Item() *fyne.MenuItem {
	return &fyne.MenuItem{Label: c.Label, Shortcut: c.Key, Action: c.Run}
}

// Ctrl gives the shortcut of a key with Ctrl, or with Cmd on macOS.
func Ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// CtrlShift is Ctrl with Shift.
func CtrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// SameSource reports whether a project was read from the same source as one that was shown before, if any was.
func SameSource(project, before *app.Project) bool {
	return before != nil && slices.Equal(project.Source, before.Source)
}
