package ecosystem

import "changelens/model/ecosystem/lock"

// Floors gives the floors that the project in a folder states, one for each runtime.
func Floors(folder string) []lock.Floor {
	var floors []lock.Floor
	for _, ecosystem := range All {
		if floor, found := ecosystem.Describe().Runtime.FloorIn(folder); found {
			floors = append(floors, floor)
		}
	}
	return floors
}
