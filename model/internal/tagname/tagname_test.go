package tagname

import "testing"

func TestTagsNameAPackageAndAVersion(t *testing.T) {
	for tag, want := range map[string]string{
		"v1.2.0": " 1.2.0", "1.2.0-rc.1": " 1.2.0-rc.1", "v7": " 7", "v.1.2": " 1.2", "release-1.2": " 1.2", "release/v1.2": " 1.2", "go1.21.0": " 1.21.0",
		"b1234": " 1234", "20240301": " 20240301", "2024-03-01": " 2024-03-01", "RELEASE.2024-03-01T10-00-00Z": " 2024-03-01", "REL_16_2": " 16.2", "v2-beta": " 2-beta",
		"@acme/core@1.2.0": "@acme/core 1.2.0", "core-v1.2.0": "core 1.2.0", "py-0.18.0": "py 0.18.0", "client/pkg/v3.7.2": "client/pkg 3.7.2",
		"azure-core_1.2.0": "azure-core 1.2.0", "kiln-8_5_0": "kiln 8.5.0", "base64-0.21.0": "base64 0.21.0", "oven-2-v1.0.0": "oven-2 1.0.0",
		"Acme.Core.1.2.0": "Acme.Core 1.2.0", "s3@2.0.0-next.4": "s3 2.0.0-next.4", "kiln-v2": "kiln 2",
		"release-74-2": " 74.2", "rel-2-4-19": " 2.4.19", "v1-2": " 1.2", "base64-1-2": "base64 1.2", "release-75-1-rc": " 75.1-rc",
		"v1.2.0-1": " 1.2.0-1", "weekly-2024-03-01": "weekly 2024-03-01",
		"nightly": "", "latest": "", "1234abc": "", "9876543": "", "nightly-5de33b1": "", "": "", "@": "",
	} {
		got := ""
		if parsed, ok := Parse(tag); ok {
			got = parsed.Package + " " + parsed.Version.String()
		}
		if got != want {
			t.Errorf("%s gives %q", tag, got)
		}
	}
}
