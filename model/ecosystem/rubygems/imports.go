package rubygems

import (
	"strings"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/usage/code"
)

// Imports goes by the convention: kiln-heat_map is required as kiln/heat_map, and defines Kiln::HeatMap.
func (Ecosystem) Imports(string) installed.Imports {
	return func(pin lock.Pin, _ installed.Copy) code.Package {
		var module strings.Builder
		for word := range strings.SplitSeq(strings.ReplaceAll(pin.Name, "-", "::_"), "_") {
			if word != "" {
				module.WriteString(strings.ToUpper(word[:1]) + word[1:])
			}
		}
		names := []string{module.String(), strings.ReplaceAll(pin.Name, "-", "/")}
		return code.Package{Language: code.Ruby, Imports: names, Unconfirmed: true}
	}
}
