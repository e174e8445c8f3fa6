"""Reading and writing files, fields and spreadsheets. Nothing here knows the rules."""
