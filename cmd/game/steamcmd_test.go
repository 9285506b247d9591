package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

// standInSteamcmd does what Valve describes: it reads a password, and writes a new item's id into the VDF.
// STEAM says how it goes wrong: "refuses" the login, "drops" the upload of an item that it has made, or does "nothing".
// With "denied" it prints an error, and exits with 0.
func standInSteamcmd() {
	var password string
	_, _ = fmt.Scanln(&password)
	fmt.Printf("steamcmd %s; a password of %d letters\n", strings.Join(os.Args[1:], " "), len(password))
	path, mode := os.Args[4], os.Getenv("STEAM")
	vdf, err := os.ReadFile(path)
	if err == nil && (mode == "" || mode == "drops") {
		vdf = regexp.MustCompile(`"publishedfileid"\s+"0"`).ReplaceAll(vdf, []byte("\"publishedfileid\"\t\t\""+os.Getenv("NEXT_ITEM")+"\""))
		err = os.WriteFile(path, vdf, 0o644)
	}
	if err != nil || mode == "refuses" || mode == "drops" {
		os.Exit(5)
	}
	fmt.Print(map[string]string{
		"":       "Committing update...\x1b[0mSuccess.\r\n",
		"denied": "Preparing update...ERROR! Failed to update workshop item (Access Denied).\n",
	}[mode])
}
