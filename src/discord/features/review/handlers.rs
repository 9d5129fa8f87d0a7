use std::{mem, time::Duration};

use serenity::all::Attachment;

use super::pages::{Page, Pages};
use crate::{
    discord::{
        action::{self, Purpose, ReviewedGame},
        api::{Interaction, Suggestion, View},
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        features::{
            history,
            importing::{self, Sent},
            post_here,
            progress::with_progress,
        },
        options::{Given, OptionValue, Suggest},
    },
    domain::{GameId, ReviewId, ReviewLink},
    locale::{Locale, t, text},
    notation::Record,
    service::{GameView, QueuedReview, ReviewStatus, ReviewSubject, ReviewView},
    store::chat::Visibility,
};

const PROGRESS_EVERY: Duration = Duration::from_millis(700);
/// As many as Discord suggests at once.
const LATEST_GAMES: u32 = 25;

command! {
    pub struct ReviewCommand("review", text!("review-description")) {
        game: Option<FinishedGame> = text!("review-game"),
        transcript: Option<String> = text!("review-transcript"),
        file: Option<Attachment> = text!("review-file"),
    }
}

/// The option `game`: a game's id or its label, or else what picks a game from a file.
struct FinishedGame(String);

impl OptionValue for FinishedGame {
    const SUGGEST: Option<Suggest> = Some(|bot, interaction, typing| {
        Box::pin(async move {
            let latest = latest_games(bot, interaction).await?.into_iter();
            Ok(latest.map(|(_, entry)| entry).filter(|entry| typing.fits(entry)).collect())
        })
    });

    fn read(given: &Given<'_>) -> Result<Self> {
        String::read(given).map(Self)
    }
}

async fn latest_games(bot: &Bot, interaction: &Interaction) -> Result<Vec<(GameId, Suggestion)>> {
    let (member, locale) = (interaction.member(), interaction.locale());
    let games =
        bot.service.records.finished_games(&interaction.actor, member, 0, LATEST_GAMES).await?;
    let entry = |(number, game): (u32, GameView)| {
        (
            game.id,
            Suggestion {
                label: history::label(number, &game, member, locale),
                value: game.id.to_string(),
            },
        )
    };
    Ok((1..).zip(games).filter(|(_, game)| game.has_moves_to_show()).map(entry).collect())
}

async fn pick(bot: &Bot, interaction: &Interaction, named: Option<FinishedGame>) -> Result<GameId> {
    let mut latest = latest_games(bot, interaction).await?.into_iter();
    let found = match named {
        Some(FinishedGame(named)) => {
            latest.find(|(_, entry)| entry.is(&named)).ok_or(text!("review-not-among-latest"))
        }
        None => latest.next().ok_or(text!("review-none-finished")),
    };
    found.map(|(id, _)| id).map_err(refused)
}

impl Handler for ReviewCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let sent = match (self.transcript, self.file) {
            (None, None) => {
                let game = pick(bot, interaction, self.game).await?;
                return open(bot, interaction, ReviewSubject::Game(game)).await;
            }
            (Some(transcript), None) => Sent::Text(transcript),
            (None, Some(file)) => Sent::File(file),
            (Some(_), Some(_)) => return Err(refused(text!("review-several-options"))),
        };
        let wanted = self.game.map(|game| game.0);
        match importing::read(bot, interaction, sent, wanted, Purpose::Review).await? {
            Some(record) => open_record(bot, interaction, &record).await,
            None => Ok(()),
        }
    }
}

pub async fn open_record(bot: &Bot, interaction: &Interaction, record: &Record) -> Result {
    let review = bot.service.imports.keep(&interaction.actor, record).await?;
    open(bot, interaction, reopened(review, ReviewedGame(None))).await
}

impl Handler for action::Review {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        open(bot, interaction, ReviewSubject::Game(self.game)).await
    }
}

