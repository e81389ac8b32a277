"""The kernel: board, state, actions, events, questions and the round. It knows no edition."""
