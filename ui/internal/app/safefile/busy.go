package safefile

import "time"

// patience outlasts the virus scanners and indexers that open each new file for a moment.
const patience = 2 * time.Second

// whileBusy tries again for as long as another program has the file open, which only Windows minds.
func whileBusy(try func() error) error { return retry(try, isBusy, patience) }

func retry(try func() error, mayPass func(error) bool, limit time.Duration) error {
	var waited time.Duration
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		if err == nil || !mayPass(err) || waited >= limit {
			return err
		}
		time.Sleep(pause)
		waited += pause
	}
}
