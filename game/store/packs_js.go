package store

// packFolders has none to list: a browser keeps only zips.
func (*Store) packFolders() []string { return nil }
