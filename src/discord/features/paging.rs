//! Lists that have more than one page.

use serenity::all::{CreateButton, CreateEmbed, CreateEmbedFooter};

use crate::{
    discord::{Action, action::button},
    locale::{Locale, t},
};

#[derive(Clone, Copy)]
pub struct Paging {
    /// From 0.
    pub page: u32,
    pub pages: u32,
}

impl Paging {
    /// Previous and Next, unless there is only one page.
    pub fn buttons<A: Into<Action>>(
        self,
        locale: Locale,
        turn_to: impl Fn(u32) -> A,
    ) -> Vec<CreateButton> {
        let Self { page, pages } = self;
        if pages <= 1 {
            return Vec::new();
        }
        vec![
            button(t!(locale, "button-previous"), turn_to(page.saturating_sub(1)))
                .disabled(page == 0),
            button(t!(locale, "button-next"), turn_to(page + 1)).disabled(page + 1 == pages),
        ]
    }

    /// Gives a card a footer of `notes` and the page's number, if there is anything to say.
    pub fn add_footer(
        self,
        card: CreateEmbed,
        mut notes: Vec<String>,
        locale: Locale,
    ) -> CreateEmbed {
        let Self { page, pages } = self;
        notes.extend((pages > 1).then(|| t!(locale, "paging-number", page = page + 1, pages)));
        if notes.is_empty() {
            card
        } else {
            card.footer(CreateEmbedFooter::new(notes.join(" · ")))
        }
    }
}
