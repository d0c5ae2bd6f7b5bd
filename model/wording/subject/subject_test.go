package subject

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"changelens/model"
	"changelens/model/markup"
)

// show gives "-" before what is removed, "~" before what is deprecated, and "?" after a guess.
func show(subjects []Subject) string {
	var shown []string
	for _, s := range subjects {
		text := [...]string{"", "~", "-"}[s.Fate] + s.String()
		text += map[Sort]string{
			Option: ":option", Parameter: ":parameter", Omission: ":omitted", Module: ":module", Feature: ":feature",
			Text: ":text",
		}[s.Sort]
		if s.Value != "" {
			text += "=" + s.Value
		}
		if s.Arguments > 0 {
			text += fmt.Sprint("/", s.Arguments)
		}
		if s.MovedTo != nil {
			text += ">" + strings.Join(s.MovedTo, ".")
		}
		if s.Guess {
			text += "?"
		}
		shown = append(shown, text)
	}
	return strings.Join(shown, " ")
}

type row struct{ note, want string }

func check(t *testing.T, note model.Note, rows []row) {
	t.Helper()
	for _, r := range rows {
		note.Markdown = r.note
		if title, body, found := strings.Cut(r.note, " ## "); found {
			note.Title = title
			note.TitleMarkdown = title
			note.Markdown = body
		} else {
			note.Title = ""
			note.TitleMarkdown = ""
		}
		if got := show(In(&note)); got != r.want {
			t.Errorf("%s\n got %s\nwant %s", r.note, got, r.want)
		}
	}
}

var breaking = model.Note{Kinds: model.KindsOf(model.ActionRequired)}

func TestWhatIsRecommendedIsNoSubject(t *testing.T) {
	check(t, breaking, []row{
		{"Removed `spin`; use `twist` instead.", "-spin"},
		{"Removed `spin`. `twist` does as well.", "-spin"},
		{"Drop `spin` in favour of `twist` and `wind`", "-spin"},
		{"Rename `spin` to `twist`, `dye` to `tint`", "-spin -dye"},
		{"`spin` (now `twist`)", "-spin"},
		{"Unexported `Spin`.", "-Spin"},
		{"`spin` -> `twist`", "-spin"},
		{"`twist` replaces `spin`.", "-spin"},
		{"Use `twist` instead of `spin`.", "-spin"},
		{"For silk use `twist` instead of `spin`.", "-spin"},
		{"Rows are counted, requiring `count` instead of `tally`", "-tally"},
		{"`weave()` now gives `Rug` instead of `Mat`.", "weave"},
		{"`weave()` now sorts rows and removes empty ones.", "weave"},
		{"`a::spin` now lives at `b::spin`", "-a.spin>b.spin"},
		{"Add `twist` and remove `spin`", "-spin"},
		{"`spin` is removed, and `dye` is deprecated.", "-spin ~dye"},
		{"Removed `spin`. `dye` still works as before.", "-spin"},
		{"Removed `spin`. The count is now taken from `Frame.rows`.", "-spin"},
		{"It runs without the `dye.wet` option, which is now removed.", "-dye.wet:option"},
		{"Remove dead code in `tools`: `spin`, `dye`.", "tools? -spin -dye"},
		{"Some helpers of `Frame` are deprecated: `spin` and `dye`.", "~Frame? ~spin ~dye"},
		{"Removed `spin`, which had two uses: `twist` and `wind`.", "-spin"},
		{"Renamed some features:\n\n- `wet` is now `damp`\n- `dry` is part of `full`", "-wet:feature dry:feature"},
		{"Removed `spin`. Use one of these:\n\n- `twist`\n- `wind`", "-spin"},
		{"Instead of `weave(a, wet=True, rows=2)`, use `weave(a, rows=2)`.", "-weave.wet:option=true"},
	})
}

func TestOwners(t *testing.T) {
	check(t, breaking, []row{
		{"Removed the `slack` option of `weave()` and `Frame`", "-weave.slack:option -Frame.slack:option"},
		{"Removed `Frame` options `slack` and `rows`", "-Frame.slack:option -Frame.rows:option"},
		{"`Frame`'s `wind` method is gone.", "-Frame.wind"},
		{"`weave()` no longer accepts the `slack` argument.", "-weave.slack:parameter"},
		{"Passing `slack` to `weave()` is deprecated.", "~weave.slack:option"},
		{"Renamed the `slack` argument to `tension`", "-slack:parameter"},
		{"`Frame`: removed `wind()`", "-Frame.wind"},
		{"Removed `spin()` and the `slack` option of `weave()`", "-spin -weave.slack:option"},
		{"Removed the `Mat` alias for `Rug`", "-Mat"},
		{"Remove fn `Frame::wind` and `tie`", "-Frame.wind -Frame.tie"},
		{"Removed from `Frame`:\n\n- `wind`\n- `tie`", "-Frame.wind -Frame.tie"},
		{"Some `weave` parameters are renamed. `slack` is renamed to `tension`.", "weave? -weave.slack:parameter"},
		{"`Comb` is now in the `parts` module.", "-Comb>parts.Comb"},
		{"Moved `Comb` from `loom.tools` to `loom.parts`", "-loom.tools.Comb>loom.parts.Comb"},
	})
}

