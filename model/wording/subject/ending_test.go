package subject

import (
	"testing"

	"changelens/model"
)

func TestANameIsGoneInAnyWords(t *testing.T) {
	check(t, breaking, []row{
		{"Deprecation - `rug.spin` has been dropped as it is slow.", "-rug.spin"},
		{"The fields `rows` and `width` of `Frame` are now private.", "-Frame.rows:option -Frame.width:option"},
		{"`wet`, `dry` are combined to `yarn`.", "-wet -dry"},
		{"It is much the same, but helpers like `spin` don't exist anymore.", "-spin"},
		{"The parser and the `tools` module are removed.", "-tools:module"},
		{"`Spin` was a poor name. It is now `Twist`.", "-Spin"},
		{"`soak` is now known as `hold`.", "-soak"},
		{"For symmetry, `spin` is now `twist` and `dye` is now `tint`.", "-spin -dye"},
		{"`spin` must now be imported from `loom/tools`.", "-spin>loom.tools.spin"},
		{"`Frame` no longer has a `wind` method.", "-Frame.wind"},
		{"`twist` (formerly `spin`)", "-spin"},
		{"`spin` is no longer part of the public API.", "-spin"},
		{"`spin` has been withdrawn.", "-spin"},
		{"`twist` has been added.", ""},
		{"`KnotError` is no longer converted to `Tangle`.", "KnotError?"},
	})
}

func TestWhatFollowsAnEndingGoes(t *testing.T) {
	check(t, breaking, []row{
		{"Stop exporting `spin` and `Frame`.", "-spin -Frame"},
		{"You can no longer call `spin()`; use `twist()`.", "-spin"},
		{"Removed the old, unsafe and rarely used `spin` function.", "-spin"},
		{"Removed some helpers, including `spin` and `twist`.", "-spin -twist"},
		{"Remove `spin` (use `twist`), `dye` (use `tint`) and `wind`.", "-spin -dye -wind"},
		{"Removed `spin` in favor of `twist` and `dye` in favor of `tint`.", "-spin -dye"},
		{"Remove `spin` from `Frame` and `dye` from `Spool`.", "-Frame.spin -Spool.dye"},
		{"Remove `loom.spin` `loom.dye` and `loom.wind`.", "-loom.spin -loom.dye -loom.wind"},
		{"Replace all usages of `spin` with `twist`.", "-spin"},
		{"Switch from `spin` to `twist`.", "-spin"},
		{"Rename the method of `Frame` from `spin` to `twist`.", "-Frame.spin"},
		{"Users of `spin` should migrate to `twist`.", "-spin"},
		{"Remove the `spin` fallback.", "spin?"},
		{"Remove the default from `spin`.", "spin?"},
		{"Move `Frame` initialization to `weave()`.", "Frame>weave.Frame?"},
		{"Remove silk support in `weave`.", "weave?"},
		{"Drop string arguments to `weave()`.", "weave?"},
		{"Move `spin` to a helper, and `dye` keeps its place.", "-spin"},
		{"Removed some `Frame` constants.", "Frame?"},
		{"These `Frame` methods are removed:\n\n- `wind`", "-Frame.wind"},
		{"Drop `rows` that are empty.", "-rows?"},
		{"Removed `spin`; `twist` now does both.", "-spin twist"},
		{"Since `twist` does it all, `spin` has been removed.", "twist? -spin"},
		{"Rather than calling `spin()`, take `twist()`.", "-spin"},
		{"`spin` needs to be changed to `twist`.", "-spin"},
		{"`Weave` is now a method on `Loom`.", "-Weave"},
		{"`Weave(rug)` is now `Weave(ctx, rug)`.", "-Weave/1"},
		{"New variant `Error::Knot`.", ""},
		{"Upgrade `yarn` to 2.0", "yarn?"},
		{"Remove the old `Frame` signature.", "Frame?"},
		{"Split `Frame` into `Frame` and `Spool`.", "-Frame?"},
		{"`Frame` is split into `Warp` and `Weft`. `Frame` itself still holds them.", "-Frame?"},
		{"`Frame` is split into smaller types:\n\n- `Warp`", "-Frame"},
		{"Rename `spin` to `twist`. The old name is kept as a deprecated alias.", "~spin"},
	})
}

