package terminal

import (
	"fmt"

	"github.com/spf13/cobra"

	"changelens/model"
	"changelens/model/gate"
)

func addGateFlag(command *cobra.Command, words *gate.Words) {
	usage := "exit with 3 on any of these, and with 1 if it cannot tell: " + gate.Vocabulary().String()
	command.Flags().Var(words, "fail-on", usage)
}

// tellOutcome says why a gate does not pass, and gives the command's result. What is found outranks what is unseen.
func tellOutcome(command *cobra.Command, outcome gate.Outcome) error {
	const mostNamed = 10
	for _, match := range outcome.Matches {
		names := model.Some(match.Names, mostNamed)
		tell(command, fmt.Sprintf("--fail-on %s found %s: %s", match.Word, model.Count(len(match.Names)), names))
	}
	for _, spot := range outcome.BlindSpots {
		tell(command, "the gate cannot pass: "+spot.Text)
	}
	switch {
	case len(outcome.Matches) > 0:
		return errFound
	case len(outcome.BlindSpots) > 0:
		return errReported
	}
	return nil
}
