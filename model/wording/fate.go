package wording

// form is how a phrase of fate stands in its sentence.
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

// proof is how sure it must be that users rely on the thing.
type proof uint8

const (
	// anything will do, for nothing else is ever deprecated.
	anything proof = iota
	// notInner rules out only what is plainly no loss.
	notInner
	// named wants a name or a word such as "flag".
	named
	// called wants a word such as "flag", for programs also delete and replace named things as they run.
	called
	// wornOut wants the word "deprecated", for much is turned off that is not lost.
	wornOut
	// numbered wants a version, for "no longer works on Linux" tells of a fault.
	numbered
	// outward wants a name, and a word for what users type or watch, for code is replaced all the time.
	outward
)

type sense struct {
	fate  Fate
	form  form
	proof proof
}

var fatePhrases = newPhrasebook([]phraseRow[sense]{
	{sense{ToBeRemoved, state, anything}, []string{
		"scheduled|slated|targeted|planned|marked|due|considered|flagged for removal", "pending removal", "subject to removal",
		"scheduled|slated|planned for deletion in", "with removal in|planned|scheduled",
	}},
	{sense{ToBeRemoved, acting, anything}, []string{"postpone|postponed|delay|delayed|defer|deferred|schedule|announce|announced the? removal of"}},
	{sense{Removed, acting, named}, []string{
		"remove|removes|removing|drop|drops|dropping|retire|retires|discontinue|discontinues", "removal of",
	}},
	{sense{Removed, participle, named}, []string{"removed|dropped|retired|discontinued"}},
	{sense{Removed, acting, called}, []string{"delete|deletes", "get|gets|got rid of"}},
	{sense{Removed, participle, called}, []string{"deleted|eliminated"}},
	{sense{Removed, acting, notInner}, []string{
		"stop|stops|stopped supporting|serving|publishing|shipping|building", "end|ends|ended support for", "end of support for",
	}},
	{sense{Removed, state, anything}, []string{
		"no longer be? a|an|officially? supported|served|maintained", "not supported anymore", "not supported any more|longer", "now unsupported",
		"not supported .. as of", "not supported .. starting|anymore",
	}},
	{sense{Removed, state, notInner}, []string{"no longer be? available"}},
	{sense{Removed, losing, numbered}, []string{"no longer work|works|run|runs|build|builds with|on"}},
	{sense{Removed, state, named}, []string{
		"no longer be? accepted|recognized|recognised|honored|honoured|respected|provided|published|shipped|released|exported",
		"no longer exist|exists|work|works", "no longer has|have any|an? effect", "gone", "go|going away",
	}},
	{sense{Removed, state, called}, []string{
		"no longer be? exposed|built|included|allowed|permitted|valid|possible|present|installed|distributed|bundled|emitted|reported|functional|added",
		"can no longer be specified|used|set|configured|enabled|imported",
	}},
	{sense{Removed, state, named}, []string{"made|marked as? private", "unexported"}},
	{sense{Removed, state, wornOut}, []string{"turned off", "now hidden|ignored|rejected|inert", "now a? no-op|noop", "now has|have no effect"}},
	{sense{Removed, losing, anything}, []string{"no longer officially? support|supports", "no more support for", "no longer has|have support for"}},
	{sense{Removed, losing, called}, []string{
		"no longer accept|accepts|serve|serves|provide|provides|expose|exposes|export|exports|ship|ships|publish|publishes|include|includes",
		"no longer recognize|recognizes|honor|honors|honour|honours|respect|respects|offer|offers|bundle|bundles", "no longer have the",
	}},
	{sense{Renamed, acting, named}, []string{"rename|renames|renaming"}},
	{sense{Renamed, participle, named}, []string{"renamed"}},
	{sense{Renamed, state, named}, []string{"replaced by|with", "now called|named"}},
	{sense{Renamed, acting, outward}, []string{"replace|replaces|replaced"}},
	{sense{Renamed, state, called}, []string{"their|its name|names updated|changed", "name has been changed", "names have been changed"}},
	{sense{Deprecated, acting, anything}, []string{
		"deprecate|deprecates|deprecating|soft-deprecate|doc-deprecate|runtime-deprecate", "deprecation of",
		"runtime|doc-only|docs-only|soft|hard|started|start deprecate|deprecating", "start|starts|started|begin|began the? deprecation of|for",
		"add|adds|added|emit|emits|issue|print|prints|show|raise a? deprecation warning|warnings|notice|notices|message for|to|on|when|if|about|in",
	}},
	{sense{Deprecated, participle, anything}, []string{"deprecated|soft-deprecated|obsoleted"}},
	{sense{Deprecated, state, named}, []string{"no longer recommended", "obsolete", "superseded by", "phased out", "sunset|sunsetted"}},
})
