// The layer needs one source file.
