package parse_test

import (
	"runtime"
	"strings"
	"testing"
	"unsafe"
	"weak"

	"changelens/model"
	"changelens/model/parse"
)

// One substring kept anywhere would keep the whole file in memory.
func TestWhatIsReadDoesNotHoldOnToTheText(t *testing.T) {
	texts := map[string]weak.Pointer[byte]{}
	var read [][]*model.Release
	for name, text := range caseFiles(t) {
		text = strings.Clone(text)
		releases, _ := parse.Read(model.File{Name: name}, text)
		texts[name], read = weak.Make(unsafe.StringData(text)), append(read, releases)
	}
	runtime.GC()
	runtime.GC()
	for name, text := range texts {
		if text.Value() != nil {
			t.Errorf("%s is still in memory", name)
		}
	}
	runtime.KeepAlive(read)
}
