package dist

import (
	"context"
	"os"
	"path/filepath"
)

// resourceTool makes the object file that gives a Windows program its icon and description.
const resourceTool = "github.com/tc-hib/go-winres@v0.3.3"

// addWindowsResources leaves that file where the linker finds it, until remove is called.
func addWindowsResources(ctx context.Context, src source, arch string) (remove func(), err error) {
	icon, err := iconPNG(256)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "sabre-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if err := (files{"icon.png": {data: icon}}).write(scratch); err != nil {
		return nil, err
	}
	object := filepath.Join(src.root, "cmd", "sabre", "resources_windows_"+arch+".syso")
	_, err = src.output(ctx, nil, "go", "run", resourceTool, "simply", "--arch", arch, "--no-suffix", "--out", object,
		"--manifest", "none", "--icon", filepath.Join(scratch, "icon.png"),
		"--product-name", "Sabre & Bullet", "--file-description", "Sabre & Bullet", "--product-version", src.version)
	return func() { _ = os.Remove(object) }, err
}
