//! What members do: commands and clicks, as Discord's own client would send them.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Actor, Answer, Argument, BOT_ID, Channel, ChannelKind, Id, StandIn, World,
    interactions::{Cause, Interaction, PATIENCE},
    limits::{FILE_BYTES, items},
    message::MessageJson,
    permission,
};

/// A slash command, such as `reversi play`, with its options.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub name: String,
    pub options: Vec<(String, Argument)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failed {
    /// Discord's client would not have sent it.
    #[error("{0}")]
    NotSent(String),
    #[error("The application did not respond.")]
    NoAnswer,
}

#[derive(Serialize)]
struct Event<'a> {
    #[serde(flatten)]
    rest: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<MessageJson<'a>>,
}

fn not_sent(why: &str) -> Failed {
    Failed::NotSent(why.to_owned())
}

fn context(channel: &Channel) -> u8 {
    match channel.kind {
        ChannelKind::Text { .. } | ChannelKind::Thread { .. } => 0,
        ChannelKind::BotDm => 1,
        ChannelKind::FriendsDm => 2,
    }
}

impl World {
    /// The commands that Discord would list for `actor`.
    pub fn commands_for(&self, actor: &Actor) -> Vec<&Value> {
        let Some(channel) = self.channels.get(&actor.channel) else { return Vec::new() };
        let offered = |&(guild, command): &(Option<Id>, &Value)| {
            let needed =
                command["default_member_permissions"].as_str().and_then(|bits| bits.parse().ok());
            let permitted =
                needed.is_none_or(|needed| permission::covers(actor.permissions, needed));
            let installed = channel.permissions.is_some()
                || items(&command["integration_types"]).contains(&1.into());
            let in_place = match guild {
                Some(guild) => channel.guild() == Some(guild),
                None => items(&command["contexts"]).contains(&context(channel).into()),
            };
            permitted && installed && in_place
        };
        self.application.slash_commands().filter(offered).map(|(_, command)| command).collect()
    }

    fn command_data(
        &mut self,
        actor: &Actor,
        invocation: &Invocation,
        origin: &str,
    ) -> Result<Value, Failed> {
        let unknown = || Failed::NotSent(format!("There is no /{} here.", invocation.name));
        let mut path = invocation.name.split(' ');
        let name = path.next();
        let root =
            self.commands_for(actor).into_iter().find(|command| command["name"].as_str() == name);
        let root = root.ok_or_else(unknown)?.clone();
        let mut chain = vec![&root];
        for name in path {
            let children = chain.last().map_or(&[][..], |parent| items(&parent["options"]));
            chain.push(children.iter().find(|child| child["name"] == name).ok_or_else(unknown)?);
        }
        let declared = chain.last().map_or(&[][..], |leaf| items(&leaf["options"]));
        if declared.iter().any(|option| option["type"] == 1 || option["type"] == 2) {
            return Err(unknown());
        }
        let given = |name: &Value| invocation.options.iter().any(|(given, _)| name == given);
        if let Some(missing) =
            declared.iter().find(|option| option["required"] == true && !given(&option["name"]))
            && !invocation.is_typing()
        {
            return Err(Failed::NotSent(format!("The option {} is required.", missing["name"])));
        }

        let guild = self.channels.get(&actor.channel).and_then(Channel::guild);
        let mut resolved = json!({});
        let mut options = Vec::new();
        for (name, argument) in &invocation.options {
            let option = declared.iter().find(|option| option["name"] == *name);
            let option =
                option.ok_or_else(|| Failed::NotSent(format!("There is no option {name}.")))?;
            let value = self.option_value(guild, option, argument, &mut resolved, origin);
            let value = value
                .ok_or_else(|| Failed::NotSent(format!("That is not a valid value for {name}.")))?;
            options.push(json!({ "name": name, "type": option["type"], "value": value }));
            if let (Argument::Typing(_), Some(option)) = (argument, options.last_mut()) {
                option["focused"] = true.into();
            }
        }
        for level in chain[1..].iter().rev() {
            options =
                vec![json!({ "name": level["name"], "type": level["type"], "options": options })];
        }
        Ok(
            json!({ "id": root["id"], "name": root["name"], "type": 1, "options": options, "resolved": resolved }),
        )
    }
}

impl Invocation {
    fn is_typing(&self) -> bool {
        self.options.iter().any(|(_, argument)| matches!(argument, Argument::Typing(_)))
    }
}

