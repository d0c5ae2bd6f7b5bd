package golang

import (
	"regexp"

	"changelens/model/ecosystem/lock"
	"changelens/model/wording"
)

var floorRuntime = lock.Runtime{Name: wording.Go, StatedIn: []lock.Statement{
	{File: "go.mod", Pattern: regexp.MustCompile(`(?m)^go\s+(\d\S*)`)},
}}