func TestFormsOfNames(t *testing.T) {
	check(t, breaking, []row{
		{"Removed `{Frame, Spool}::wind`", "-Frame.wind -Spool.wind"},
		{"Removed `Frame#wind`, `Frame.prototype.tie` and `Mill\\Frame::dye()`", "-Frame.wind -Frame.tie -Mill.Frame.dye"},
		{"Removed `func (f *Frame) Wind(rows int)`", "-Frame.Wind"},
		{"Removed `@on_row`, `rows!` and `<Frame slack>`", "-on_row -rows -Frame.slack:option"},
		{"Removed `loom/extras.js` and `loom[silk]`", "-loom.extras:module -silk:feature"},
		{"Removed `--wet/--dry` and `--dye=red`", "---wet ---dry ---dye"},
		{"`from loom.tools import Comb` no longer works.", "-loom.tools.Comb"},
		{"Removed the `reply.send(status, body)` signature", "-reply.send/2"},
		{"`reply.go('back')` is no longer supported.", "-reply.go.back:text"},
		{"Removed `SpinXXX` and `dye_<colour>`", "-Spin* -dye_*"},
		{"Removed `None`, `README.md` and `a + b`", ""},
		{"Remove spinFast, Frame.wind() and row_count", "-spinFast -Frame.wind -row_count"},
		{"Dropped the slack param in loom.weave(...) ## Use `tension`.", "-loom.weave.slack:parameter"},
		{"The `remove` method is gone from `Frame` ## Sorry.", "-Frame.remove"},
		{"The Mill CRDs API Group `loom.example` has been removed.", "-loom.example"},
		{"Drop support for TypeScript 4", ""},
		{"Removed from `Frame`:\n\n- `const`\n- `None`", "-Frame.const"},
		{"Removed the `async` option", "-async:option"},
		{"TypeError: weave() got an unexpected keyword argument 'slack' ## Leave it out.", "-weave.slack:option"},
	})
}

func TestWhatIsOnlyAGuess(t *testing.T) {
	check(t, breaking, []row{
		{"Removed the fallback to wool in `weave()`", "weave?"},
		{"Removed support for `spin`", "-spin"},
		{"Changed the signature of `weave()`", "weave"},
		{"A `Frame`'s rows are now sorted.", "Frame?"},
		{"`Frame` now sorts its rows.", "Frame?"},
		{"`Weave()` now sorts its rows.", "Weave"},
		{"`Frame` now takes a width.", "Frame"},
		{"The mill uses `twist` internally.", "twist?"},
		{"The `dye` argument as a string is deprecated.", "~dye:parameter?"},
		{"Removed support for `wet=True` for rugs", "-wet:option=true?"},
		{"`weave()` accepts only wool.", "weave?"},
		{"`weave()` no longer accepts `rows` values below one.", "-weave.rows:option?"},
		{"Removed the `weave(rug, rows)` signature; use `weave(rows, rug)`.", "-weave/2?"},
		{"Removed the `weave(rows)` signature", "-weave/1?"},
		{"Remove `spin` from the prelude", "-spin?"},
		{"The `rows` option of `weave()` is now required.", "weave.rows:omitted"},
		{"`weave()` now fails when the thread is empty.", "weave?"},
	})
	inferred := breaking
	inferred.Inferred = inferred.Kinds
	check(t, inferred, []row{
		{"`weave()` now fails when the thread is empty.", "weave?"},
		{"`weave()` now sorts the rows.", "weave?"},
		{"`weave()` now returns a list.", "weave"},
		{"`weave()` is now an `async fn`.", "weave"},
		{"Changed the error type of these methods:\n\n- `Frame::wind`", "Frame.wind"},
	})
	guide := breaking
	guide.Origin = model.FromGuide
	check(t, guide, []row{
		{"Changed behavior for `weave()`", "weave"},
		{"`rug.dye()` ## ```\n-rug.dye()\n+rug.paint({dye: 1})\n```", "rug.dye"},
		{"Changed behavior for `weave()` with `dye()`", "weave?"},
	})
	check(t, model.Note{Kinds: model.KindsOf(model.Bug)}, []row{
		{"Fix a leak in `weave()`", "weave"},
		{"Fix a leak when a `Frame` is full", "Frame?"},
		{"Keep the request method", ""},
	})
}

