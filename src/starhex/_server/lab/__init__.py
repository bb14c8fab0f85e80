"""The lab at the server: its runs as background jobs, each in a process of its own."""
