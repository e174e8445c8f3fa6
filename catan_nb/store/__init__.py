"""The database that all kernels share: SQLite in the data folder, or PostgreSQL by a URL."""