func TestNamesInPlainWords(t *testing.T) {
	check(t, breaking, []row{
		{"Rename spin to twist", "-spin"},
		{"drop soak", "-soak"},
		{"Removed the weave and dye methods", "-weave -dye"},
		{"Remove weave/dye methods", "-weave -dye"},
		{"Removed old code.", ""},
		{"Remove the BigLoom 2 extension", "BigLoom?"},
		{"Drop support for old spare parts", ""},
		{"wet-yarn renamed to damp-yarn", "-wet-yarn"},
		{"spin -> twist", "spin"},
		{"Replace the features (wet, dry) with one.", "-wet:feature -dry:feature"},
		{"The Jacquard integration has been removed.", "-jacquard:module"},
		{"Drop support for Jacquard 2", ""},
	})
}

func TestWaysToImport(t *testing.T) {
	check(t, breaking, []row{
		{"Remove the default export.", "-default export"},
		{"Switch to named exports.", "-default export"},
		{"Add a default export.", ""},
		{"This package is now pure ESM.", "-require()"},
		{"Drop the CommonJS build.", "-require()"},
		{"Convert to ES modules, with a CommonJS build beside them.", ""},
		{"Deep imports are deprecated.", "~deep imports"},
		{"Deep imports, which were deprecated in 2.0, are no longer supported.", "-deep imports"},
		{"The module path is now `example.org/loom/v3`.", "-import path>example.org.loom.v3"},
		{"Update your imports from v1 to v2.", "-import path>v2"},
	})
}

func TestAHeadingMayOnlySayWhereAChangeIs(t *testing.T) {
	check(t, model.Note{Kinds: model.KindsOf(model.Removal)}, []row{
		{"`RowEvent` ## `nanos` has been removed.", "-RowEvent? -nanos"},
		{"`RowEvent` ## Nobody listened to it.", "-RowEvent"},
		{"wet (use damp)", "-wet"},
	})
}

func TestMoreFormsOfExamples(t *testing.T) {
	const fence = "\n\n```\n"
	check(t, breaking, []row{
		{"`loom.trim` ## Removed. Take scissors.", "-loom.trim"},
		{"`loom.trim` ## This function has been made private.", "loom.trim -loom.trim"},
		{"Beams ## **Before:** `loom.beamOn()`\n\n**After:** `loom.beam(true)`", "loom.beamOn"},
		{"Combs" + fence + "loom.makeComb(3) // before\nloom.comb(3) // after\n```", "loom.makeComb"},
		{"Times" + fence + "// 1.x\nweave({wait: 1})\n```" + fence + "// 2.x\nweave({hold: 1})\n```", "weave.wait:option"},
		{"Cones" + fence + "coneSize -> size\n```", "-coneSize"},
		{"Texts" + fence + "Cone(3) -> \"C3\"\n```", ""},
		{"Warps" + fence + "-w = warp(yarn)\n+w = await warp(yarn)\n```", "warp"},
		{"Wefts" + fence + "-weft(yarn, 1)\n+weft(yarn, [1])\n```", "weft?"},
	})
	check(t, model.Note{Kinds: model.KindsOf(model.Removal)}, []row{
		{"These are gone." + fence + "loom.spin()\nloom.dye()\n```", "-loom.spin -loom.dye"},
	})
}

func TestAspects(t *testing.T) {
	for text, want := range map[string]Aspect{
		"`weave()` now sorts the rows.":                          Behaviour,
		"`weave()` now sorts, because it takes a list.":          Behaviour,
		"Swap the arguments of `weave()`.":                       Signature,
		"Add a context to `Loom.Weave`.":                         Signature,
		"A `rows` parameter was added to `weave()`.":             Signature,
		"Take a slice in `Frame::new`.":                          Signature,
		"`Frame.Rows` is changed from `int` to `float64`.":       Signature,
		"Remove the error return value from `Frame.Close()`.":    Result,
		"Return a `Result` from `Frame::open`.":                  Result,
		"`weave()` now returns a promise.":                       Waiting,
		"`weave()` no longer accepts options.":                   Arguments,
		"`Frame` is now an interface.":                           Nature,
		"The `Weaver` interface has a new method.":               Contract,
		"`Frame` has changed from an interface to a struct.":     Nature,
		"`Frame` gained a lifetime.":                             Nature,
		"`Weave` now takes a `Rug` and a required count.":        Signature,
		"`weave()` takes a map instead of optional flags.":       Signature,
		"`Frame::rows`s return type changed.":                    Result,
		"The API of `Frame.Wind` has changed to return a `Rug`.": Result,
	} {
		found := In(&model.Note{Kinds: breaking.Kinds, Markdown: text})
		if len(found) != 1 || found[0].Guess || found[0].Aspect != want {
			t.Errorf("%s\n got %+v\nwant aspect %d", text, found, want)
		}
	}
}

