"""Help for the database, beyond `database.writing()`."""
