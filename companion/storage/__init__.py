"""TinyDB on a file or in the browser: one small database for each table."""
