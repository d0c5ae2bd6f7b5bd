package layout

import "path"

// BelongsIn reports whether a file of this name would be a changelog in a folder of that name.
func BelongsIn(folder, name string) bool {
	folder = path.Join("root", folder)
	return len(Choose([]string{folder + "/" + name}, folder).Files) > 0
}
