package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
)

//go:embed static
var staticFolder embed.FS

// staticFiles lie at the root of the site, served or exported.
var staticFiles = must(fs.Sub(staticFolder, "static"))

func routeStatic(mux *http.ServeMux) {
	for _, file := range must(fs.ReadDir(staticFiles, ".")) {
		tag := fmt.Sprintf(`"%x"`, sha256.Sum256(must(fs.ReadFile(staticFiles, file.Name()))))
		mux.HandleFunc("GET /"+file.Name(), func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "max-age=3600")
			w.Header().Set("ETag", tag)
			http.ServeFileFS(w, r, staticFiles, file.Name())
		})
	}
}

// must is for what is built into the program, and so cannot be missing.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
