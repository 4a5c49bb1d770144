package layering

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

type policy map[string][]string

// graph holds each package's imports. The module's own packages go by their folder.
type graph map[string]imports

type imports struct{ code, tests []string }

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

// part returns the part that pkg belongs to, or "" if the policy does not know it.
func (p policy) part(pkg string) string {
	for owner := pkg; owner != "."; owner = path.Dir(owner) {
		if _, known := p[owner]; !known {
			continue
		}
		// Each package right under scenes/internal has a place of its own, or a new screen could import any other.
		private := within(pkg, owner+"/internal") && owner != "scenes" || strings.Contains(owner+"/", "/internal/")
		if owner == pkg || private {
			return owner
		}
		break
	}
	return ""
}

func (p policy) allows(from, to string) bool {
	leadsThere := func(next string) bool { return p.allows(next, to) }
	return from == to || slices.Contains(openToAll, to) || slices.ContainsFunc(p[from], leadsThere)
}

// faults lists what is wrong with g. Tests may import any part, but keep to the rules on libraries.
func (p policy) faults(g graph) []string {
	var faults []string
	for _, pkg := range slices.Sorted(maps.Keys(g)) {
		from, all := p.part(pkg), slices.Concat(g[pkg].code, g[pkg].tests)
		if from == "" {
			faults = append(faults, pkg+" has no place in the layers")
		}
		for _, imported := range g[pkg].code {
			if to := p.part(imported); from != "" && to != "" && !p.allows(from, to) {
				faults = append(faults, fmt.Sprintf("%s must not import %s", pkg, imported))
			}
		}
		if slices.Contains(all, resolv) && !within(pkg, resolvUser) {
			faults = append(faults, pkg+" must leave resolv to "+resolvUser)
		}
		if slices.ContainsFunc(windowless, func(folder string) bool { return within(pkg, folder) }) && g.reaches(all, ebitengine, map[string]bool{}) {
			faults = append(faults, pkg+" must not depend on Ebitengine")
		}
	}
	return faults
}

func (g graph) reaches(from []string, library string, seen map[string]bool) bool {
	return slices.ContainsFunc(from, func(pkg string) bool {
		if seen[pkg] {
			return false
		}
		seen[pkg] = true
		return within(pkg, library) || g.reaches(g[pkg].code, library, seen)
	})
}
