package fit

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// A fuzzer seldom writes things that are made of each other, and those are what can lead a reader round for ever.
func TestThingsThatAreMadeOfEachOther(t *testing.T) {
	const rounds = 300
	random := rand.New(rand.NewPCG(1, 2))
	for name, language := range map[string]struct{ declarations, steps, statements []string }{
		"main.py": {
			declarations: []string{
				"class #(#):\n  def __iter__(self):\n    return self\n  def m(self) -> '#': ...\n",
				"class #:\n  def __iter__(self) -> #: ...\n  def __next__(self) -> #: ...\n",
				"class #(metaclass=#):\n  def __getitem__(self, i) -> tuple[#, ...]: ...\n  m: #\n",
				"class #:\n  def __getattr__(self, n):\n    return T[n]\n",
				"@#\ndef #(**k) -> Sequence[#]:\n  return #(**k)\n",
				"async def #():\n  return #()\n",
				"# = #\n", "# = #()\n", "from kiln import *\n", "sys.modules[__name__] = #()\n",
			},
			steps:      []string{"~()", "~.m", "~[0]", "(await ~)", "~.gone()", "~(key=1)"},
			statements: []string{"~\n", "def f():\n  for x in ~:\n    x.gone()\n"},
		},
		"main.ts": {
			declarations: []string{
				"export class # extends # { m(f: (a: #) => #): this; private p }\n",
				"export interface # extends # { m: #[]; (f: #): Promise<#> }\n",
				"export type # = # | #[] | Promise<#>\n",
				"export const #: typeof #\n", "export const #: # & #\n", "export enum # { m }\n",
				"export function #(f: typeof #): #\n",
				"export namespace # { export const m: # }\n", "export * from './index'\n", "export = #\n",
			},
			steps:      []string{"~()", "~.m", "~[0]", "(await ~)", "~.gone()", "~({key: 1})", "~(a => a.m())", "new ~()"},
			statements: []string{"~;\n", "for (const x of ~) x.gone();\n"},
		},
	} {
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		marked := 0
		for range rounds {
			var copied, used string
			for range 6 {
				copied += pick(language.declarations...)
				use := "kiln.#"
				for range random.IntN(5) {
					use = strings.Replace(pick(language.steps...), "~", use, 1)
				}
				used += strings.Replace(pick(language.statements...), "~", use, 1)
			}
			for _, text := range []*string{&copied, &used} {
				for strings.Contains(*text, "#") {
					*text = strings.Replace(*text, "#", pick("A", "B", "C"), 1)
				}
			}
			marked += len(linesOf(t, name, copied, importOfKiln[name]+used))
		}
		if marked == 0 {
			t.Errorf("no line of %s was followed to a misfit", name)
		}
	}
}

var importOfKiln = map[string]string{"main.py": "import kiln\n", "main.ts": "import * as kiln from 'kiln'\n"}
