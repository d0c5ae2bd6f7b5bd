package app

import "slices"

// Topic says what a notice is about. A notice replaces the one before it on its topic.
// One with no topic follows from what is shown, and cannot be dismissed.
type Topic string

const (
	aboutStorage  Topic = "storage"
	aboutSetAside Topic = "set aside"
	aboutMarks    Topic = "marks"
	aboutSource   Topic = "source"
	aboutReleases Topic = "releases"
	aboutLabels   Topic = "labels"
	aboutPackages Topic = "packages"
	aboutNews     Topic = "news"
	aboutRefresh  Topic = "refresh"
	aboutCrash    Topic = "crash"
	aboutFetch    Topic = "fetch"

	aboutSimilarSource   Topic = "similar source"
	aboutSimilarCheckout Topic = "similar checkout"
)

// Tone is how grave a notice is.
type Tone uint8

// The tones.
const (
	Info Tone = iota
	Warning
	Alarm
)

// Notice is something that the banner tells.
type Notice struct {
	Topic            Topic
	Tone             Tone
	Headline, Detail string
	// IsVerdict marks the answer that a screen leads with, which stands out.
	IsVerdict bool
	// All has every item of a notice whose Detail gives only the first.
	All     []string
	Actions []Action
	// Choices are offered in a menu, under ChoiceLabel.
	ChoiceLabel string
	Choices     []Action
}

// Action is something that a notice offers.
type Action struct {
	Label   string
	Primary bool
	Do      func()
}

// Notices gives the notices that stand, oldest first.
// A standalone screen is spared those on the open source's contents, and the others those on a checkout's.
func (a *App) Notices(standalone bool) []Notice {
	return slices.DeleteFunc(slices.Clone(a.notices), func(n Notice) bool {
		switch n.Topic {
		case aboutSource:
			return standalone && n.Tone != Alarm
		case aboutReleases, aboutLabels, aboutPackages, aboutSimilarSource:
			return standalone
		case aboutSimilarCheckout:
			return !standalone
		}
		return false
	})
}

// Notify shows a notice until it is dismissed or replaced.
func (a *App) Notify(n Notice) {
	a.forgetNotices(n.Topic)
	a.notices = append(a.notices, n)
	a.events.Redraw()
}

// Dismiss takes a topic's notice away.
func (a *App) Dismiss(about Topic) {
	a.forgetNotices(about)
	a.events.Redraw()
}

func (a *App) forgetNotices(topics ...Topic) {
	isForgotten := func(n Notice) bool { return slices.Contains(topics, n.Topic) }
	a.notices = slices.DeleteFunc(slices.Clone(a.notices), isForgotten)
}