impl StandIn {
    /// Runs a command, or asks for suggestions if one of its options is being typed.
    pub async fn invoke(&self, actor: &Actor, invocation: &Invocation) -> Result<Answer, Failed> {
        let data = self.world().command_data(actor, invocation, &self.origin())?;
        let (kind, cause) = if invocation.is_typing() {
            (4, Cause::Typing)
        } else {
            (2, Cause::Command(invocation.name.clone()))
        };
        self.interact(actor, cause, json!({ "type": kind, "data": data }), None).await
    }

    /// Presses a button, or with `values` chooses from a menu. The message need not have that
    /// control any more, as with a client that lags.
    pub async fn click(
        &self,
        actor: &Actor,
        message: Id,
        custom_id: &str,
        values: Option<&[String]>,
    ) -> Result<Answer, Failed> {
        let (source, actor, kind) = {
            let world = self.world();
            let message = world
                .message(message)
                .ok()
                .filter(|message| message.private_to.is_none_or(|owner| owner == actor.user.id));
            let message = message.ok_or_else(|| not_sent("That message is gone."))?;
            let mut controls = message.components.iter().flat_map(|row| items(&row["components"]));
            let declared = controls.find(|control| control["custom_id"] == custom_id);
            let kind =
                declared.and_then(|control| control["type"].as_u64()).filter(|&kind| kind != 2);
            (message.clone(), actor.at(message.channel), values.map_or(2, |_| kind.unwrap_or(3)))
        };
        let mut data = json!({ "custom_id": custom_id, "component_type": kind });
        if let Some(values) = values {
            data["values"] = values.into();
        }
        let (event, source) = (json!({ "type": 3, "data": data }), source.given(&self.origin()));
        self.interact(&actor, Cause::Click(message), event, Some(source)).await
    }

    async fn interact(
        &self,
        actor: &Actor,
        cause: Cause,
        mut event: Value,
        message: Option<MessageJson<'_>>,
    ) -> Result<Answer, Failed> {
        let (mut interaction, answer) = Interaction::new(cause, actor.user.id, actor.channel);
        {
            let mut world = self.world();
            let id = world.interaction_id();
            let channel =
                world.channel(actor.channel).map_err(|_| not_sent("That channel is gone."))?;
            let guild = channel.guild();
            let needed = permission::USE_EXTERNAL_APPS
                | match channel.kind {
                    ChannelKind::Thread { .. } => permission::SEND_IN_THREADS,
                    _ => permission::SEND_MESSAGES,
                };
            interaction.is_forced_private = guild.is_some()
                && channel.permissions.is_none()
                && (actor.is_muted || actor.permissions & needed != needed);
            let owners = match channel.permissions {
                Some(_) => json!({ "0": guild.unwrap_or(0).to_string() }),
                None => json!({ "1": actor.user.id.to_string() }),
            };
            let permissions =
                channel.permissions.unwrap_or(permission::EMBED_LINKS | permission::ATTACH_FILES);
            for (field, value) in [
                ("id", id.to_string().into()),
                ("application_id", BOT_ID.to_string().into()),
                ("token", interaction.token(id).into()),
                ("version", 1.into()),
                ("channel_id", channel.id.to_string().into()),
                ("channel", channel.partial_json()),
                ("context", context(channel).into()),
                ("app_permissions", permissions.to_string().into()),
                ("authorizing_integration_owners", owners),
                ("locale", actor.user.locale.clone().into()),
                ("entitlements", json!([])),
                ("attachment_size_limit", FILE_BYTES.into()),
            ] {
                event[field] = value;
            }
            match guild {
                None => event["user"] = actor.user.json(),
                Some(guild) => {
                    event["guild_id"] = guild.to_string().into();
                    event["member"] = json!({
                        "user": actor.user.json(),
                        "permissions": actor.permissions.to_string(),
                        "roles": world.role_ids(guild, actor.user.id),
                        "deaf": false,
                        "mute": false,
                        "flags": 0,
                    });
                }
            }
            world.keep_interaction(id, interaction);
            let event = serde_json::to_string(&Event { rest: event, message });
            let event = event.map_err(|error| not_sent(&error.to_string()))?;
            if world.application.endpoint_url.is_none() {
                world.gateway.send_interaction(guild, event);
            }
        }
        let answer = tokio::time::timeout(PATIENCE, answer).await;
        answer.ok().and_then(Result::ok).ok_or(Failed::NoAnswer)
    }
}
