// Package files is the dialog for opening and saving where the system has none of its own.
// It opens files and folders alike, and takes a typed path, which Fyne's dialog does not.
package files

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// dialog's entry always holds the path that its main button acts on.
type dialog struct {
	screen.Dialog
	host   screen.Host
	folder string
	items  []item
	cursor int
	// onFolder says that the entry's path is known to be a folder's.
	onFolder bool
	// keptName follows the user from folder to folder when a file is being saved.
	keptName string
	trouble  string
	// replacing is the existing file that the user has been warned of.
	replacing string
	accept    func(found)
}

// found is what is at a path.
type found struct {
	path                        string
	exists, isFolder, hasParent bool
}

// The disk may be slow or far away, so only jobs ask it.
const (
	listing  app.JobKey = "list a folder"
	checking app.JobKey = "check a path"
)

func show(host screen.Host, request screen.Choosing, verb, start, name string) *dialog {
	d := &dialog{host: host, keptName: name}
	d.Dialog = screen.Dialog{
		Title:  request.Title,
		Width:  820,
		Height: 620,
		Entry:  sheet.NewEntry("Type or paste a path"),
		Body:   sheet.New(d.draw),
	}
	d.Hint = func() string { return cmp.Or(d.trouble, request.Hint) }
	d.Buttons = func() []sheet.Control {
		main := sheet.Control{Label: verb, Style: sheet.Primary, Do: d.submit}
		if d.replacing != "" {
			main.Label = "Replace"
		} else if name == "" && d.onFolder {
			main.Label += " this folder"
		}
		home := sheet.Control{Label: "Home", Do: func() { d.enter(expand("~", d.folder)) }}
		return []sheet.Control{home, {Label: "Cancel", Do: host.CloseDialog}, main}
	}
	d.Closed = func() {
		host.App().Jobs.Stop(listing)
		host.App().Jobs.Stop(checking)
	}
	d.Entry.OnChanged = d.typed
	d.Entry.OnSubmitted = func(string) { d.submit() }
	d.Entry.OnKey = d.entryKey
	d.Body.OnKey = d.typedKey
	d.Body.OnPress = d.pressed
	host.ShowDialog(&d.Dialog)
	here, _ := os.Getwd() // an empty path stands for the same
	d.enter(expand(cmp.Or(start, "~"), here))
	d.Entry.Focus()
	return d
}

// Open asks for a file or a folder that exists, beginning in a folder.
func Open(host screen.Host, request screen.Choosing, start string, chosen func(path string)) {
	request.Hint += " Double-click a folder to look inside."
	d := show(host, request, "Open", start, "")
	d.accept = func(f found) {
		if !f.exists {
			d.complain("There is no " + f.path + ". Check the path, or pick from the list.")
			return
		}
		host.CloseDialog()
		chosen(f.path)
	}
}

// Save asks where to write a file, and asks again before one is replaced.
func Save(host screen.Host, start, name string, chosen func(path string)) {
	d := show(host, screen.Choosing{Title: "Save as", Hint: "Choose a folder and a name."}, "Save", start, name)
	d.accept = func(f found) {
		switch {
		case f.isFolder:
			d.enter(f.path)
		case !f.hasParent:
			d.complain("There is no folder " + filepath.Dir(f.path) + ". Choose one that exists.")
		case f.exists && d.replacing != f.path:
			d.replacing = f.path
			d.complain(filepath.Base(f.path) + " exists already. Replace it, or choose another name.")
		default:
			host.CloseDialog()
			chosen(f.path)
		}
	}
}

func (d *dialog) submit() {
	path := expand(d.Entry.Text, d.folder)
	d.host.App().Jobs.Start(app.Job{Key: checking}, func(context.Context, source.Progress) func() {
		info, err := os.Stat(path)
		f := found{path: path, exists: err == nil, hasParent: isFolder(filepath.Dir(path))}
		f.isFolder = f.exists && info.IsDir()
		return func() { d.accept(f) }
	})
}

func (d *dialog) complain(trouble string) {
	d.trouble = trouble
	d.host.Redraw()
}

func (d *dialog) list(in, start string) {
	d.items = nil
	d.cursor = -1
	d.replacing = ""
	d.trouble = ""
	path := expand(d.Entry.Text, d.folder)
	d.host.App().Jobs.Start(app.Job{Key: listing}, func(context.Context, source.Progress) func() {
		items, err := list(in, start)
		onFolder := isFolder(path)
		return func() {
			d.items = items
			d.onFolder = onFolder
			if err != nil {
				d.trouble = source.Problem{File: in, Err: err}.Error()
			}
			d.Body.Rewind()
		}
	})
}

func (d *dialog) enter(path string) {
	d.folder = path
	d.Entry.Display(typedForm(path) + d.keptName)
	d.list(path, "")
	d.host.Redraw()
}

func (d *dialog) typed(text string) {
	in, start := split(text, d.folder)
	// A name with the file's extension is the file's; any other may be on the way to a folder.
	if d.keptName != "" && filepath.Ext(start) == filepath.Ext(d.keptName) {
		d.keptName = start
		start = ""
	}
	d.list(in, start)
}
