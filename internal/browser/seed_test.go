package browser

import "flag"

func init() { _ = flag.Set("rapid.seed", "1") } // unless the command line says otherwise
