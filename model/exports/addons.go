package exports

// mostFilesOfAddOn tells an add-on from a framework or a program that only uses the package.
const mostFilesOfAddOn = 500

// OfAddOns takes the paths of some installed packages, and the endings of code. It lists the code of the small ones.
func (f Files) OfAddOns(packages []string, endings ...string) []string {
	var all []string
	for _, each := range packages {
		if names := f.firstNamesBelow(mostFilesOfAddOn+1, []string{each}, endings); len(names) <= mostFilesOfAddOn {
			all = append(all, names...)
		}
	}
	return all
}

// UnreadCode stands for packages that are not installed. It may have any name.
func UnreadCode() *Code {
	unread := Files{}.CodeOf(nil)
	unread.read = func() codeText { return codeText{isPartial: true} }
	return unread
}
