package impact_test

import (
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/impact"
)

func told(life *impact.Life) string {
	var events []string
	for _, event := range life.Events {
		events = append(events, strings.TrimSpace(event.Version+" "+event.Stage.String()+" "+event.Detail()))
	}
	return strings.Join(events, ", ")
}

func TestLivesFromNotes(t *testing.T) {
	for _, c := range []struct{ name, subject, notes, want string }{
		{"a whole life", "night shift", `
			4.0.0 Removed the ´NightShift´ feature gate.
			3.0.0 NightShift has graduated to GA.
			2.0.0 Night shift is now beta and on by default.
			1.0.0 Added rotas, behind the ´NightShift´ feature gate.`, "1.0.0 alpha, 2.0.0 beta on by default, 3.0.0 stable, 4.0.0 removed"},
		{"a slipped announcement", "--oar", `
			3.0.0 The ´--oar´ flag was removed.
			1.0.0 The ´--oar´ flag is deprecated and will be removed in v2.0.`, "1.0.0 deprecated, 2.0 removed announced, 3.0.0 removed"},
		{"the replacement", "--sail-size", "2.0.0 Removed ´--sail´; use ´--sail-size´ instead.", ""},
		{"what is replaced", "--sail", "2.0.0 Removed ´--sail´; use ´--sail-size´ instead.", "2.0.0 removed use --sail-size"},
		{"another sentence", "--mast", "2.0.0 Removed the ´--sail´ flag. The ´--mast´ flag takes metres.", ""},
		{"one value", "--rig", "2.0.0 Removed ´--rig=square´.", ""},
		{"one value in words", "--rig", "2.0.0 The ´--rig´ option set to ´Square´ is deprecated.", ""},
		{"a default", "--rig", "2.0.0 The default value of ´--rig´ has been removed.", ""},
		{"a label of a metric", "oars_lost_total", "2.0.0 Removed the side label from the ´oars_lost_total´ metric.", ""},
		{"a member of a type", "DeckChair", "2.0.0 Removed ´DeckChair::fold´.", ""},
		{"a list after the verb", "--keel-b", "2.0.0 The following flags are removed along with the keel --keel-a, --keel-b", "2.0.0 removed"},
		{"a flag with no dashes", "--hold.size", "2.0.0 Remove the ´hold.size´ and ´hold.age´ flags.", "2.0.0 removed"},
		{"a capital at the start", "oars_lost_total", "2.0.0 Oars_lost_total is removed.", "2.0.0 removed"},
		{"a rename with grace", "--old-name", "2.0.0 Renamed ´--old-name´ to ´--new-name´. The old name still works.", "2.0.0 deprecated use --new-name"},
		{"a revert", "--oar", "2.0.1 Restored the ´--oar´ flag.\n2.0.0 Removed the ´--oar´ flag.", ""},
		{"a name used anew", "--plan", "3.0.0 ´--plan´ now takes a folder.\n2.0.0 Removed the ´--plan´ flag.\n1.0.0 Deprecated ´--plan´.", ""},
		{"a list of flags with no marks", "--rope-coil-size", "2.0.0 The associated flags rope-coil-age and rope-coil-size are also removed.", "2.0.0 removed"},
		{"code marked in the release alone", "--rope-age", `
			2.0.0 The flags ´rope-age´ and ´rope-size´ are removed. (#7)
			2.0.0-rc.1 The flags rope-age and rope-size are removed. (#7)`, "2.0.0 removed"},
		{"a list after a remark", "--jib", "2.0.0 Deprecated the following flags, which do nothing: ´--oar´, ´--jib´", "2.0.0 deprecated"},
		{"flags of two commands", "--jib", "2.0.0 Removed the flags ´--oar´ for boat row and ´--jib´, ´--boom´ for boat sail.", "2.0.0 removed"},
		{"a second clause", "--jib", "2.0.0 Removed ´--oar´ from boat row and ´--jib´ is the default.", ""},
		{"a clause on the last name", "--oar", "2.0.0 ´--paddle´ works the same as the ´--oar´ flag, which has been deprecated.", "2.0.0 deprecated"},
		{"would be", "--oar", "1.0.0 The ´--oar´ flag is idle and would be removed in v2.0.", "1.0.0 deprecated, 2.0 removed announced"},
		{"a label with no colon", "--oar", "2.0.0 Boat-keeper deprecate ´--oar´ flag.", "2.0.0 deprecated"},
		{"is now", "oars_lost", "2.0.0 Some metrics have been renamed. ´oars_lost´ is now ´oars_lost_total´.", "2.0.0 removed use oars_lost_total"},
		{"is now, with no rename", "oar_side", "2.0.0 The default ´oar_side´ is now ´port_side´.", ""},
		{"a table under a removal", "oars_lost", "2.0.0 The following deprecated metrics are removed. Their heirs came in 1.0. ´oars_lost´ -> ´oars_lost_total´", "2.0.0 removed use oars_lost_total"},
		{"renamed back", "oars_lost_total", `
			1.0.1 Changed a metric's name: oars_lost -> oars_lost_total
			1.0.0 Deprecated metric names: oars_lost_total -> oars_lost`, ""},
		{"a leading underscore", "__meta_oar_side", "2.0.0 The ´__meta_oar_side´ label is deprecated.", "2.0.0 deprecated"},
		{"a function's parameters", "moor_boat", "2.0.0 Some ´moor_boat´ parameters are deprecated.", ""},
		{"the end of another word", "Deck", "2.0.0 SunDeck graduated to beta.\n1.0.0 Chairs bolted to a deck are now stable.", ""},
		{"any word", "ferry", "2.0.0 Ferry support has been removed.", "2.0.0 removed"},
		{"a part of a name", "ferry", "2.0.0 Removed ´ferry.example.com/deck´.", ""},
		{"a word in passing", "ferry", "2.0.0 Removed the ticket option from the ferry.", ""},
	} {
		t.Run(c.name, func(t *testing.T) { same(t, c.want, told(indexOf(t, "", c.notes).LifeOf(c.subject))) })
	}
}

