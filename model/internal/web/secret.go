package web

import (
	"strings"

	"changelens/model/internal/lazy"
)

const hidden = "xxxxx"

var (
	// The name before the host goes too: a token may stand there alone.
	login         = lazy.Pattern(`(?i)^(https?://)[^/?#]*@`)
	secretInQuery = lazy.Pattern(`(?i)([?&](?:` + secretNames + `)=)[^&#]+`)
	// keyInQuery leaves a short value, which names a project or a page more often than it opens one.
	keyInQuery = lazy.Pattern(`(?i)([?&][\w-]*key=)[^&#]{20,}`)
)

const secretNames = `[\w-]*(?:token|secret|signature|password|passwd|credential)` +
	`|[\w-]*(?:api|access|private|auth|secret)[_-]?key|sig|auth|jwt`

// WithoutSecret hides the login of a web address, and any token in its query. It leaves other texts as they are.
func WithoutSecret(address string) string {
	if !strings.Contains(address, "://") {
		return address
	}
	address = login().ReplaceAllString(address, "${1}"+hidden+"@")
	address = secretInQuery().ReplaceAllString(address, "${1}"+hidden)
	return keyInQuery().ReplaceAllString(address, "${1}"+hidden)
}

// LacksSecret reports whether WithoutSecret has taken something from an address.
func LacksSecret(address string) bool {
	return strings.Contains(address, "://"+hidden+"@") || strings.Contains(address, "="+hidden)
}
