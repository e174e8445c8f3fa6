"""The screens. They show state and forward clicks; the rules stay in the engine."""
