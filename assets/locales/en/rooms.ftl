room-description = Get a code for a friend in any server; they will see your name
join-description = Enter a friend's room; they will see your name
join-code = The room's code
join-not-a-code = A room's code has six letters and digits. Check it with your friend.
