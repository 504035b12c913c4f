package web

import "net/http"

// routePublic registers the pages that anybody may read.
func (s *Site) routePublic(mux *http.ServeMux) {
}