func TestListsTablesAndExamples(t *testing.T) {
	const fence = "\n\n```\n"
	check(t, breaking, []row{
		{"The following options are removed:\n\n- `slack`\n- `rows` (use `length`)", "-slack:option -rows:option"},
		{"The following are removed. Later `Comb` may have them.\n\n- `spin`", "Comb? -spin"},
		{
			"Removed `{Frame,Spool}` dyeing options ## - `tint`: use `dye()`",
			"Frame? Spool? -Frame.tint:parameter -Spool.tint:parameter",
		},
		{"| Task | Old | New |\n|-|-|-|\n| Spin | `spin()` | `twist()` |\n| Dye | `dye()` | `dye()` |", "spin"},
		{"Methods are renamed. The old are kept, but deprecated.\n\n| Old | New |\n|-|-|\n| `spin` | `twist` |", "~spin"},
		{"| Use | Instead of |\n|-|-|\n| `twist` | `spin` |", "spin"},
		{"Before:" + fence + "loom.spinFast(rug.rows)\n```\n\nAfter:" + fence + "loom.twist(rug.rows)\n```", "loom.spinFast"},
		{"Weaving" + fence + "// v1\nweave({slack: 1})\n// v2\nweave({tension: 1})\n```", "weave.slack:option"},
		{"Weaving" + fence + "-weave(rug, 2)\n+weave(rug)\n dye(rug)\n```", "weave/2"},
		{"Combs" + fence + "# old\nfrom loom.a import Comb\n# new\nfrom loom.b import Comb\n```", "-loom.a.Comb>loom.b.Comb"},
		{"Turning" + fence + "-wheel.turn()\n+spindle.turn()\n```", "wheel"},
		{"The `slack` option is gone." + fence + "-weave({slack: 1})\n+weave({})\n```", "-weave.slack:option"},
		{"Now:" + fence + "loom.twist()\n```", ""},
		{"v1:" + fence + "loom.spin()\n```\n\nv2:" + fence + "loom.twist()\n```", "loom.spin"},
		{"Weaving" + fence + "loom.spin() // [!code --]\nloom.twist() // [!code ++]\n```", "loom.spin"},
		{"Dyes" + fence + "-Rug{Dyes: red}\n+Rug{Looks: loom.Dyes(red)}\n```", "Dyes:option"},
		{"Weaving" + fence + "-weave(rug, wet(), dry())\n+weave(rug, damp())\n```", "wet dry"},
		{"`weave()` now takes only a rug." + fence + "-weave(rug, 2)\n+weave(rug)\n```", "weave? weave/2"},
		{"`weave()` no longer waits." + fence + "// old\nweave() // waits\n// new\nweave()\n```", "weave?"},
	})
	check(t, model.Note{Kinds: model.KindsOf(model.Removal)}, []row{
		{"Pedals ## They are gone." + fence + "pedals:\n  count: 2\n```", "-pedals:option"},
	})
}

func TestFormsOfRemovals(t *testing.T) {
	check(t, model.Note{Kinds: model.KindsOf(model.Removal)}, []row{
		{"These are gone.\n\n```\n// until 2.0\nfunc Spin(n int) {\n}\nvar Slack = 1\n```", "-Spin -Slack"},
		{"Do not do this.\n\n```\nconst rug = weave()\nrug.beat()\n```", ""},
		{"Removed `spin, Frame::{beat, dye}`", "-spin -Frame.beat -Frame.dye"},
		{"Removed `Spool` winding from the frame.", "-Spool?"},
		{"Use `Yarn` instead of `Thread` when dyeing.", "-Thread?"},
		{"The `rugs` and `mats` submodules have been deleted.", "-rugs:module -mats:module"},
		{"Removed `require('loom').frame.beat()`.", "-loom.frame.beat"},
	})
}

func TestWhatIsRestored(t *testing.T) {
	for text, want := range map[string]string{
		"Restore the previously removed `Frame.beat()` and\n`spin()` methods.": "Frame.beat spin",
		"fix: bring back `spin`, which `twist` cannot replace":                 "spin",
		"Revert removal of `spin()`":                                           "spin",
		"Revert `spin()`":                                                      "",
		"Restore the speed of `spin()`":                                        "",
		"Restore `spin()` behaviour for wet yarn":                              "",
		"Remove `spin`, and restore `twist`":                                   "",
	} {
		if got := show(Restored(&model.Note{Text: markup.Plain(text), Markdown: text})); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestDifferencesOfAnAPI(t *testing.T) {
	check(t, model.Note{Kinds: model.KindsOf(model.Removal), Origin: model.FromAPI}, []row{
		{"`a.example/loom.Frame.Wind` (also `a.example/loom.Wide.Wind`): it was `Tie`.", "-Frame.Wind -Wide.Wind"},
		{"`a.example/loom/dye`: this package is removed.", "-loom.dye:module"},
	})
}

func TestEverySubjectHasAName(t *testing.T) {
	pieces := append(strings.Fields("` ``` ( ) { } [ ] < > , . : :: -> / * @ # = ' \" - -- | a B self to of and Remove"),
		" ", " ", "\n", "\n\n", "import ", "from ", "// old\n", "// new\n", "code_span_0", " option ")
	for word := range strings.FieldsSeq(`it is now no longer from with instead requires default export use rename add
		parameter context return such as methods support`) {
		pieces = append(pieces, " "+word+" ")
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, parts := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8), 30, 30).Draw(t, "texts") {
			text := strings.Join(parts, "")
			for _, s := range In(&model.Note{Title: text, Markdown: "Remove `" + text + "` " + text}) {
				if len(s.Path) == 0 {
					t.Fatalf("%q gives a subject with no name", text)
				}
			}
		}
	})
}
