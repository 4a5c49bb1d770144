package bench

import (
	"fmt"
	"os/exec"
	"strings"
)

// inBrowser are the measures that are taken in Chromium. They are benchmarks of the package that builds the site,
// and play it as its tests do.
var inBrowser = map[string]string{"visit": "BenchmarkVisit", "battle": "BenchmarkBattle", "tour": "BenchmarkTour"}

func (b *bench) measureInBrowser(name string) error {
	said, err := exec.Command("go", "test", "sabreandbullet/cmd/internal/dist", "-v", "-timeout=1h", "-run=^$",
		"-bench=^"+inBrowser[name]+"$", "-benchtime=1x", "-measure").CombinedOutput()
	figures := 0
	for line := range strings.Lines(string(said)) {
		if strings.HasPrefix(line, name+" ") {
			figures++
			fmt.Fprint(b.out, line)
		}
	}
	if err != nil || figures == 0 {
		return fmt.Errorf("the benchmark did not run to its end:\n%s", said)
	}
	return nil
}
