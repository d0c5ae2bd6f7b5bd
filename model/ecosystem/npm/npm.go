// Package npm is the ecosystem of JavaScript's packages, as npm, pnpm, Yarn and Bun install them.
package npm

import (
	"regexp"

	"changelens/model/ecosystem/lock"
)

// Ecosystem is npm's.
type Ecosystem struct{ lock.Conventional }

var description = lock.Description{
	Name:      "npm",
	OnDepsDev: true,
	Runtime:   floorRuntime,
	Install:   "installing into node_modules",
	Formats: []lock.Format{
		{
			Names: lock.Names{"package-lock.json", "npm-shrinkwrap.json"},
			// The look at the next key tells it from Bun's.
			Sign: regexp.MustCompile(`"lockfileVersion"\s*:\s*\d+\s*(?:\}|,\s*"(?:requires|packages|dependencies)")`),
			Read: readPackageLock,
		},
		{
			Names: lock.Names{"pnpm-lock.yaml"},
			Sign:  regexp.MustCompile(`(?m)^lockfileVersion:|"lockfileVersion"\s*:\s*"`),
			Read:  readPNPM,
		},
		{
			Names: lock.Names{"yarn.lock"},
			Sign:  regexp.MustCompile(`(?m)^(?:# yarn lockfile v|__metadata:)|"__metadata"\s*:`),
			Read:  readYarn,
		},
		{
			Names: lock.Names{"bun.lock"},
			Sign:  regexp.MustCompile(`"workspaces"\s*:\s*\{\s*""`),
			Read:  readBun,
		},
	},
	Manifests: []lock.ManifestFormat{
		{Names: lock.Names{manifestName}, Read: readManifest},
		{Names: lock.Names{"pnpm-workspace.yaml", ".yarnrc.yml"}, Read: readWorkspaceSettings},
	},
}

// Describe gives its name and its files.
func (Ecosystem) Describe() lock.Description { return description }
