package pypi

import (
	"regexp"

	"changelens/model/ecosystem/lock"
	"changelens/model/wording"
)

var floorRuntime = lock.Runtime{Name: wording.Python, StatedIn: []lock.Statement{
	{File: "pyproject.toml", Pattern: regexp.MustCompile(`(?m)^\s*requires-python\s*=\s*["']([^"']*)`)},
	{
		File: "pyproject.toml",
		Pattern: regexp.MustCompile(
			`(?m)^\[tool\.poetry\.dependencies\].*\n(?:[^\[\n].*\n|\n)*?python\s*=\s*["']([^"']*)`),
	},
	{File: "setup.cfg", Pattern: regexp.MustCompile(`(?m)^python_requires\s*=(.*)`)},
	{File: "setup.py", Pattern: regexp.MustCompile(`(?m)^[^#\n]*\bpython_requires\s*=\s*["']([^"']*)`)},
	{File: ".python-version", Pattern: lock.OnlyVersion},
}}
