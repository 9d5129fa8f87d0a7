//! The demo's members and servers, and what each member sees of the world.

use serde_json::{Value, json};

use super::{Actor, Channel, ChannelKind, Id, Message, User, World, permission, snowflake};

pub(super) struct Cast {
    /// The first may manage both servers.
    members: [User; 3],
    servers: [(Id, &'static str); 2],
    /// Each DM, and who is in it.
    private: Vec<(Id, Vec<Id>)>,
    lobby: Id,
}

impl Cast {
    pub fn new(world: &mut World) -> Self {
        let members = ["Ada", "Bo", "Cy"]
            .map(|name| User { username: name.to_lowercase(), ..User::new(name) });
        let servers = ["Harbour", "Summit"].map(|name| (snowflake(), name));
        let [lobby, _] = servers.map(|(guild, _)| {
            ["general", "games"].map(|name| world.add_channel(name, ChannelKind::Text { guild }))[0]
        });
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
            actor.permissions |= permission::MANAGE_GUILD;
        }
        actor
    }

    pub fn view(&self, world: &World, actor: &Actor) -> Value {
        let member = actor.user.id;
        let sees = |message: &&Message| message.private_to.is_none_or(|owner| owner == member);
        let channel = |channel: &Channel| {
            let here = world.messages.values().filter(|message| message.channel == channel.id);
            let ping = here.filter(sees).rfind(|message| message.pinged.contains(&member));
            let server = self.servers.iter().find(|(id, _)| Some(*id) == channel.guild());
            json!({
                "id": channel.id.to_string(),
                "name": channel.name,
                "server": server.map(|(_, name)| name),
                "parent": channel.parent().map(|parent| parent.to_string()),
                "lastPing": ping.map(|message| message.id.to_string()),
            })
        };
        let user = |user: User| json!({ "id": user.id.to_string(), "name": user.display_name, "bot": user.bot });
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
            "channels": channels.map(channel).collect::<Vec<_>>(),
            "commands": world.commands_for(actor),
            "messages": messages.map(|message| message_view(message, member)).collect::<Vec<_>>(),
        })
    }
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
