"""A campaign: its members, their designs and XP, and what battles leave. No input or output."""
