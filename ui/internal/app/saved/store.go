package saved

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"changelens/model/source"
)

// Options say whom a store tells of what happens on disk. Each may be nil.
// They are called from the store's goroutine, or within Flush and Close, and must not wait for a caller of those.
type Options struct {
	// Trouble is given the cause when changes stop being written, and nil once they all have been.
	Trouble func(error)
	// SetAside is told of a file that could not be used, and is now kept under another name.
	SetAside func(*UnusableError)
	// Changed says that another window's changes have been taken in.
	Changed func()

	pace pace
}

type pace struct {
	// gather makes one write of a burst of typing or resizing. Marks wait a tenth as long.
	gather time.Duration
	retry  time.Duration
	lock   time.Duration
}

// Store holds the settings and the open reviews. A change shows at once, and is written in the background;
// if that fails it is kept and tried again.
// Any goroutine may use a store, and only the methods that say so wait for the disk.
type Store struct {
	folder   string
	options  Options
	settings *document[Settings]

	mutex     sync.Mutex
	reviews   map[string]*document[review]
	documents []syncer
	// due is when the timer will fire, or zero.
	due    time.Time
	timer  *time.Timer
	closed bool

	// syncing is held during a round of writes.
	syncing    sync.Mutex
	stop, done chan struct{}
}

type syncer interface {
	sync(patience time.Duration) outcome
	expire()
}

// Open reads the settings in a folder, such as Folder gives. The store must be closed.
func Open(folder string, options Options) *Store {
	options.pace = cmp.Or(options.pace, pace{gather: time.Second, retry: 2 * time.Second, lock: 3 * time.Second})
	s := &Store{
		folder:  folder,
		options: options,
		reviews: map[string]*document[review]{},
		timer:   time.NewTimer(time.Hour),
		stop:    make(chan struct{}),
		done:    make(chan struct{}),
	}
	s.timer.Stop()
	settings, err := openDocument(settingsIn(folder), func() { s.syncWithin(options.pace.gather) })
	s.settings = settings
	s.documents = []syncer{settings}
	if err != nil {
		s.syncWithin(0)
	}
	go s.run()
	return s
}

// Settings gives a copy of the settings.
func (s *Store) Settings() Settings { return view(s.settings, (*Settings).clone) }

// ChangeSettings changes the settings. The function is called again later, from another goroutine,
// on the settings as they are on disk; so it must use only values that no longer change.
func (s *Store) ChangeSettings(change func(*Settings)) { s.settings.change(change) }

// Review opens a source's review. It waits for the disk.
func (s *Store) Review(of source.Source) *Review { return s.open(ownerOfSource(of)) }

// CheckoutReview opens the review of a checkout's dependencies, or of two lock files. It waits for the disk.
func (s *Store) CheckoutReview(paths ...string) *Review { return s.open(ownerOfCheckout(paths)) }

func (s *Store) open(of owner) *Review {
	file := findReview(s.folder, of)
	opened, err := openDocument(file, func() { s.syncWithin(s.options.pace.gather / 10) })
	isOutdated := view(opened, func(kept *review) bool { return kept.isOutdated })
	isEmpty := view(opened, (*review).isEmpty)
	s.mutex.Lock()
	known := s.reviews[file.name]
	if known == nil {
		s.reviews[file.name] = opened
		s.documents = append(s.documents, opened)
	}
	s.mutex.Unlock()
	if known != nil {
		known.takeOver(opened)
		opened = known
		// Its first write may be under way, with the owner that it had until now.
		isEmpty = isEmpty && view(known, (*review).isEmpty)
	}
	if isOutdated && !isEmpty {
		opened.change(func(*review) {}) // any write records the owner
	}
	if known != nil || err != nil {
		s.syncWithin(0)
	}
	return &Review{document: opened, similar: file.similar}
}

// Reread takes in other windows' changes, in the background.
func (s *Store) Reread() {
	for _, document := range s.all() {
		document.expire()
	}
	s.syncWithin(0)
}

// Flush writes all changes now, and waits for the disk.
func (s *Store) Flush() error { return s.syncAll() }

// Close writes what is left, and ends the store's goroutine. An error says that changes are lost.
func (s *Store) Close() error {
	s.mutex.Lock()
	again := s.closed
	s.closed = true
	s.timer.Stop()
	s.mutex.Unlock()
	if !again {
		close(s.stop)
	}
	<-s.done
	return s.syncAll()
}

func (s *Store) all() []syncer {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.documents)
}

func (s *Store) syncWithin(delay time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if due := time.Now().Add(delay); !s.closed && (s.due.IsZero() || due.Before(s.due)) {
		s.due = due
		s.timer.Reset(delay)
	}
}

func (s *Store) run() {
	defer close(s.done)
	troubled := false
	for {
		select {
		case <-s.stop:
			return
		case <-s.timer.C:
		}
		s.mutex.Lock()
		s.due = time.Time{}
		s.mutex.Unlock()
		err := s.syncAll()
		if err != nil {
			s.syncWithin(s.options.pace.retry)
		}
		if troubled != (err != nil) && s.options.Trouble != nil {
			s.options.Trouble(err)
		}
		troubled = err != nil
	}
}

// syncAll gives the first failure.
func (s *Store) syncAll() (err error) {
	s.syncing.Lock()
	defer s.syncing.Unlock()
	foreign := false
	for _, document := range s.all() {
		found := document.sync(s.options.pace.lock)
		err = cmp.Or(err, found.err)
		foreign = foreign || found.foreign
		for _, file := range found.setAside {
			if s.options.SetAside != nil {
				s.options.SetAside(file)
			}
		}
	}
	if foreign && s.options.Changed != nil {
		s.options.Changed()
	}
	return err
}
