package launch

import (
	"context"
	"fmt"
	"os/exec"
	"time"
)

// patience is how long a program may take to fail. One that still runs by then has started.
var patience = 3 * time.Second

func run(ctx context.Context, words ...string) error {
	program := exec.Command(words[0], words[1:]...)
	if err := prepare(program); err != nil {
		return err
	}
	if err := program.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- program.Wait() }()
	select {
	case err := <-ended:
		if err != nil {
			return fmt.Errorf("%s ended with %w", words[0], err)
		}
		return nil
	case <-time.After(patience):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// installed gives the first of some commands whose program is there, or nil.
func installed(commands ...[]string) []string {
	for _, command := range commands {
		if _, err := exec.LookPath(command[0]); err == nil {
			return command
		}
	}
	return nil
}

func failure(sort, cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", sort, cause)
}
