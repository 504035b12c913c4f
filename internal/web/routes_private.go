package web

import "net/http"

// routePrivate registers the pages that a link in a mail opens.
func (s *Site) routePrivate(mux *http.ServeMux) {
}
