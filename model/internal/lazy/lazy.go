// Package lazy puts off work that most runs never need, since all of it would delay each start.
package lazy

import (
	"regexp"
	"sync"
)

// Pattern gives a function that compiles an expression when it is first called.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
