package code

import "strings"

// pythonImports are the import names that cannot be guessed, for when a package is not installed.
var pythonImports = map[string][]string{
	"apache-airflow":         {"airflow"},
	"attrs":                  {"attr"},
	"beautifulsoup4":         {"bs4"},
	"django-cors-headers":    {"corsheaders"},
	"django-environ":         {"environ"},
	"django-filter":          {"django_filters"},
	"djangorestframework":    {"rest_framework"},
	"dnspython":              {"dns"},
	"factory-boy":            {"factory"},
	"factory_boy":            {"factory"},
	"gitpython":              {"git"},
	"grpcio":                 {"grpc"},
	"mysqlclient":            {"MySQLdb"},
	"opencv-python":          {"cv2"},
	"opencv-python-headless": {"cv2"},
	"pillow":                 {"PIL"},
	"protobuf":               {"google.protobuf"},
	"psycopg2-binary":        {"psycopg2"},
	"pycryptodome":           {"Crypto"},
	"pycryptodomex":          {"Cryptodome"},
	"pymupdf":                {"fitz"},
	"python-json-logger":     {"pythonjsonlogger"},
	"python-telegram-bot":    {"telegram"},
	"scikit-image":           {"skimage"},
	"scikit-learn":           {"sklearn"},
	"setuptools":             {"pkg_resources"},
	"websocket-client":       {"websocket"},
}

// PythonImports gives the names that a Python package is known to be imported by, other than its own.
func PythonImports(name string) []string { return pythonImports[strings.ToLower(name)] }