func TestAPhraseTakesItsFateFromItsHeading(t *testing.T) {
	check(t, model.Note{Kinds: model.KindsOf(model.Removal)}, []row{
		{"Top-level function `spin`", "-spin"},
		{"Weaving options `wet` and `dry`", "-wet:option -dry:option"},
		{"The function `spin` now sorts rows", "spin"},
	})
}

func TestANameStaysWhenOnlyAPartOfItGoes(t *testing.T) {
	check(t, breaking, []row{
		{"`Frame`: drop unused settings", "Frame?"},
		{"`Frame`: dropped in favor of `Loom`", "-Frame"},
		{"⚠️ `Frame`: remove the `wet` option", "-Frame.wet:option"},
		{"`Frame` has dropped support for silk.", "Frame?"},
		{"Remove `Clone` support for `Frame`.", "Clone?"},
		{"`Frame.rows` list form removed", "Frame.rows?"},
		{"The `weave!` macro's short forms are removed.", "weave?"},
		{"Chaining is removed from the following:\n\n- `Frame`\n- `Spool`", "Frame? Spool?"},
	})
}

func TestWhatStillWorksIsNotGone(t *testing.T) {
	check(t, breaking, []row{
		{"`spin` is deprecated and replaced by `twist`.", "~spin"},
		{"`spin` is renamed to `twist`. The old name continues as an alias.", "~spin"},
		{"`weave()` takes more arguments. Direct calls still compile.", "weave?"},
		{"Allow `weave()` to return a promise.", "weave?"},
	})
}

func TestALaterSentenceMayGiveThePair(t *testing.T) {
	check(t, breaking, []row{
		{"It is clearer. You need to change every use of `spin_up` to `twist_up`.", "-spin_up"},
		{"It is clearer. This renames `WetRows` fields to `DampRows`.", "-WetRows:option"},
		{"API Changes ## The arguments for `weave` have been reversed.", "weave"},
	})
}

func TestOwnersAndLists(t *testing.T) {
	check(t, breaking, []row{
		{"**frames_dir:** Removed `Frame::wind`", "-Frame.wind"},
		{"Removed `q.drain` from `queue`.", "-queue.drain"},
		{"Remove `spin()`, `dye()` , `wind()`", "-spin -dye -wind"},
		{"The weaver's `wet` option is removed.", "-wet:option"},
		{"The option `wet` (string) has been replaced by `damp`.", "-wet:option"},
	})
}

func TestPastedDifferencesOfAGoAPI(t *testing.T) {
	check(t, breaking, []row{
		{"(*Loom).Spin: removed", "-Loom.Spin"},
		{"NewLoom: removed", "-NewLoom"},
		{"Loom.Spin: changed from func() to func(int)", "Loom.Spin"},
		{"(*Loom).Spin: changed from func(*Thread) to func(*Thread, *Wheel)", "Loom.Spin"},
		{"(*Loom).Spin: changed from func() error to func(...Option) error", "Loom.Spin?"},
	})
}

func TestWhatOnlyStandsBesideAnEndingStays(t *testing.T) {
	check(t, breaking, []row{
		{"The `Loom` constructor is now private.", "Loom"},
		{"The options that the `Loom` constructor took are no longer accepted.", "Loom?"},
		{"The `Weave` method remains as it is (only `loom.Shuttle` has been removed).", "-loom.Shuttle"},
		{"`loom::fast::Wheel` was moved to `extra::FastWheel`. The simpler `loom::Wheel` remains.", "-loom.fast.Wheel>loom.Wheel"},
	})
}

func TestEndingsThatAreToldInPassing(t *testing.T) {
	check(t, breaking, []row{
		{"Importing from `loom/extras` was deprecated. It is now gone.", "-loom.extras:module"},
		{"The types were named `loom.Reader` and `loom.Writer`.", "-loom.Reader -loom.Writer"},
		{`The "silk" opt-in feature was removed.`, "-silk:feature"},
		{"The bundled twine package has been removed.", "-twine:module"},
	})
}

func TestOneWayToCallAFunctionIsAGuess(t *testing.T) {
	check(t, breaking, []row{
		{"`loom.route('*', ...)` becomes `loom.route('(.*)', ...)`", "-loom.route?"},
		{"The signature of `Loom::new(&Frame)` was changed to `Loom::new(&Stand)`.", "Loom.new"},
	})
}

