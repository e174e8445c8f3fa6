"""What follows a person to another browser: the host's own things, and the progress that a code carries."""
