package dist

import (
	"bytes"
	"cmp"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

const bundleID = "game.sabreandbullet"

var releaseNumber = regexp.MustCompile(`\d+\.\d+(\.\d+)?`)

func layOutMac(game, referee file, version string) (files, error) {
	icon, err := iconICNS()
	if err != nil {
		return nil, err
	}
	info := fmt.Appendf(nil, infoPlist, cmp.Or(releaseNumber.FindString(version), "0.0.0"), bundleID)
	oldSum, newSum := sha1.Sum(icon), sha256.Sum256(icon)
	encode := base64.StdEncoding.EncodeToString
	resources := fmt.Appendf(nil, codeResources, encode(oldSum[:]), encode(newSum[:]))
	if game.data, err = seal(game.data, info, resources); err != nil {
		return nil, fmt.Errorf("sealing the bundle: %w", err)
	}
	content := files{
		"MacOS/sabre":                  game,
		"Resources/sabre.icns":         {data: icon},
		"Info.plist":                   {data: info},
		"_CodeSignature/CodeResources": {data: resources},
	}.under("Sabre & Bullet.app/Contents")
	content["referee"] = referee
	return content, nil
}

// seal signs a bundle's program ad hoc, together with its description and its list of resources.
// The linker's signature covers the program alone, and macOS calls a downloaded bundle with no more than that damaged.
func seal(program, info, resources []byte) ([]byte, error) {
	parsed, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(resources)
	config := codesign.Config{ID: bundleID, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sum[:]}
	if err := parsed.CodeSign(&config); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := parsed.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// The library closes the gaps that Go's linker leaves between segments, so only what it changed is taken from it.
	last := parsed.Segment("__LINKEDIT")
	sealed := slices.Concat(program[:last.Offset], saved.Bytes()[saved.Len()-int(last.Filesz):])
	copy(sealed, saved.Bytes()[:parsed.TOCSize()])
	return sealed, nil
}

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Sabre &amp; Bullet</string>
	<key>CFBundleIdentifier</key><string>%[2]s</string>
	<key>CFBundleExecutable</key><string>sabre</string>
	<key>CFBundleIconFile</key><string>sabre</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.strategy-games</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

// codeResources lists the icon by its hashes, and has those of codesign's usual rules that bear on this bundle.
const codeResources = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>files</key>
	<dict><key>Resources/sabre.icns</key><data>%s</data></dict>
	<key>files2</key>
	<dict><key>Resources/sabre.icns</key><dict><key>hash2</key><data>%s</data></dict></dict>
	<key>rules</key>
	<dict><key>^Resources/</key><true/></dict>
	<key>rules2</key>
	<dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
		<key>^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|` +
	`Library/(Automator|Spotlight|LoginItems))/</key>
		<dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^.*</key><true/>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^PkgInfo$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
		<key>^[^/]+$</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
	</dict>
</dict>
</plist>
`
