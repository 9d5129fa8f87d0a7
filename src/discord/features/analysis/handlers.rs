use serenity::all::{Attachment, CreateButton};

use super::view::{ShownTo, view};
use crate::{
    discord::{
        action::{self, Purpose},
        api::{Interaction, View},
        bot::{Bot, Handler, picked},
        command::command,
        delivery::NewBoard,
        error::{Result, refused},
        features::{
            importing::{self, Sent},
            post_here,
            start::{self, Place},
        },
        options::{Given, OptionValue, Suggest},
    },
    domain::{AnalysisLink, LINK_LIFE},
    locale::{t, text},
    notation::Record,
    service::Effort,
    store::chat::Visibility,
};

command! {
    pub struct AnalyseCommand("analyse", text!("analysis-description")) {
        position: Option<PositionText> = text!("analysis-position"),
        file: Option<Attachment> = text!("analysis-file"),
        game: Option<String> = text!("analysis-game"),
    }
}

/// The option `position`, which suggests the names of openings.
struct PositionText(String);

impl OptionValue for PositionText {
    const SUGGEST: Option<Suggest> = Some(|_, _, typing| {
        let suggestions = start::named_openings(&typing.text).collect();
        Box::pin(async move { Ok(suggestions) })
    });

    fn read(given: &Given<'_>) -> Result<Self> {
        String::read(given).map(Self)
    }
}

impl Handler for AnalyseCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        bot.service.analysis.admit(&interaction.actor).await?;
        let sent = match (self.position, self.file) {
            (None, None) if self.game.is_some() => {
                return Err(refused(text!("analysis-game-alone")));
            }
            (None, None) => return open(bot, interaction, AnalysisLink::START).await,
            (Some(PositionText(text)), None) => Sent::Text(text),
            (None, Some(file)) => Sent::File(file),
            (Some(_), Some(_)) => return Err(refused(text!("analysis-several-options"))),
        };
        match importing::read(bot, interaction, sent, self.game, Purpose::Analysis).await? {
            Some(record) => open_record(bot, interaction, &record).await,
            None => Ok(()),
        }
    }
}

/// Opens a game at its end.
pub async fn open_record(bot: &Bot, interaction: &Interaction, record: &Record) -> Result {
    let game = bot.service.imports.keep(&interaction.actor, record).await?;
    open(bot, interaction, AnalysisLink::in_game(game, record.line.plies().len())).await
}

pub(super) async fn board(
    bot: &Bot,
    interaction: &Interaction,
    (link, effort): (AnalysisLink, Effort),
    audience: ShownTo,
) -> Result<View> {
    let shown = bot.service.analysis.follow(&interaction.actor, link, effort).await?;
    let locale = match audience {
        ShownTo::Reader => interaction.locale(),
        ShownTo::Channel(_, locale) => locale,
    };
    Ok(view(bot, shown, audience, locale))
}

/// Shows a board in a new, private message.
async fn open(bot: &Bot, interaction: &Interaction, link: AnalysisLink) -> Result {
    interaction.defer_privately().await?;
    let board = board(bot, interaction, (link, Effort::Glance), ShownTo::Reader).await?;
    Ok(interaction.reply_privately(board).await?)
}

/// Shows a board in the clicked message.
pub(super) async fn turn(bot: &Bot, interaction: &Interaction, link: AnalysisLink) -> Result {
    interaction.acknowledge().await?;
    let board = board(bot, interaction, (link, Effort::Glance), ShownTo::of(interaction)).await?;
    Ok(interaction.update(board).await?)
}

impl Handler for action::OpenAnalysis {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        open(bot, interaction, self.link).await
    }
}

impl Handler for action::AnalyseGame {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (service, actor) = (&bot.service, &interaction.actor);
        let game = service.records.finished_game(actor, self.game).await?;
        open(bot, interaction, service.analysis.link_to(actor, &game.line, self.moves).await?).await
    }
}

impl Handler for action::AnalysisStep {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, self.link).await
    }
}

impl Handler for action::AnalysisMove {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, self.link).await
    }
}

impl Handler for action::AnalysisMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, picked(interaction)?).await
    }
}

impl Handler for action::PlayFrom {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (line, place) = (bot.service.analysis.place(self.link).await?.line(), Place::Private);
        let mut new = NewBoard::in_reply(&bot.boards, interaction, place.visibility());
        let game = bot.service.lobby.play_from(&interaction.actor, line, None, &mut new).await?;
        start::post_game(bot, interaction, new, game, place).await
    }
}

impl Handler for action::CopyLine {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let line = bot.service.analysis.open_place(&interaction.actor, self.link).await?.line();
        let moves = (!line.plies().is_empty()).then(|| line.to_string());
        let intro = match moves {
            Some(_) => t!(interaction.locale(), "analysis-copy"),
            None => t!(interaction.locale(), "analysis-copy-board"),
        };
        let blocks = moves.into_iter().chain([line.position().to_string()]);
        let blocks: String = blocks.map(|text| format!("\n```\n{text}\n```")).collect();
        Ok(interaction.reply_privately(View::text(intro + &blocks)).await?)
    }
}

impl Handler for action::PostAnalysis {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        post_here::check(bot, interaction).await?;
        bot.service.analysis.open_place(&interaction.actor, self.link).await?;
        interaction.defer(Visibility::Public).await?;
        let audience = ShownTo::Channel(interaction.member(), interaction.shared_locale());
        let board = board(bot, interaction, (self.link, Effort::Glance), audience).await?;
        Ok(interaction.reply(board, Visibility::Public).await.map(drop)?)
    }
}

impl Handler for action::AnalyseOnPage {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (actor, locale) = (&interaction.actor, interaction.locale());
        let page = bot.page.as_ref().ok_or_else(|| refused(text!("open-board-off")))?;
        let place = bot.service.analysis.open_place(actor, self.link).await?;
        let secret = bot.service.sessions.make_link(actor, interaction.channel).await?;
        let warning = t!(locale, "open-board-warning", minutes = LINK_LIFE.as_secs() / 60);
        let link = CreateButton::new_link(page.url.analysis_link(&secret, &place));
        let view = View::text(format!("{}\n{warning}", t!(locale, "open-board-ready")));
        let view = view.buttons([link.label(t!(locale, "button-analyse-in-browser"))]);
        Ok(interaction.reply_privately(view).await?)
    }
}
