//! Members, and their commands and clicks.

use std::time::Duration;

use reversi_bot::demo::{
    Actor, Answer, Argument, ChannelKind, Id, Invocation, Message, User, snowflake,
};

use super::{Control, Reading, Rig};

/// `play level:Hard`, with `reversi` in front unless it starts with a slash.
pub fn invocation(command: &str, more: Vec<(&str, Argument)>) -> Invocation {
    let command = command.strip_prefix('/').map_or(format!("reversi {command}"), str::to_owned);
    let (options, path): (Vec<_>, Vec<_>) = command.split(' ').partition(|word| word.contains(':'));
    let options = options.iter().filter_map(|option| option.split_once(':'));
    let options = options.map(|(name, value)| (name, Argument::Text(value.to_owned()))).chain(more);
    Invocation {
        name: path.join(" "),
        options: options.map(|(name, value)| (name.to_owned(), value)).collect(),
    }
}

pub fn text(value: &str) -> Argument {
    Argument::Text(value.to_owned())
}

pub fn user(actor: &Actor) -> Argument {
    Argument::User(actor.user.clone())
}

pub fn mention(actor: &Actor) -> String {
    format!("<@{}>", actor.user.id)
}

/// Asserts that `message` is seen by `actor` alone, and says `words`.
#[track_caller]
pub fn assert_private(message: &Message, actor: &Actor, words: &str) {
    message.must_say(words);
    assert_eq!(message.private_to, Some(actor.user.id), "{}", message.text());
}

impl Rig {
    pub fn member(&self, name: &str) -> Actor {
        Actor::new(User::new(name), self.channel)
    }

    pub fn pair(&self) -> (Actor, Actor) {
        (self.member("Ada"), self.member("Bo"))
    }

    pub fn add_channel(&self, kind: ChannelKind) -> Id {
        self.discord.world().add_channel("other", kind)
    }

    /// A member of a server of their own.
    pub fn stranger(&self, name: &str) -> Actor {
        Actor::new(User::new(name), self.add_channel(ChannelKind::Text { guild: snowflake() }))
    }

    pub fn permit(&self, channel: Id, permissions: Option<u64>) {
        self.discord.world().channels.get_mut(&channel).unwrap().permissions = permissions;
    }

    pub async fn run(&self, actor: &Actor, command: &str) -> Message {
        self.run_with(actor, command, Vec::new()).await
    }

    /// The answer to a command, once it is more than "thinking".
    pub async fn run_with(
        &self,
        actor: &Actor,
        command: &str,
        more: Vec<(&str, Argument)>,
    ) -> Message {
        let answer = self.discord.invoke(actor, &invocation(command, more)).await;
        self.filled(answer.unwrap_or_else(|failed| panic!("{command}: {failed}"))).await
    }

    async fn filled(&self, answer: Answer) -> Message {
        match answer.message.unwrap() {
            message if message.is_blank() => {
                self.when(message.id, |message| !message.is_blank()).await
            }
            message => message,
        }
    }

    /// The labels and values suggested for an option.
    pub async fn suggest(
        &self,
        actor: &Actor,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, String)> {
        let typing = invocation(command, vec![(option, Argument::Typing(typed.to_owned()))]);
        let choices = self.discord.invoke(actor, &typing).await.unwrap().choices;
        let field = |choice: &serde_json::Value, name| choice[name].as_str().unwrap().to_owned();
        choices.iter().map(|choice| (field(choice, "name"), field(choice, "value"))).collect()
    }

    /// A deliberate click, which by Discord's clock comes too late to be half of a double tap.
    pub async fn click(&self, actor: &Actor, message: Id, control: &Control) -> Answer {
        self.discord.world().lead += Duration::from_millis(500);
        self.tap(actor, message, control).await
    }

    /// A click without any pause before it.
    pub async fn tap(&self, actor: &Actor, message: Id, control: &Control) -> Answer {
        let values = control.value.as_ref().map(std::slice::from_ref);
        let answer = self.discord.click(actor, message, &control.custom_id, values).await;
        answer.unwrap_or_else(|failed| panic!("{control:?}: {failed}"))
    }

    /// Presses the control with this label, and returns the new or changed message.
    pub async fn press(&self, actor: &Actor, message: Id, label: &str) -> Message {
        let before = self.when(message, |message| message.offers(label)).await;
        let answer = self.click(actor, message, &before.control(label)).await;
        if answer.kind != reversi_bot::demo::AnswerKind::Acknowledged {
            return self.filled(answer).await;
        }
        self.when(message, |now| {
            now.content != before.content || now.components != before.components
        })
        .await
    }
}
