package ui

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"changelens/model/markup"
	"changelens/model/source"
	"changelens/ui/internal/folder"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// fileDialog opens files and folders alike, and takes a typed path, which Fyne's own dialog does not.
// The entry always holds the path that its main button acts on.
type fileDialog struct {
	dialog
	folder string
	items  []folder.Item
	cursor int
	// keptName follows the user from folder to folder when a file is being saved.
	keptName string
	trouble  string
	// replacing is the existing file that the user has been warned of.
	replacing string
	accept    func(path string)
}

const fileRowHeight = 26

func (w *window) newFileDialog(title, hint, verb, name string) *fileDialog {
	f := &fileDialog{keptName: name, folder: w.startFolder()}
	f.dialog = dialog{title: title, width: 820, height: 620, entry: sheet.NewEntry("Type or paste a path"), body: sheet.New(f.draw)}
	f.hint = func() string {
		if f.trouble != "" {
			return f.trouble
		}
		return hint
	}
	f.buttons = func() []sheet.Control {
		main := sheet.Control{Label: verb, Style: sheet.Primary, Do: f.submit}
		if f.replacing != "" {
			main.Label = "Replace"
		} else if name == "" && folder.Is(f.path()) {
			main.Label += " this folder"
		}
		return []sheet.Control{{Label: "Home", Do: func() { f.enter(folder.Expand("~", f.folder)) }}, w.cancelButton(), main}
	}
	f.entry.OnChanged, f.entry.OnSubmitted = f.typed, func(string) { f.submit() }
	f.entry.OnKey = func(key sheet.Key) bool {
		if key.Name == fyne.KeyDown && len(f.items) > 0 {
			f.body.Focus()
			f.point(0)
		}
		return key.Name == fyne.KeyDown
	}
	f.body.OnKey, f.body.OnPress = f.typedKey, f.pressed
	w.showDialog(&f.dialog)
	f.enter(f.folder)
	f.entry.Focus()
	return f
}

func (w *window) startFolder() string {
	if w.lastFolder != "" {
		return w.lastFolder
	}
	for _, location := range w.view.Source {
		if location.IsLocal() {
			return filepath.Dir(string(location))
		}
	}
	here, _ := os.Getwd() // an empty path stands for the same
	return folder.Expand("~", here)
}

func (w *window) showOpen() {
	f := w.newFileDialog("Open", "A changelog, a folder of them, or a repository's checkout. Double-click a folder to look inside.", "Open", "")
	f.accept = func(path string) {
		if _, err := os.Stat(path); err != nil {
			f.complain("There is no " + path + ". Check the path, or pick from the list.")
			return
		}
		w.lastFolder = filepath.Dir(path)
		w.closeDialog()
		w.open(source.Source{source.Location(path)})
	}
}

func (w *window) showSave(name string, save func(path string)) {
	f := w.newFileDialog("Save as", "Choose a folder and a name.", "Save", name)
	f.accept = func(path string) {
		_, err := os.Stat(path)
		switch {
		case folder.Is(path):
			f.enter(path)
		case !folder.Is(filepath.Dir(path)):
			f.complain("There is no folder " + filepath.Dir(path) + ". Choose one that exists.")
		case err == nil && f.replacing != path:
			f.replacing = path
			f.complain(filepath.Base(path) + " exists already. Replace it, or choose another name.")
		default:
			w.lastFolder = filepath.Dir(path)
			w.closeDialog()
			save(path)
		}
	}
}

func (f *fileDialog) path() string { return folder.Expand(f.entry.Text, f.folder) }
func (f *fileDialog) submit()      { f.accept(f.path()) }

func (f *fileDialog) complain(trouble string) {
	f.trouble = trouble
	f.group.Arrange()
}

func (f *fileDialog) list(in, start string) {
	var err error
	f.items, err = folder.List(in, start)
	f.cursor, f.replacing, f.trouble = -1, "", ""
	if err != nil {
		f.trouble = source.Problem{File: in, Err: err}.Error()
	}
	f.body.Rewind()
	f.group.Arrange()
}

func (f *fileDialog) enter(path string) {
	f.folder = path
	f.entry.Display(folder.Typed(path) + f.keptName)
	f.list(path, "")
}

func (f *fileDialog) typed(text string) {
	in, start := folder.Split(text, f.folder)
	// A name with the file's extension is the file's; any other may be on the way to a folder.
	if f.keptName != "" && filepath.Ext(start) == filepath.Ext(f.keptName) {
		f.keptName, start = start, ""
	}
	f.list(in, start)
}

// point puts the cursor on an item, and its path in the entry.
func (f *fileDialog) point(row int) {
	f.cursor, f.replacing, f.trouble = row, "", ""
	if item := f.items[row]; item.IsFolder {
		f.entry.Display(folder.Typed(item.Path) + f.keptName)
	} else {
		f.entry.Display(item.Path)
	}
	f.body.Reveal(float32(row)*fileRowHeight, float32(row+1)*fileRowHeight)
	f.group.Arrange()
}

func (f *fileDialog) activate(item folder.Item) {
	if item.IsFolder {
		f.enter(item.Path)
	} else {
		f.submit()
	}
}

func (f *fileDialog) typedKey(key sheet.Key) bool {
	row, moved := f.body.Step(key, f.cursor, len(f.items), fileRowHeight)
	switch {
	case moved:
		f.point(row)
	case key.IsEnter() && f.cursor >= 0:
		f.activate(f.items[f.cursor])
	case key.IsEnter():
		f.submit()
	case key.Name == fyne.KeyBackspace || key.Name == fyne.KeyLeft:
		f.enter(filepath.Dir(f.folder))
	default:
		return false
	}
	return true
}

func (f *fileDialog) pressed(press sheet.Press) {
	if row := int(press.Y / fileRowHeight); row < len(f.items) {
		if f.point(row); press.Double {
			f.activate(f.items[row])
		}
	}
}

func (f *fileDialog) draw(p *sheet.Pen) float32 {
	first, end := p.Rows(len(f.items), fileRowHeight)
	for i := first; i < end; i++ {
		item, row := f.items[i], box{X: 4, Y: float32(i) * fileRowHeight, W: p.Width - 8, H: fileRowHeight}
		if hot := p.Area(row, sheet.RoleRow, item.Name); i == f.cursor {
			p.Round(row, 4, p.Colours.Tint)
			p.Cursor(row)
		} else if hot {
			p.Round(row, 4, p.Colours.Hover)
		}
		if item.IsFolder {
			p.Round(box{X: 12, Y: row.Middle() - 6, W: 8, H: 4}, 1, p.Colours.Accent)
			p.Round(box{X: 12, Y: row.Middle() - 4, W: 16, H: 11}, 2, p.Colours.Accent)
		} else {
			p.Frame(box{X: 14, Y: row.Middle() - 7, W: 12, H: 14}, 2, p.Colours.Page, p.Colours.Edge)
		}
		p.TextUpTo(36, row.Right()-margin, row.Middle(), markup.Printable(item.Name), look.Plain, p.Colours.Text)
	}
	if len(f.items) == 0 && f.keptName == "" {
		p.Text(margin, fileRowHeight/2, "Nothing here begins with that name.", look.Plain, p.Colours.Muted)
	}
	return float32(len(f.items)) * fileRowHeight
}
