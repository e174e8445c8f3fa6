"""Sheets to print: each is one self-contained HTML file that fills one page of A4 or Letter."""
