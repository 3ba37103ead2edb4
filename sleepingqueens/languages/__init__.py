"""Which language each person reads, and how their signs for times and divide are written."""
