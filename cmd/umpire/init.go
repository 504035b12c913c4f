package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/config"
)

func initCommand(o *options) *cobra.Command {
	var address, provider string
	cmd := &cobra.Command{
		Use:   "init --address ADDR [--provider NAME]",
		Short: "Create the data folder and its umpire.yaml",
		Long: `Create the data folder and a commented umpire.yaml. Every command but serve and
doctor then works, with no mail server. An existing file is never overwritten.`,
		Example: "  umpire --data /var/lib/umpire init --address games@example.org",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if address == "" {
				return wrongCall("give the address to which players will send orders, as in --address games@example.org")
			}
			path := filepath.Join(o.data, config.FileName)
			if provider != "" {
				howTo, err := config.InitAt(provider, o.data, address)
				if err == nil {
					cmd.Printf("Created %s.\n%sThen try the settings with \"umpire doctor\".\n", path, howTo)
				}
				return err
			}
			if err := config.Init(o.data, address); err != nil {
				return err
			}
			cmd.Printf("Created %s.\nName your mail servers in it, then try them with \"umpire doctor\".\n", path)
			return nil
		},
	}
	cmd.Flags().StringVar(&address, "address", "", "the `ADDR` to which players send their orders")
	cmd.Flags().StringVar(&provider, "provider", "", "fill in the servers of `NAME`: gmail, microsoft, outlook, fastmail, yahoo or icloud")
	return cmd
}
