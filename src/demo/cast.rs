//! The demo's members and servers, and what each member sees of the world.

use std::{cmp::Reverse, collections::BTreeMap};

use serde_json::{Value, json};

use super::{
    Actor, BOT_ID, Channel, ChannelKind, Guild, Id, Message, User, World, permission, snowflake,
};

const MEMBERS: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal"];
/// Lowest first. They carry no permissions, and the bot may give them.
const HONOURS: [&str; 3] = ["Club player", "Expert", "Champion"];
const ORGANISER_POSITION: u32 = 20;
const ORGANISING: u64 =
    permission::MANAGE_GUILD | permission::MANAGE_EVENTS | permission::MANAGE_ROLES;

pub(super) struct Cast {
    /// The first owns and manages both servers.
    members: [User; MEMBERS.len()],
    servers: [(Id, &'static str); 2],
    /// Each DM, and who is in it.
    private: Vec<(Id, Vec<Id>)>,
    lobby: Id,
}

/// Gives a server its roles and channels, and returns the first channel.
fn furnish(world: &mut World, id: Id, owner: Id) -> Id {
    let guild = world.guild(id);
    guild.owner = owner;
    for (position, name) in (1..).zip(HONOURS) {
        guild.add_role(name, position, 0);
    }
    let organiser = guild.add_role("Organiser", ORGANISER_POSITION, ORGANISING);
    guild.give(owner, organiser);
    guild.role_mut(guild.bot_role()).permissions |= permission::MANAGE_ROLES;
    let permissions = Some(guild.permissions_of(BOT_ID));
    let channels = ["general", "games"]
        .map(|name| Channel { permissions, ..Channel::new(name, ChannelKind::Text { guild: id }) });
    let first = channels[0].id;
    world.channels.extend(channels.map(|channel| (channel.id, channel)));
    first
}

impl Cast {
    pub fn new(world: &mut World) -> Self {
        let members = MEMBERS.map(|name| User { username: name.to_lowercase(), ..User::new(name) });
        let servers = ["Harbour", "Summit"].map(|name| (snowflake(), name));
        let [lobby, _] = servers.map(|(guild, _)| furnish(world, guild, members[0].id));
        let mut private = vec![];
        for member in &members {
            private.push((world.add_channel("Reversi", ChannelKind::BotDm), vec![member.id]));
        }
        let friends = vec![members[0].id, members[1].id];
        private.push((world.add_channel("Ada and Bo", ChannelKind::FriendsDm), friends));
        Self { members, servers, private, lobby }
    }

    fn users(&self) -> impl Iterator<Item = User> {
        self.members.clone().into_iter().chain([User::the_bot()])
    }

    pub fn user(&self, id: Id) -> Option<User> {
        self.users().find(|user| user.id == id)
    }

    fn admits(&self, channel: Id, member: Id) -> bool {
        self.private.iter().all(|(dm, members)| *dm != channel || members.contains(&member))
    }

    /// The first member stands in for an unknown one, and the lobby for a channel they cannot see.
    pub fn actor(&self, world: &World, member: Option<Id>, channel: Option<Id>) -> Actor {
        let user =
            self.members.iter().find(|user| Some(user.id) == member).unwrap_or(&self.members[0]);
        let channel =
            channel.filter(|&id| world.channels.contains_key(&id) && self.admits(id, user.id));
        let mut actor = Actor::new(user.clone(), channel.unwrap_or(self.lobby));
        if *user == self.members[0] {
            actor.permissions |= ORGANISING;
        }
        actor
    }

    pub fn view(&self, world: &World, actor: &Actor) -> Value {
        let member = actor.user.id;
        let sees = |message: &&Message| message.private_to.is_none_or(|owner| owner == member);
        let pings = world.messages.values().filter(sees).filter(|it| it.pinged.contains(&member));
        let last_pings: BTreeMap<_, _> = pings.map(|ping| (ping.channel, ping.id)).collect();
        let channel = |channel: &Channel| {
            let server = self.servers.iter().find(|(id, _)| Some(*id) == channel.guild());
            json!({
                "id": channel.id.to_string(),
                "name": channel.name,
                "server": server.map(|(_, name)| name),
                "parent": channel.parent().map(|parent| parent.to_string()),
                "lastPing": last_pings.get(&channel.id).map(Id::to_string),
            })
        };
        let guild = world.channels.get(&actor.channel).and_then(Channel::guild);
        let user = |user: User| {
            let roles = guild.map(|guild| world.role_ids(guild, user.id)).unwrap_or_default();
            json!({ "id": user.id.to_string(), "name": user.display_name, "bot": user.bot, "roles": roles })
        };
        let channels = world.channels.values().filter(|channel| self.admits(channel.id, member));
        let messages =
            world.messages.values().filter(|message| message.channel == actor.channel).filter(sees);
        let participants = world
            .activities
            .instances
            .get(&actor.channel)
            .into_iter()
            .flat_map(|instance| instance.users.clone());
        json!({
            "member": member.to_string(),
            "hasActivity": world.application.has_activities(),
            "participants": participants.map(user).collect::<Vec<_>>(),
            "channel": actor.channel.to_string(),
            "ready": world.is_ready(),
            "users": self.users().map(user).collect::<Vec<_>>(),
            "roles": roles_view(guild.and_then(|guild| world.known_guild(guild))),
            "channels": channels.map(channel).collect::<Vec<_>>(),
            "commands": world.commands_for(actor),
            "messages": messages.map(|message| message_view(message, member)).collect::<Vec<_>>(),
        })
    }
}

/// Highest first, as Discord lists them.
fn roles_view(guild: Option<&Guild>) -> Value {
    let mut roles: Vec<_> = guild.iter().flat_map(|guild| &guild.roles).collect();
    roles.sort_by_key(|role| Reverse(role.position));
    roles.iter().map(|role| json!({ "id": role.id.to_string(), "name": role.name })).collect()
}

fn message_view(message: &Message, member: Id) -> Value {
    let command = message.command.as_ref();
    json!({
        "id": message.id.to_string(),
        "edits": message.edits,
        "private": message.private_to.is_some(),
        "pinged": message.pinged.contains(&member),
        "command": command.map(|(user, name)| json!({ "user": user.to_string(), "name": name })),
        "content": message.content,
        "embeds": *message.embeds,
        "components": *message.components,
        "files": message.files.iter().map(|file| file.json("")).collect::<Vec<_>>(),
    })
}
