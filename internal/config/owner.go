package config

import (
	"fmt"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// CheckUser keeps root out of another user's data folder, where it would leave
// files that the owner's daemon cannot open.
func CheckUser(dir string) error {
	if info, err := os.Stat(dir); err == nil && os.Geteuid() == 0 {
		if stat, ok := info.Sys().(*syscall.Stat_t); ok && stat.Uid != 0 {
			return fmt.Errorf("%s belongs to another user, who could not open the files that root made there; put \"sudo -u %s\" before the command",
				dir, sudoName(stat.Uid))
		}
	}
	return nil
}

func sudoName(uid uint32) string {
	id := strconv.Itoa(int(uid))
	if owner, err := user.LookupId(id); err == nil {
		return owner.Username
	}
	return `\#` + id
}
