package dist

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// serve shows the site to this machine alone, until ctx ends.
func serve(ctx context.Context, src source, port int, log io.Writer) error {
	// Listening comes first so that a busy port is reported before the build, not after.
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with --port", err)
	}
	defer listener.Close()
	site, err := buildSite(ctx, src, log)
	if err != nil {
		return err
	}
	server := &http.Server{Handler: site.handler(), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	fmt.Fprintf(log, "play at http://localhost:%d/ (Ctrl+C stops)\n", listener.Addr().(*net.TCPAddr).Port)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// handler serves the files as a plain static host would.
func (f files) handler() http.Handler {
	tags := map[string]string{}
	for name, content := range f {
		tags[name] = fmt.Sprintf(`"%.8x"`, sha256.Sum256(content.data))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), pageFile)
		content, found := f[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("ETag", tags[name])
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content.data))
	})
}
