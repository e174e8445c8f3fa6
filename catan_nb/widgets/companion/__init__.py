"""The companion for a game with a real box."""