func TestANameThatIsKeptForNowIsOnlyDeprecated(t *testing.T) {
	check(t, breaking, []row{
		{"`spin` is renamed to `twist`. The old name is deprecated.", "~spin"},
		{"`spin` is replaced by `twist` and is now deprecated.", "~spin"},
		{"Names such as `spinUp` are replaced with lower-case ones. Synonyms have been added for them.", "~spinUp"},
		{"`spin` is renamed to `twist`. The old name is deprecated, and will be removed.", "~spin"},
		{"`spin` is renamed to `twist`. An alias for `dye` is added.", "-spin"},
		{"`spin` is renamed to `twist`. No alias is provided.", "-spin"},
		{"Renamed `spin` to `twist`, and removed the aliases that were added before.", "-spin"},
		{"`spin` is renamed to `twist`. The old name is deprecated in 2.x and removed in 3.0.", "-spin"},
		{"`spin` is renamed to `twist`. `dye` is deprecated.", "-spin ~dye"},
		{"`spin` is renamed to `twist`. The old name was deprecated in 1.2.", "-spin"},
	})
}

func TestOnlyWhatEndsIsRemoved(t *testing.T) {
	check(t, breaking, []row{
		{"`twist` replaces `spin`, `tint` replaces `dye`, and `wind` replaces `reel`.", "-spin -dye -reel"},
		{"`Frame` no longer has the `Base` superclass, which is removed.", "-Base"},
		{"These are removed:\n- `spin`, as the loom will start itself", "-spin"},
		{"Removed `spin` on Windows", "-spin?"},
		{"Removed calling `spin` without arguments", "-spin?"},
		{"It is changed to consider rows as `Weft` rather than `Warp`.", ""},
		{"Old forms of `weave` are removed, such as `weave([rows])`.", "weave?"},
		{"Some fields of `Frame` are removed:\n\n| Gone | Use |\n|-|-|\n| `rows` | `weft` |", "-Frame.rows"},
	})
	deprecation := model.Note{Kinds: model.KindsOf(model.Deprecation)}
	check(t, deprecation, []row{{"`weave` takes a name. Giving one name twice is deprecated.", "weave"}})
}

func TestAnArgumentThatLosesItsDefaultIsRequired(t *testing.T) {
	check(t, breaking, []row{
		{"Removed the default `rows` argument to `weave()`. You must give one.", "weave.rows:omitted"},
		{"Removed the default `rows` argument of `weave()`; give it to each row.", "-weave.rows:parameter"},
		{"Require explicit rows in `weave()` by default", "weave.rows:omitted"},
	})
}

func TestExamplesWithNoNewCodeTakeNothingAway(t *testing.T) {
	check(t, breaking, []row{
		{"Old code:\n```\nweave(a).tie_off()\n```\nnow gives:\n```\nTypeError: it is tied\n```", ""},
		{"It did:\n```\nweave(a)\n```\nFor wool:\n```\nweave(a, wet=True)\n```\nFor silk, now:\n```\nspin(a)\n```", ""},
	})
}

func TestAWordThatOnlySaysWhereIsAGuess(t *testing.T) {
	check(t, breaking, []row{{"Removed a Frame function ## `Frame.beat` was removed.", "-Frame? -Frame.beat"}})
}

func TestOneItemsRemovalIsNotItsSiblings(t *testing.T) {
	note := model.Note{Kinds: model.KindsOf(model.Removal), Inferred: model.KindsOf(model.Removal)}
	note.Text = "Better charts:\nWeft rows get a label\nRemoved spin"
	check(t, note, []row{{"Better charts:\n- `Weft` rows get a label\n- Removed `spin`", "Weft? -spin"}})
}

func TestAMoveToAnotherTypeKeepsTheName(t *testing.T) {
	check(t, breaking, []row{
		{"`Frame.Width` moved to float32", "Frame.Width"},
		{"`Frame.Width` moved to `Rug.Width`", "-Frame.Width>Rug.Width"},
	})
}

func TestTheNewNameMayComeFirst(t *testing.T) {
	check(t, breaking, []row{
		{"`twist` is the new name of `spin`.", "-spin"},
		{"`twist`, formerly known as `spin`, is faster.", "-spin"},
		{"`twist` takes the place of `spin`.", "-spin"},
		{"Use `twist` where you used `spin`.", "-spin"},
		{"You need to supply `warp` instead of `rows`.", "-rows"},
		{"Swap `spin` for `twist`.", "-spin"},
		{"The default is now `wet`, formerly `dry`.", ""},
	})
}

func TestAFailureOfEachUseIsNoGuess(t *testing.T) {
	check(t, breaking, []row{
		{"Passing `wet` to `weave()` now raises an error.", "weave.wet:option"},
		{"`spin()` now always raises an error.", "spin"},
		{"Passing a `Frame` to `weave()` now raises an error.", "weave.Frame:option?"},
		{"Made `rows` mandatory in `weave()`.", "weave.rows:omitted"},
	})
}
