package walk

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestWhatIsLeftOut(t *testing.T) {
	tree := fstest.MapFS{
		".gitignore":   {Data: []byte("\uFEFF*.log\r\n!keep.log\r\n/top.txt\r\nout/\r\n# note\r\ncache/**\r\n!cache/kept\r\n{a,b}\r\n")},
		"a/.gitignore": {Data: []byte("deep/*.tmp\n!again.log\n")},
		"loop":         {Data: []byte("a"), Mode: fs.ModeSymlink},
		"link":         {Data: []byte("keep.log"), Mode: fs.ModeSymlink},
		"pipe":         {Mode: fs.ModeNamedPipe},
	}
	for _, name := range strings.Fields(`x.log keep.log top.txt a/top.txt a/out a/again.log z/again.log out/x a/deep/x.tmp deep/x.tmp
		cache/x cache/kept .git/config z/node_modules/m/x b`) {
		tree[name] = &fstest.MapFile{}
	}
	listing, err := Files(t.Context(), tree, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Fields(".gitignore a/.gitignore a/again.log a/out a/top.txt b cache/kept deep/x.tmp keep.log link")
	if diff := cmp.Diff(want, listing.Files); diff != "" {
		t.Error(diff)
	}
	skipped := []Skipped{
		{"a/deep/x.tmp", ErrIgnored}, {"cache/x", ErrIgnored}, {"loop/", ErrFolderLink}, {"out/", ErrIgnored}, {"pipe", ErrIrregular},
		{"top.txt", ErrIgnored}, {"x.log", ErrIgnored}, {"z/again.log", ErrIgnored}, {"z/node_modules/", ErrDependencies},
	}
	if diff := cmp.Diff(skipped, listing.Skipped, cmp.Comparer(errors.Is)); diff != "" {
		t.Error(diff)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Files(ctx, fstest.MapFS{"a": {}}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestText(t *testing.T) {
	long := strings.Repeat("word ", headBytes)
	var reader Reader
	for _, c := range []struct {
		name, content, want string
		err                 error
	}{
		{"marked", "\uFEFFab", "ab", nil},
		{"UTF-16", "\xff\xfea\x00b\x00", "ab", nil},
		{"long", long, long, nil},
		{"binary", "a\x00b\x00", "", ErrBinary},
		{"too large", strings.Repeat("a", MaxBytes+1), "", ErrTooLarge},
	} {
		got, err := reader.Text(strings.NewReader(c.content))
		if got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %.20q, %v", c.name, got, err)
		}
	}
}
