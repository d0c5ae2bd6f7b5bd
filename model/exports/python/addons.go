package python

import (
	"io/fs"
	"slices"
	"strings"

	"changelens/model/exports"
)

// AddOns takes what Open does, and gives the files of other packages that import the distribution. Their metadata would
// not tell, since one that adds to a package where it finds it does not require it.
func AddOns(folder fs.FS, imports []string) *exports.Code {
	files := exports.Files{FS: folder}
	isApart := func(file string) bool {
		text, _ := files.Text(file) // one that is too large is taken for no add-on
		return !slices.ContainsFunc(imports, func(name string) bool {
			return strings.Contains(text, "import "+name) || strings.Contains(text, "from "+name)
		})
	}
	own := pathsOf(imports)
	isOwn := func(entry string) bool { return slices.Contains(own, entry) }
	return files.LazyCode(func() []string {
		entries, _ := files.NamesIn(".")
		return slices.DeleteFunc(files.OfAddOns(slices.DeleteFunc(entries, isOwn), ".py"), isApart)
	})
}
