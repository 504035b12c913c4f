// Package oauth gets, keeps and renews the OAuth2 token with which Umpire logs
// in to its mail servers.
//
// The token lives in one file, which is replaced whole under a lock that every
// goroutine and process heeds. A renewal that fails leaves the file as it was.
// If only a person can help, the error matches ErrLogin.
package oauth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/oauth2"

	"example.org/umpire/internal/config"
)

// ErrLogin means that there is no token that can be renewed.
var ErrLogin = errors.New(`run "umpire login"`)

// loginCodes are the refusals to renew that only a person can mend (RFC 6749, 5.2;
// OpenID Connect Core, 3.1.2.6).
var loginCodes = []string{"invalid_grant", "interaction_required", "consent_required", "login_required"}

// margin is the least life that a token must have left to be used.
const margin = time.Minute

// Token returns an access token, renewing it first if need be.
func Token(ctx context.Context, app *config.OAuth2) (access config.Secret, err error) {
	err = locked(ctx, app, func() error {
		token, err := read(app)
		if err != nil {
			return err
		}
		if token.AccessToken == "" || !token.Expiry.IsZero() && time.Until(token.Expiry) < margin {
			if token, err = renew(ctx, app, token.RefreshToken); err != nil {
				return err
			}
		}
		access = config.Secret(token.AccessToken)
		return nil
	})
	return access, err
}

// Discard notes that a server refused an access token, so that Token renews it.
func Discard(ctx context.Context, app *config.OAuth2, access config.Secret) error {
	return locked(ctx, app, func() error {
		token, err := read(app)
		if err != nil || token.AccessToken != string(access) {
			return err
		}
		token.AccessToken = ""
		return save(app, token)
	})
}

func renew(ctx context.Context, app *config.OAuth2, refresh string) (*oauth2.Token, error) {
	if refresh == "" {
		return nil, fmt.Errorf("the OAuth2 token has run out: %w", ErrLogin)
	}
	token, err := client(app).TokenSource(ctx, &oauth2.Token{RefreshToken: refresh}).Token()
	if reply, ok := errors.AsType[*oauth2.RetrieveError](err); ok && slices.Contains(loginCodes, reply.ErrorCode) {
		return nil, fmt.Errorf("the provider no longer honours the OAuth2 token (%w): %w", config.Secret(refresh).Hide(plain(app, err)), ErrLogin)
	} else if err != nil {
		return nil, fmt.Errorf("renewing the OAuth2 token: %w", config.Secret(refresh).Hide(plain(app, err)))
	}
	return token, save(app, token) // the refresh token may be a new one
}

func client(app *config.OAuth2) *oauth2.Config {
	return &oauth2.Config{
		ClientID: app.ClientID, ClientSecret: string(app.ClientSecret), Scopes: app.Scopes,
		Endpoint: oauth2.Endpoint{AuthURL: app.AuthURL, DeviceAuthURL: app.DeviceURL, TokenURL: app.TokenURL, AuthStyle: oauth2.AuthStyleInParams},
	}
}

func locked(ctx context.Context, app *config.OAuth2, work func() error) error {
	lock := flock.New(app.TokenFile + ".lock")
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return fmt.Errorf("locking the OAuth2 token: %w", err)
	}
	return errors.Join(work(), lock.Unlock())
}

func read(app *config.OAuth2) (*oauth2.Token, error) {
	data, err := os.ReadFile(app.TokenFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no OAuth2 token yet: %w", ErrLogin)
	} else if err != nil {
		return nil, err
	}
	var token oauth2.Token
	if json.Unmarshal(data, &token) != nil {
		return nil, fmt.Errorf("%s is damaged: %w", app.TokenFile, ErrLogin)
	}
	return &token, nil
}

// save replaces the file, so that a crash leaves the old token or the new.
func save(app *config.OAuth2, token *oauth2.Token) error {
	dir := filepath.Dir(app.TokenFile)
	file, err := os.CreateTemp(dir, ".token-*") // mode 0600
	if err != nil {
		return fmt.Errorf("saving the OAuth2 token: %w", err)
	}
	if err = errors.Join(json.NewEncoder(file).Encode(token), file.Sync(), file.Close()); err == nil { //nolint:gosec // the file is there to hold the secret
		err = os.Rename(file.Name(), app.TokenFile)
	}
	if err != nil {
		return fmt.Errorf("saving the OAuth2 token: %w", errors.Join(err, os.Remove(file.Name())))
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
