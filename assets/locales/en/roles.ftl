## Why the bot does not give a role.

role-turned-off = Roles are turned off here. `/reversi-admin roles enabled: True` turns them on.
role-deleted = That role no longer exists.
role-managed = That role is managed by Discord or by an app, so nobody can give it.
role-powerful = That role has a permission beyond everyone's, in the server or in a channel. I give only roles that are honours, and nothing more.
role-bot-lacks-permission = I need the Manage Roles permission, which my invite does not ask for. Give it to my role in Server Settings → Roles.
role-above-bot = That role is not below mine. Drag mine above it in Server Settings → Roles.
role-member-left = The member has left this server.
role-already-held = They have it already.
role-refused = Discord would not let me.
role-not-given = I can't give { $role }. { $problem }
role-not-yours = Only someone who could give { $role } themselves may choose it. That takes the Manage Roles permission, and a role above it.

## The command.

roles-description = Give roles to tournament winners, and by rating
roles-enabled = Whether I give any roles here
roles-add = A role for a rating band; this turns roles on
roles-from = The lowest rating of that band
roles-remove = End a band, and take its role back
roles-add-needs-from = A band needs both `add`, its role, and `from`, its lowest rating.
roles-on = **Roles are on.** A tournament can have a `role` for its winner. A member gets the highest band that their rating here has reached, once that has lost its question mark.
roles-off = **Roles are off.** Those that I have given stay as they are.
roles-no-bands = There are no rating bands. `add` and `from` make one.
roles-band = { $role } from { $from }
roles-band-problem = -# ⚠️ { $problem }
