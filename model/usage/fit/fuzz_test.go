package fit

import (
	"testing"
	"testing/fstest"

	"changelens/model/exports"
	"changelens/model/exports/python"
	"changelens/model/exports/rust"
	"changelens/model/exports/script"
	"changelens/model/usage/code/trace"
)

// The cases with whole checkouts are in model/review/testdata/misfits.
func FuzzAnyCodeAgainstAnyCopy(f *testing.F) {
	f.Add("from . import a\nclass B(C):\n  def d(self, e=1, *, f) -> 'B': return self\n", "import kiln\nkiln.B().d(g=1)\n")
	f.Add("def __getattr__(n):\n  if n in ('a',): return 1\nfrom .x import *\n", "try:\n  from kiln.y import b\nexcept E: b()")
	f.Add("export * from './index'\nexport const {a} = b\nexport default c", "import d, {e} from 'kiln'\nif (e) d.f()")
	f.Add("module.exports = {a, ...b}\nexports.c = 1", "const k = require('kiln')\nclass A { b() { k[''].c(); k() } }")
	f.Add("#[derive(A)] pub enum B { C }\npub use self::{d::*, B as E};\nf! {}", "use kiln::{B, g};\nfn h() { B[\"\"]; B::Ii }")
	f.Add("export class A<T> extends B { c(d?: {e: T[]}): this }\ntype F = typeof A | 1", "import {A} from 'kiln'\nnew A().c({g: 1}).h()")
	f.Add("module.exports = async ({a}, opts = {}) => new B()\nclass B { c() {} }", "const k = require('kiln')\nk({d: 1}, cb).then(e => e.f())")
	f.Add("@w\ndef a(**k) -> list['B']:\n  with B() as c: return c.d(**k)\nclass B(dict): ...", "from kiln import *\nclass C(B):\n  def e(self): super().f(a(g=1))")
	f.Fuzz(func(t *testing.T, copied, used string) {
		for _, name := range []string{"main.py", "main.ts", "main.rs"} {
			linesOf(t, name, copied, used)
		}
	})
}

// linesOf checks a file against a copy named kiln, all of whose files have one text.
func linesOf(t *testing.T, name, copied, used string) []Line {
	t.Helper()
	code := &fstest.MapFile{Data: []byte(copied)}
	files := fstest.MapFS{
		"kiln/__init__.py": code, "index.js": code, "index.d.ts": code, "lib.rs": code,
		"package.json": {Data: []byte("{}")},
	}
	root := map[string]exports.Package{
		"main.py": python.Open(files, []string{"kiln"}),
		"main.ts": script.Open(files, "kiln"),
		"main.rs": rust.Open(files, "lib.rs"),
	}[name]
	query := Query{
		Family:  trace.LanguageOf(name).Family,
		Imports: []string{"kiln"},
		Copy:    &exports.Copy{Open: func(string) exports.Package { return root }},
		Serves:  func(string) bool { return true },
	}
	lines := NewTree("/app", fstest.MapFS{}, nil, map[int]Query{0: query}).File(name, used, nil)
	for _, line := range lines {
		if line.Start < 0 || line.End < line.Start || line.End > len(used) {
			t.Errorf("%s has %+v, outside its text", name, line)
		}
	}
	return lines
}
