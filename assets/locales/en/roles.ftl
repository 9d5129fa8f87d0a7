## Why the bot does not give a role.

role-turned-off = Roles are turned off here. `/reversi-admin roles enabled: True` turns them on.
role-deleted = That role no longer exists.
role-managed = That role is managed by Discord or by an app, so nobody can give it.
role-powerful = That role has a permission beyond everyone's, in the server or in a channel. I give only roles that are honours, and nothing more.
role-bot-lacks-permission = I need the Manage Roles permission, which my invite does not ask for. Give it to my role in Server Settings → Roles.
role-above-bot = That role is not below mine. Drag mine above it in Server Settings → Roles.
role-member-left = The member has left this server.
role-refused = Discord would not let me.
