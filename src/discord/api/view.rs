//! A message as a plain value, and the one way in which it is sent. serenity's own builders each
//! leave out different fields, and a field left out of an edit keeps its old value.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateSelectMenu, CreateSelectMenuOption, UserId,
};

use super::markup::small_print;
use crate::{
    domain::MemberId,
    present::drawing,
    render::{BoardPicture, Graph, ResultsPicture},
};

#[derive(Clone, Debug, Default)]
pub struct View {
    pub text: String,
    pub card: Option<CreateEmbed>,
    pub rows: Vec<CreateActionRow>,
    pub files: Vec<File>,
    /// The only mentions that notify, and only in a new message.
    pub pings: Vec<MemberId>,
    /// See [`once_for`](Self::once_for).
    pub occasion: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    /// For screen readers.
    pub alt: String,
    pub content: Content,
}

/// What a file is made from. Pictures are drawn only when they are sent.
#[derive(Clone, Debug)]
pub enum Content {
    Board(BoardPicture),
    Graph(Graph),
    Results(Box<ResultsPicture>),
    Animation(Vec<BoardPicture>),
    Text(String),
}

impl Content {
    async fn bytes(self) -> Vec<u8> {
        match self {
            Self::Board(picture) => drawing::png(move || picture.draw()).await,
            Self::Graph(graph) => drawing::png(move || graph.draw()).await,
            Self::Results(picture) => drawing::png(move || picture.draw()).await,
            Self::Animation(frames) => drawing::gif(frames).await,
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
    #[serde(skip)]
    occasion: Option<u64>,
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

    pub fn menu(mut self, menu: CreateSelectMenu) -> Self {
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    pub fn with_small_print(self, note: String) -> Self {
        Self { text: format!("{}\n{}", self.text, small_print(&[note])), ..self }
    }

    /// Has Discord drop a second post for the same `occasion` within a few minutes, also one that
    /// comes after a crash.
    pub fn once_for(self, occasion: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        occasion.hash(&mut hasher);
        Self { occasion: Some(hasher.finish()), ..self }
    }

    pub async fn payload(self) -> Payload {
        let mut attachments = Vec::new();
        for File { name, alt, content } in self.files {
            attachments.push(CreateAttachment::bytes(content.bytes().await, name).description(alt));
        }
        let pinged = self.pings.iter().map(|member| UserId::new((member.0 as u64).max(1)));
        Payload {
            content: self.text,
            embeds: self.card.into_iter().collect(),
            components: self.rows,
            attachments,
            allowed_mentions: CreateAllowedMentions::new().users(pinged),
            flags: None,
            nonce: None,
            occasion: self.occasion,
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
        let nonce = Nonce {
            nonce: self.occasion.unwrap_or_else(rand::random).to_string(),
            enforce_nonce: true,
        };
        Self { nonce: Some(nonce), ..self }
    }
}

/// An entry of a menu.
pub fn option(label: &str, key: impl ToString) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(label.chars().take(100).collect::<String>(), key.to_string())
}
