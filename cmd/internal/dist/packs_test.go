package dist

import (
	"encoding/base64"
	"os"
	"testing"
)

func TestAPackIsImportedKeptAndExportedInABrowser(t *testing.T) {
	zip := base64.StdEncoding.EncodeToString(must(os.ReadFile("../../../game/pack/testdata/air-mail-1.zip")))
	b := newTab(t, newHost(t, thisSite())).openRigged("")
	b.offer("Air Mail.ZIP", zip)
	b.press("missions", "packs", "import", "export")
	b.waitFor("window.exportedAs != undefined")
	b.shoot("packs")
	if name := b.text("exportedAs"); name != "air_mail.zip" || b.text("encoded(await exported.arrayBuffer())") == "" {
		t.Errorf("it was exported as %q", name)
	}
	b.waitFor(`(await stored("getAllKeys")).includes("packs/air_mail.zip")`)
	b.visit()
	b.waitForGame()
	b.press("campaign", "war.1", "back", "missions", "packs", "remove", "confirm.yes")
	b.waitFor(`!(await stored("getAllKeys")).some((name) => name.startsWith("packs/"))`)
}
