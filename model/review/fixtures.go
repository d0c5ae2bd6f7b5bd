package review

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model/internal/layout"
	"changelens/model/policy"
)

// testDataAdvice says how to leave out the changed dependency files that look like test data, or is empty.
// They are reviewed all the same, since a gate must not guess.
func (r *Review) testDataAdvice() string {
	files := slices.Clone(r.LockFiles)
	for _, problem := range r.Problems {
		files = append(files, problem.File)
	}
	for _, file := range files {
		names := strings.Split(file, "/")
		at := slices.IndexFunc(names, layout.IsTestData)
		if at >= 0 && r.isCheckout {
			return fmt.Sprintf("If %s is only test data, put exclude = [%q] in %s.",
				file, "**/"+names[at]+"/**", policy.FileName)
		}
	}
	return ""
}
