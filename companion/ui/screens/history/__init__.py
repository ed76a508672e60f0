"""History, statistics, export and import. They are imported only when they are opened."""
