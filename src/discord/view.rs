//! A message as a plain value, and the one way in which it is sent. serenity's own builders each
//! leave out different fields, and a field left out of an edit keeps its old value.

use std::{sync::LazyLock, thread};

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, UserId,
};
use tokio::sync::Semaphore;

use super::action::Action;
use crate::{
    game::MemberId,
    referee::off_workers,
    render::{self, BoardPicture, Graph},
};

#[derive(Clone, Debug, Default)]
pub struct View {
    pub text: String,
    pub card: Option<CreateEmbed>,
    pub rows: Vec<CreateActionRow>,
    pub file: Option<File>,
    /// The only mention that notifies, and only in a new message.
    pub ping: Option<MemberId>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: &'static str,
    /// For screen readers.
    pub alt: String,
    pub content: Content,
}

/// What a file is made from. Pictures are drawn only when they are sent.
#[derive(Clone, Debug)]
pub enum Content {
    Board(BoardPicture),
    Graph(Graph),
    Animation(Vec<BoardPicture>),
    Text(String),
}

impl Content {
    /// Makes the file off tokio's workers, and one for each core at a time, so that a rush of clicks
    /// waits in line instead of taking a thread and a canvas each.
    async fn bytes(self) -> Vec<u8> {
        static EASELS: LazyLock<[Semaphore; 2]> = LazyLock::new(|| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            [cores; 2].map(Semaphore::new)
        });
        let [stills, animations] = &*EASELS;
        // An animation is sixty pictures, which no board should wait for.
        let _turn =
            if matches!(self, Self::Animation(_)) { animations } else { stills }.acquire().await;
        off_workers(|| self.into_bytes()).await
    }

    fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Board(picture) => picture.draw().png(),
            Self::Graph(graph) => graph.draw().png(),
            Self::Animation(pictures) => render::gif(&pictures),
            Self::Text(text) => text.into_bytes(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Payload {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Listing only the new file is what removes the old one.
    pub attachments: Vec<CreateAttachment>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Clone, Debug, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl View {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn card(card: CreateEmbed) -> Self {
        Self { card: Some(card.colour(0x2B9463)), ..Self::default() }
    }

    /// Adds a row of buttons, unless there are none.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(CreateActionRow::Buttons(buttons)));
        self
    }

    pub fn menu(
        mut self,
        action: Action,
        placeholder: &str,
        options: impl IntoIterator<Item = CreateSelectMenuOption>,
    ) -> Self {
        let kind = CreateSelectMenuKind::String { options: options.into_iter().collect() };
        let menu = CreateSelectMenu::new(action.to_string(), kind).placeholder(placeholder);
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    pub async fn payload(self) -> Payload {
        let mut attachments = Vec::new();
        if let Some(File { name, alt, content }) = self.file {
            attachments.push(CreateAttachment::bytes(content.bytes().await, name).description(alt));
        }
        let pinged = self.ping.map(|member| UserId::new((member.0 as u64).max(1)));
        Payload {
            content: self.text,
            embeds: self.card.into_iter().collect(),
            components: self.rows,
            attachments,
            allowed_mentions: CreateAllowedMentions::new().users(pinged),
            flags: None,
            nonce: None,
        }
    }
}

pub const EPHEMERAL: u64 = 1 << 6;

impl Payload {
    pub fn private(self) -> Self {
        Self { flags: Some(EPHEMERAL), ..self }
    }

    /// Lets Discord drop a second copy of a channel message that is retried.
    pub fn once(self) -> Self {
        let nonce = Nonce { nonce: rand::random::<u64>().to_string(), enforce_nonce: true };
        Self { nonce: Some(nonce), ..self }
    }
}

pub fn button(label: impl Into<String>, action: Action) -> CreateButton {
    CreateButton::new(action.to_string()).label(label).style(ButtonStyle::Secondary)
}

pub fn option(label: impl Into<String>, value: impl Into<String>) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(label.into().chars().take(100).collect::<String>(), value)
}
