"""Advice for one player, from that player's view alone."""
