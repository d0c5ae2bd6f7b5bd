package exports

import "iter"

// mostFilesOfAddOn tells an add-on from a framework or a program that only uses the package.
const mostFilesOfAddOn = 500

// AddOnCode takes the paths of each installed package that builds on a copy, and the endings of their code.
func (f Files) AddOnCode(packages iter.Seq[[]string], endings ...string) *Code {
	return f.code(func() []string {
		var all []string
		for paths := range packages {
			if names := f.NamesBelow(paths, endings...); len(names) <= mostFilesOfAddOn {
				all = append(all, names...)
			}
		}
		return all
	})
}

// UnreadCode stands for packages that are not installed. It may have any name.
func UnreadCode() *Code {
	unread := Files{}.CodeOf(nil)
	unread.read = func() codeText { return codeText{isPartial: true} }
	return unread
}
