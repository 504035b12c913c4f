package web

import (
	"embed"
	"io/fs"
	"net/http"
)

//go:embed static
var staticFolder embed.FS

// staticFiles lie at the root of the site, served or exported.
var staticFiles = must(fs.Sub(staticFolder, "static"))

func routeStatic(mux *http.ServeMux) {
	for _, file := range must(fs.ReadDir(staticFiles, ".")) {
		mux.HandleFunc("GET /"+file.Name(), func(w http.ResponseWriter, r *http.Request) {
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