func TestTheReferenceCountsWhateverIsLoaded(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	life := x.LifeOf("ephemeral containers")
	same(t, "1.16 alpha off by default, 1.23 beta on by default, 1.25 stable on by default, 1.27 removed", told(life))
	same(t, "Ephemeral containers", life.Events[1].Mentions[0].Spelling)
	same(t, "1.8 beta, 1.21 deprecated, 1.25 removed", told(x.LifeOf("batch/v1beta1 cronjob")))
	same(t, "policy/v1beta1 PodSecurityPolicy", x.LifeOf("PodSecurityPolicy").Name)
	same(t, "1.31 beta, 1.34 deprecated, 1.37 removed announced", told(x.LifeOf("networking.k8s.io/v1beta1 ServiceCIDR")))

	other := indexOf(t, "https://example.com/castle/castle", clusterNotes)
	same(t, "", told(other.LifeOf("batch/v1beta1 CronJob")))
	same(t, []string{"1.35", ""}, []string{impact.Reach(x.library), impact.Reach(other.library)})
}

func TestWhatIsASubject(t *testing.T) {
	x := indexOf(t, kubernetesAddress, clusterNotes)
	for text, want := range map[string]model.Subject{
		"--moat-pump=on":             {Name: "--moat-pump", Sort: model.SortFlag},
		"moat-pump":                  {Name: "--moat-pump", Sort: model.SortFlag},
		`"Ephemeral  containers"`:    {Name: "EphemeralContainers", Sort: model.SortGate},
		"apiserver_drawbridge_gauge": {Name: "apiserver_drawbridge_gauge", Sort: model.SortMetric},
		"batch/v1beta1":              {Name: "batch/v1beta1", Sort: model.SortAPI},
		"port":                       {}, "lawn": {}, "": {}, "--moat": {}, "CronJob": {},
	} {
		got, found := x.Subject(text)
		if got != want || found != (want != model.Subject{}) {
			t.Errorf("%q is %v, %v", text, got, found)
		}
	}
	gate := model.Subject{Name: "EphemeralContainers", Sort: model.SortGate}
	same(t, []model.Named{{Subject: gate, Spelling: "Ephemeral containers"}}, x.Named(x.library.Notes[len(x.library.Notes)-1]))
}