fn reopened(review: ReviewId, ReviewedGame(game): ReviewedGame) -> ReviewSubject {
    ReviewSubject::Reopened(ReviewLink { review, game, side: None })
}

impl Handler for action::ReviewSummary {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, reopened(self.review, self.game), Page::Summary).await
    }
}

impl Handler for action::ReviewStep {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(
            bot,
            interaction,
            reopened(self.review, self.game),
            Page::Position(self.moves as usize),
        )
        .await
    }
}

impl Handler for action::ReviewOverview {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, ReviewSubject::Reopened(self.link), Page::Summary).await
    }
}

impl Handler for action::ChooseSide {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        if self.link.side.is_none() {
            bot.service.coach.disown(&interaction.actor, self.link.review).await?;
        }
        turn(bot, interaction, ReviewSubject::Reopened(self.link), Page::Summary).await
    }
}

impl Handler for action::ReviewPosition {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, ReviewSubject::Reopened(self.link), Page::Position(self.moves)).await
    }
}

impl Handler for action::ReviewMistake {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, ReviewSubject::Reopened(self.link), Page::Mistake(self.moves)).await
    }
}

impl Handler for action::PostSummary {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        post(bot, interaction, reopened(self.review, self.game), Page::Summary).await
    }
}

impl Handler for action::PostStep {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        post(
            bot,
            interaction,
            reopened(self.review, self.game),
            Page::Position(self.moves as usize),
        )
        .await
    }
}

/// Shows the channel a page, without its buttons, and without calling anyone "you".
async fn post(bot: &Bot, interaction: &Interaction, subject: ReviewSubject, page: Page) -> Result {
    post_here::check(bot, interaction).await?;
    let review = match bot.service.coach.review(&interaction.actor, subject).await? {
        ReviewStatus::Ready(review) => *review,
        ReviewStatus::Queued(queued) => {
            interaction.defer(Visibility::Public).await?;
            queued.finish().await?
        }
    };
    let review = ReviewView { own: None, ..review };
    let view = Pages::new(&review, interaction.shared_locale()).view(page);
    post_here::post(interaction, View { rows: Vec::new(), ..view }).await
}

/// Shows a review's summary in a new message.
async fn open(bot: &Bot, interaction: &Interaction, subject: ReviewSubject) -> Result {
    let summary =
        |review: &ReviewView| Pages::new(review, interaction.locale()).view(Page::Summary);
    match bot.service.coach.review(&interaction.actor, subject).await? {
        ReviewStatus::Ready(review) => Ok(interaction.reply_privately(summary(&review)).await?),
        ReviewStatus::Queued(queued) => {
            interaction.defer_privately().await?;
            Ok(interaction.update_reply(summary(&wait_for(interaction, queued).await?)).await?)
        }
    }
}

/// Shows another page in the clicked message. Its scores may have to be worked out again.
async fn turn(bot: &Bot, interaction: &Interaction, subject: ReviewSubject, page: Page) -> Result {
    let review = match bot.service.coach.review(&interaction.actor, subject).await? {
        ReviewStatus::Ready(review) => *review,
        ReviewStatus::Queued(queued) => {
            interaction.update(progress(0, interaction.locale())).await?;
            wait_for(interaction, queued).await?
        }
    };
    Ok(interaction.update(Pages::new(&review, interaction.locale()).view(page)).await?)
}

fn progress(ahead: usize, locale: Locale) -> View {
    View::text(t!(locale, "review-progress", ahead))
}

async fn wait_for(interaction: &Interaction, queued: QueuedReview<'_>) -> Result<ReviewView> {
    let mut shown = 0;
    let review =
        with_progress(interaction, queued.finish(), [Duration::ZERO, PROGRESS_EVERY], || {
            let ahead = queued.ahead();
            (mem::replace(&mut shown, ahead) != ahead)
                .then(|| progress(ahead, interaction.locale()))
        });
    Ok(review.await?)
}
