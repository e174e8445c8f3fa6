"""Following a game that is played with a real box. It keeps no hands, and asks the engine for every rule."""
