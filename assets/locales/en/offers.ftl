rematch-too-long-ago = That game ended too long ago for a rematch. Use `/reversi challenge` or `/reversi room`.
