package oauth

import (
	"errors"
	"fmt"

	"golang.org/x/oauth2"

	"example.org/umpire/internal/config"
	"example.org/umpire/rules/lazy"
)

// Microsoft names a cause by a number in its description
// (learn.microsoft.com/entra/identity-platform/reference-error-codes).
var (
	wrongTenant = lazy.Regexp(`\bAADSTS(50059|50194|90002)\b`)
	blocked     = lazy.Regexp(`\bAADSTS53003\b`)
)

// plain cuts a provider's refusal down to its reason and its cure. The library
// would quote the whole reply.
func plain(app *config.OAuth2, err error) error {
	reply, ok := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case !ok:
		return err
	case reply.ErrorCode == "":
		return fmt.Errorf("the provider answered %s", reply.Response.Status)
	}
	return app.ClientSecret.Hide(fmt.Errorf("%s %q%s", reply.ErrorCode, reply.ErrorDescription, cure(reply)))
}

func cure(reply *oauth2.RetrieveError) string {
	switch {
	case wrongTenant().MatchString(reply.ErrorDescription):
		return "; set oauth2.tenant to the mailbox's domain or the directory's ID, or to consumers for Outlook.com"
	case blocked().MatchString(reply.ErrorDescription):
		return `; if the tenant's policy blocks signing in with a code, run "umpire login --browser"`
	case reply.ErrorCode == "invalid_client" || reply.ErrorCode == "unauthorized_client":
		return "; check oauth2.client_id, client_secret and tenant"
	}
	return ""
}
