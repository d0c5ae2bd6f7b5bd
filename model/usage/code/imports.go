package code

import "strings"

// pythonImports are the import names that cannot be guessed, for when a package is not installed.
var pythonImports = map[string][]string{
	"attrs":                  {"attr"},
	"beautifulsoup4":         {"bs4"},
	"djangorestframework":    {"rest_framework"},
	"dnspython":              {"dns"},
	"gitpython":              {"git"},
	"grpcio":                 {"grpc"},
	"opencv-python":          {"cv2"},
	"opencv-python-headless": {"cv2"},
	"pillow":                 {"PIL"},
	"protobuf":               {"google.protobuf"},
	"psycopg2-binary":        {"psycopg2"},
	"pycryptodome":           {"Crypto"},
	"scikit-image":           {"skimage"},
	"scikit-learn":           {"sklearn"},
	"setuptools":             {"pkg_resources"},
}

// PythonImports gives the names that a Python package is known to be imported by, other than its own.
func PythonImports(name string) []string { return pythonImports[strings.ToLower(name)] }
