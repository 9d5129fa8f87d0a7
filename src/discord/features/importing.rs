//! Reading what a member has pasted or attached, for a review or for analysis.

use serenity::all::Attachment;

use super::paging::Paging;
use crate::{
    discord::{
        action::{self, Purpose, menu},
        api::{Interaction, View, option},
        bot::Bot,
        error::{Result, refused},
    },
    locale::{Locale, Localise, t, text},
    notation::{LARGEST_FILE, Record},
    rules::{ByColour, Colour},
    service::{GAMES_A_PAGE, GameList, Imported},
};

pub enum Sent {
    Text(String),
    File(Attachment),
}

struct FileTooLarge;

impl Localise for FileTooLarge {
    fn localise(&self, locale: Locale) -> String {
        t!(locale, "file-too-large", megabytes = LARGEST_FILE >> 20)
    }
}

/// The one game that is meant. If several fit, the member is asked to pick one, and this gives none.
pub async fn read(
    bot: &Bot,
    interaction: &Interaction,
    sent: Sent,
    wanted: Option<String>,
    purpose: Purpose,
) -> Result<Option<Record>> {
    let (imports, actor) = (&bot.service.imports, &interaction.actor);
    let imported = match sent {
        Sent::Text(text) => imports.read_text(actor, text, wanted).await?,
        Sent::File(file) if file.size as usize > LARGEST_FILE => return Err(refused(FileTooLarge)),
        Sent::File(file) => {
            let upload = imports.begin_upload(actor)?;
            interaction.defer_privately().await?;
            let bytes = bot.boards.messages.rest.download(&file.url, LARGEST_FILE).await;
            upload.read(bytes.ok_or_else(|| refused(text!("file-not-fetched")))?, wanted).await?
        }
    };
    match imported {
        Imported::Game(record) => Ok(Some(record)),
        Imported::Several(list) => {
            interaction.reply_privately(list_view(list, purpose, interaction.locale())).await?;
            Ok(None)
        }
    }
}

pub fn list_view(list: GameList, purpose: Purpose, locale: Locale) -> View {
    let GameList { file, total, page, games } = list;
    let entry = |(number, names): (usize, ByColour<Option<String>>)| {
        let [dark, light] =
            Colour::BOTH.map(|it| names[it].clone().unwrap_or_else(|| it.localise(locale)));
        let label = match names == ByColour::default() {
            true => t!(locale, "games-entry-unnamed", number),
            false => t!(locale, "games-entry", number, dark, light),
        };
        option(&label, number)
    };
    let paging = Paging { page: page as u32, pages: total.div_ceil(GAMES_A_PAGE) as u32 };
    let entries = games.into_iter().map(entry);
    View::text(t!(locale, "games-list", total))
        .menu(menu(t!(locale, "menu-pick-game"), action::FileGameMenu { file, purpose }, entries))
        .buttons(paging.buttons(locale, |page| action::FileGames { file, purpose, page }))
}
