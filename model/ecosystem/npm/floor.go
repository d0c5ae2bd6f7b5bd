package npm

import (
	"regexp"

	"changelens/model/ecosystem/lock"
	"changelens/model/wording"
)

var floorRuntime = lock.Runtime{Name: wording.Node, StatedIn: []lock.Statement{
	{File: "package.json", Pattern: regexp.MustCompile(`"engines"\s*:\s*\{[^{}]*?"node"\s*:\s*"([^"]*)"`)},
	{File: ".nvmrc", Pattern: lock.OnlyVersion},
	{File: ".node-version", Pattern: lock.OnlyVersion},
}}
