package view

import (
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
)

// Project is an opened source.
type Project struct {
	Source  source.Source
	Library *model.Library
	Index   *search.Index
	// Downloaded is zero for local files.
	Downloaded time.Time
}

// NewProject builds a library's trees, which is too slow for the UI thread. Its text is indexed by Index.Prepare.
func NewProject(from source.Source, loaded *source.Loaded) *Project {
	index := search.NewIndex(loaded.Library)
	index.Tree(search.ByVersion)
	return &Project{from, loaded.Library, index, loaded.Downloaded}
}

// NoProject stands in until a source is open.
func NoProject() *Project { return NewProject(nil, &source.Loaded{Library: model.NewLibrary(nil)}) }

// View is a state with all that follows from it. Its methods give new views.
type View struct {
	*Project
	State
	Watch []string

	// Notes has the note that stands for each row's change.
	Notes []*model.Note
	// Result has the counts for the trees.
	Result *search.Result
	// Marked is the query whose words are marked in the text.
	Marked    search.Query
	Selection Selection
	Upgrade   Upgrade
}

// New works out a view, with nothing selected.
func New(project *Project, state State, watch []string) View {
	return View{Project: project, Watch: watch}.With(state)
}

// With gives the view of another state. The change under the cursor stays selected if it is still listed.
func (v View) With(state State) View {
	current := v.Current()
	state.Browse.Ticks, state.InPlan.Ticks = v.known(state.Browse.Ticks), v.known(state.InPlan.Ticks)
	v.State, v.Selection = state, Selection{}
	filter := search.Filter{Query: search.Parse(v.Filter().Text), Ticks: v.Filter().Ticks}
	if v.Marked = filter.Query; v.Upgrading {
		v.listPlan(filter)
	} else {
		v.Result = v.Index.Search(filter)
		v.Notes = v.Result.Notes
	}
	if current != nil {
		v.Selection = selectionOf(slices.IndexFunc(v.Notes, func(note *model.Note) bool { return note.Change == current.Change }))
	}
	return v
}

// known drops ticks on nodes that the project lacks, as they would filter unseen.
func (v View) known(ticks search.Ticks) search.Ticks {
	return slices.DeleteFunc(slices.Clone(ticks), func(id search.NodeID) bool { return v.Index.Node(id) == nil })
}

// Watching gives the view with another watch list.
func (v View) Watching(words []string) View {
	v.Watch, v.Upgrade = words, Upgrade{}
	return v.With(v.State)
}

// Reloaded gives the same view of the project's files as they are now, with the same rows selected.
func (v View) Reloaded(project *Project) View {
	fresh := New(project, v.State, v.Watch)
	twins := newTwins(fresh.Notes)
	if current := v.Current(); current != nil {
		fresh.Selection = selectionOf(twins.nearest(current))
	}
	if fresh.Current() != nil {
		for _, note := range v.Selected() {
			if row, found := twins.same[keyOf(note)]; found {
				fresh.Selection.rows[row] = true
			}
		}
	}
	return fresh
}

// Current gives the note under the cursor, or nil.
func (v View) Current() *model.Note {
	if row, ok := v.Selection.Cursor(); ok {
		return v.Notes[row]
	}
	return nil
}

// Selected gives the selected rows' notes in list order.
func (v View) Selected() []*model.Note {
	var notes []*model.Note
	for _, row := range v.Selection.sorted() {
		notes = append(notes, v.Notes[row])
	}
	return notes
}

// Title names the results, for an export.
func (v View) Title() string {
	title := v.Source.Name()
	if plan := v.Upgrade.Plan; v.Upgrading && plan != nil {
		title += ", " + plan.From.Label() + " to " + plan.To.Label() + ", " + strings.ToLower(v.Upgrade.Part.Label())
	}
	return strings.TrimSuffix(title+": "+v.Filter().Query().String(), ": ")
}
