"""The widget that shows a page, and its script in the browser."""
