"""The figures of a game that has been played: points, dice, income and the robber's toll."""
