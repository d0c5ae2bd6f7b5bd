package wording

import (
	"fmt"
	"testing"
)

func TestFloors(t *testing.T) {
	for text, want := range map[string]string{
		"Drop support for Python 3.7":                    "[{Python 3.8}] true",
		"Drop Python 3.7, 3.8, and 3.9.":                 "[{Python 3.10}] true",
		"chore!: dropped Node.js v12.x support (#5)":     "[{Node 13}] true",
		"Ruby 2.6.10 is no longer supported.":            "[{Ruby 2.7}] true",
		"Remove support for Go versions older than 1.20": "[{Go 1.20}] true",
		"Drop support for PHP <8.1":                      "[{PHP 8.1}] true",
		"Drop support for PHP <=8.1":                     "[{PHP 8.2}] true",
		"Bump MSRV from 1.74 to 1.80":                    "[{Rust 1.80}] true",
		"The minimum supported Go version is now 1.24.":  "[{Go 1.24}] true",
		"Requires Node.js ^18.18 || >=20.9":              "[{Node 20.9}] true",
		"Python 3.9 or later is now required.":           "[{Python 3.9}] true",
		"Drop Python 3.8, Python 3.9 is now required":    "[{Python 3.9}] true",
		"Drop Python 3.8, which is old":                  "[{Python 3.9}] true",
		"Drop Python 3.8 and Node 16":                    "[{Node 17} {Python 3.9}] true",
		"Drop Python 3.8 and add Python 3.13":            "[{Python 3.9}] true",
		"Drop support for Ruby 2.6 and Rails 5":          "[{Ruby 2.7}] false",
		"Drop Python 3.8 and the --buoys flag":           "[{Python 3.9}] false",
		"Drop Python 3.8. Berths count from one.":        "[{Python 3.9}] false",
		"Drop Python 3.8. The v2 module is removed.":     "[{Python 3.9}] false",
		"Drop Python 3.8. It has reached EOL.":           "[{Python 3.9}] true",
		"Update engines.node to >=20":                    "[{Node 20}] true",
		"This version of kiln needs Go 1.23.":            "[{Go 1.23}] true",
		"Kiln now requires Node 18":                      "[{Node 18}] true",
		"Drop Node 16; fire() now requires a schedule":   "[{Node 17}] false",
		"Bump MSRV":                                          "[] false",
		"Lower the MSRV to 1.60":                             "[] false",
		"Add support for Python 3.13":                        "[] false",
		"Support for Python 3.8 will be removed in 2.0.":     "[] false",
		"ci: drop Node 14":                                   "[] false",
		"Drop support for Java 8":                            "[] false",
		"Breaking change: berths count from one in Python 3": "[] false",
	} {
		if got := fmt.Sprint(Floors(text, "")); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
