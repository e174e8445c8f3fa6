"""Every sentence of the product: the catalogs, and the words for events, refusals and places."""
