"""Who can see whom, and who can talk to whom."""
