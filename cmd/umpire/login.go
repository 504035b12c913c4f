package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/oauth"
)

func loginCommand(o *options) *cobra.Command {
	var browser bool
	cmd := &cobra.Command{
		Use:   "login [--browser]",
		Short: "Let Umpire into a mailbox that uses OAuth2",
		Long: `Sign in to the mail provider with a browser, and save a token that Umpire then
renews by itself. A running daemon takes it up without a restart.`,
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := config.Load(o.data)
			if err != nil {
				return err
			}
			servers := cfg.Logins()
			if len(servers) == 0 {
				return fmt.Errorf(`no server in %s uses oauth2, and a password needs no login; to change over, add "oauth2" and take the passwords out`, config.FileName)
			}
			flow := oauth.Usual
			if browser {
				flow = oauth.Browser
			}
			for _, server := range servers {
				if err := oauth.Login(cmd.Context(), server.OAuth2, server.User, flow, func(text string) { cmd.Println(text) }); err != nil {
					return err
				}
				cmd.Printf("Saved the token in %s. Try it with \"umpire doctor\".\n", server.OAuth2.TokenFile)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&browser, "browser", false, "sign in by a link that returns to http://localhost, where signing in with a code is blocked")
	return cmd
}
