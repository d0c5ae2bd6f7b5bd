package review

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model/policy"
)

// testDataFolders mostly hold made-up projects. They are reviewed all the same, since a gate must not guess.
var testDataFolders = []string{"testdata", "test-data", "test_data", "fixtures", "__fixtures__"}

// testDataAdvice says how to leave out the changed dependency files that look like test data, or is empty.
func (r *Review) testDataAdvice() string {
	files := slices.Clone(r.LockFiles)
	for _, problem := range r.Problems {
		files = append(files, problem.File)
	}
	for _, file := range files {
		names := strings.Split(file, "/")
		at := slices.IndexFunc(names, func(name string) bool { return slices.Contains(testDataFolders, name) })
		if at >= 0 && r.isCheckout {
			return fmt.Sprintf("If %s is only test data, put exclude = [%q] in %s.",
				file, "**/"+names[at]+"/**", policy.FileName)
		}
	}
	return ""
}
