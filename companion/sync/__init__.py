"""Getting public entries from one device to another: by the host, or by a link."""
