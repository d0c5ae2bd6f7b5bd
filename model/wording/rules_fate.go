package wording

// sense is what a cue of fateRules says, if the other tables let it stand.
type sense struct {
	fate  Fate
	form  form
	proof proof
}

// form is how a cue stands in its sentence.
type form uint8

const (
	// acting has its object after it: "remove X".
	acting form = iota
	// participle may act, "removed X", or follow its subject, "X was removed".
	participle
	// state follows its subject: "X is no longer served".
	state
	// losing follows a program that has lost its object: "the agent no longer supports X".
	losing
)

// fateRules find the words for a removal, a new name or a deprecation. Each cue needs a word in stems.
var fateRules = newTable([]rule[sense]{
	{
		name: "due for removal",
		cue: []string{
			"scheduled|slated|targeted|planned|marked|due|considered|flagged|deprecated for removal",
			"pending removal", "subject to removal", "with removal in|planned|scheduled",
		},
		means:   sense{ToBeRemoved, state, anything},
		why:     "A removal is announced without a verb in the future.",
		must:    []string{"The logbook format is slated for removal."},
		mustNot: []string{"Berths marked for deletion are skipped."},
	},
	{
		name:    "remove",
		cue:     []string{"remove|removes|removing|drop|drops|dropping|retire|retires|discontinue", "removal of"},
		means:   sense{Removed, acting, named},
		why:     "The usual verbs. They are also said of code that nobody outside sees.",
		must:    []string{"Remove the --buoys flag", "Removal of `moor`"},
		mustNot: []string{"Remove the placeholder", "Add the 'remove' command"},
	},
	{
		name:    "removed",
		cue:     []string{"removed|dropped|retired|discontinued"},
		means:   sense{Removed, participle, named},
		why:     "The same verbs, in the past or the passive.",
		must:    []string{"Removed the tide_seconds metric.", "The --buoys flag has been dropped."},
		mustNot: []string{"Removed the pennant"},
	},
	{
		name:    "delete",
		cue:     []string{"delete|deletes", "get|gets|got rid of"},
		means:   sense{Removed, acting, called},
		why:     "Programs delete named things as they run, so a name is not enough.",
		must:    []string{"Got rid of the --buoys option"},
		mustNot: []string{"Delete tide.tmp"},
	},
	{
		name:    "deleted",
		cue:     []string{"deleted|eliminated"},
		means:   sense{Removed, participle, called},
		why:     "As with \"delete\", in the past or the passive.",
		must:    []string{"The moor command has been deleted."},
		mustNot: []string{"tide.tmp has been deleted."},
	},
	{
		name:    "stop supporting",
		cue:     []string{"stop|stops|stopped supporting|serving|publishing|shipping|building", "end|ends|ended support for"},
		means:   sense{Removed, acting, notInner},
		why:     "What a project stops offering is gone.",
		must:    []string{"Stop shipping rafts"},
		mustNot: []string{"Stop publishing warnings"},
	},
	{
		name: "no longer supported",
		cue: []string{
			"no longer be? a|an|officially? supported|served|maintained",
			"not supported anymore", "not supported any more|longer", "not supported .. as of", "now unsupported",
		},
		means:   sense{Removed, state, anything},
		why:     "Only what users rely on is ever supported.",
		must:    []string{"Rafts are no longer supported."},
		mustNot: []string{"Rafts are not supported."},
	},
	{
		name:    "no longer available",
		cue:     []string{"no longer be? available"},
		means:   sense{Removed, state, notInner},
		why:     "It is said of features, but also of what a program works on.",
		must:    []string{"Night mooring is no longer available."},
		mustNot: []string{"The file is no longer available."},
	},
	{
		name: "no longer works",
		cue: []string{
			"no longer be? accepted|recognized|recognised|honored|honoured|respected",
			"no longer be? provided|published|shipped|released|exported|reexported|re-exported",
			"no longer exist|exists|work|works", "no longer has|have any|an? effect",
			"gone", "go|going away", "made private|internal", "marked as? private",
		},
		means:   sense{Removed, state, named},
		why:     "A named thing that does nothing, or cannot be reached, is as good as gone.",
		must:    []string{"The --buoys flag is gone.", "Harbour.Berths has been made private.", "Tug.sail is marked private."},
		mustNot: []string{"The fog is gone."},
	},
	{
		name: "no longer allowed",
		cue: []string{
			"no longer be? allowed|permitted|valid|possible|present|functional",
			"no longer be? exposed|built|included|installed|distributed|bundled|emitted|reported|added",
			"can no longer be specified|used|set|configured|enabled|imported",
		},
		means:   sense{Removed, state, called},
		why:     "It is a removal where it is said of a flag or the like, and else a change of behaviour.",
		must:    []string{"The TideTables gate can no longer be specified."},
		mustNot: []string{"Ships are no longer allowed to drift."},
	},
	{
		name: "no longer supports",
		cue: []string{
			"no longer officially? support|supports", "no longer has|have support for", "now only support|supports",
		},
		means:   sense{Removed, losing, anything},
		why:     "As with \"no longer supported\", but the program is the subject.",
		must:    []string{"The pilot no longer supports rafts."},
		mustNot: []string{"The pilot no longer stalls."},
	},
	{
		name: "no longer accepts",
		cue: []string{
			"no longer accept|accepts|recognize|recognizes|honor|honors|honour|honours|respect|respects",
			"no longer serve|serves|provide|provides|expose|exposes|export|exports|offer|offers",
			"no longer ship|ships|publish|publishes|include|includes|bundle|bundles", "no longer have the",
		},
		means:   sense{Removed, losing, called},
		why:     "It is a removal where the object is a flag or the like, and else a fix.",
		must:    []string{"The pilot no longer accepts the --depth option."},
		mustNot: []string{"The pilot no longer accepts negative depths."},
	},
	{
		name:    "rename",
		cue:     []string{"rename|renames|renaming"},
		means:   sense{Renamed, acting, named},
		why:     "The old name is gone.",
		must:    []string{"Rename the max_draught option to depth"},
		mustNot: []string{"Rename a few things"},
	},
	{
		name:    "renamed",
		cue:     []string{"renamed"},
		means:   sense{Renamed, participle, named},
		why:     "As with \"rename\", in the past or the passive.",
		must:    []string{"Harbour.moor() was renamed to Harbour.dock()."},
		mustNot: []string{"Follow renamed files"},
	},
	{
		name: "replaced by",
		cue: []string{
			"replaced by|with", "now called|named",
			"had their name|names updated|changed", "names have been changed",
		},
		means: sense{Renamed, state, named},
		why:   "Users must change to the new name, as after a rename.",
		must: []string{
			"tide_mean is now called tide_average.", "The --buoys flag is replaced by --beacons.",
			"Two metrics had their names changed.",
		},
		mustNot: []string{"Tabs are replaced by blanks."},
	},
	{
		name:    "replace a flag",
		cue:     []string{"replace|replaces|replaced"},
		when:    replacesWhatUsersType,
		means:   sense{Renamed, acting, anything},
		why:     "Code is replaced all the time, so this takes a name and a word for what users type or watch.",
		must:    []string{"Replaced tide_mean with the tide_average metric."},
		mustNot: []string{"Replaced the ropeHelper function with knots.Tie", "Replace the flag with a dial"},
	},
	{
		name: "deprecate",
		cue: []string{
			"deprecate|deprecates|deprecating|soft-deprecate|doc-deprecate|runtime-deprecate", "deprecation of",
			"runtime|doc-only|docs-only|soft|hard|start|started deprecate|deprecating",
			"start|starts|started the? deprecation of|for",
		},
		means:   sense{Deprecated, acting, anything},
		why:     "Only what users rely on is ever deprecated.",
		must:    []string{"Deprecate night mooring", "fs: runtime deprecate fog horns"},
		mustNot: []string{"Explain how to deprecate a berth"},
	},
	{
		name: "add a deprecation warning",
		cue: []string{
			"add|adds|added|emit|emits|issue|print|prints|show|raise a? deprecation " +
				"warning|warnings|notice|notices|message for|to|on|when|if|about|in",
			"add|adds|added a? deprecation for",
		},
		means:   sense{Deprecated, acting, anything},
		why:     "A new warning is how many projects deprecate.",
		must:    []string{"Emit a deprecation warning when moor is called", "Add a deprecation for moor"},
		mustNot: []string{"Silence a deprecation warning in the winch"},
	},
	{
		name:    "deprecated",
		cue:     []string{"deprecated|soft-deprecated|obsoleted"},
		means:   sense{Deprecated, participle, anything},
		why:     "As with \"deprecate\", in the past or the passive.",
		must:    []string{"Night mooring is deprecated."},
		mustNot: []string{"Hide deprecated flags"},
	},
	{
		name:    "obsolete",
		cue:     []string{"obsolete", "superseded by", "no longer recommended", "phased out"},
		means:   sense{Deprecated, state, named},
		why:     "It deprecates a named thing in other words.",
		must:    []string{"The --buoys flag is obsolete.", "Obsolete Tug.Sail", "Mark Tug.Sail as obsolete"},
		mustNot: []string{"Old readings are superseded by new ones."},
	},
})

func replacesWhatUsersType(c clause) bool {
	old := c.object(c.cue.to)
	if !c.has(old, name) || !c.word(old.to).isAny("with", "by") {
		return false
	}
	both := span{old.from, c.object(old.to + 1).to}
	return c.hasWord(both, "flag", "flags", "option", "options", "metric", "metrics", "label", "labels",
		"annotation", "annotations", "setting", "settings", "gate", "command", "parameter", "parameters")
}
