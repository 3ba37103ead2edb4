"""A third game, which shows all that one needs: this folder, and a line in INSTALLED_APPS."""
