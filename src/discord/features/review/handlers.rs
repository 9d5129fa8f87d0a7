use std::time::Duration;

use futures_util::FutureExt;
use serenity::all::Attachment;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::pages::{Page, Pages};
use crate::{
    discord::{
        action::{self, ReviewedGame},
        api::{
            Interaction, Suggestion, View,
            markup::{escape, small_print},
        },
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        features::{history, post_here},
        options::{Given, OptionValue, Suggest},
    },
    domain::{GameId, ReviewId, ReviewLink},
    locale::{Locale, Localise, t, text},
    notation::{ImportError, import, import_file, text::EncodingError},
    rules::IllegalMove,
    service::{GameView, QueuedReview, ReviewStatus, ReviewSubject, ReviewView},
    store::chat::Visibility,
};

const MAX_FILE_KB: usize = 64;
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

enum NoGame {
    SeveralOptions,
    NoneFinished,
    NotAmongLatest,
    FileTooLarge,
    FileNotFetched,
    Unreadable(ImportError),
}

impl Localise for NoGame {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::SeveralOptions => t!(locale, "review-several-options"),
            Self::NoneFinished => t!(locale, "review-none-finished"),
            Self::NotAmongLatest => t!(locale, "review-not-among-latest"),
            Self::FileTooLarge => t!(locale, "review-file-too-large", kilobytes = MAX_FILE_KB),
            Self::FileNotFetched => t!(locale, "review-file-not-fetched"),
            Self::Unreadable(error) => unreadable(error, locale),
        }
    }
}

fn unreadable(error: &ImportError, locale: Locale) -> String {
    let cause = match *error {
        ImportError::Encoding(EncodingError::Nul) => return t!(locale, "import-nul-bytes"),
        ImportError::Encoding(EncodingError::Undecodable) => return t!(locale, "import-not-utf8"),
        ImportError::NoMoves => t!(locale, "import-no-moves"),
        ImportError::Unreadable { number, ref found } => {
            t!(locale, "import-unreadable", number, found = escape(found))
        }
        ImportError::Illegal { number, reason } => match reason {
            IllegalMove::GameOver => t!(locale, "import-after-the-end", number),
            IllegalMove::Taken(square) => t!(locale, "import-square-taken", number, square),
            IllegalMove::FlipsNothing(square) => t!(locale, "import-no-flips", number, square),
        },
        ImportError::OutOfTurn { number, square } => {
            t!(locale, "import-out-of-turn", number, square)
        }
        ImportError::NeedlessPass { number } => t!(locale, "import-needless-pass", number),
        ImportError::OtherSize => t!(locale, "import-other-size"),
        ImportError::OtherStart => t!(locale, "import-other-start"),
        ImportError::OtherGame => t!(locale, "import-other-game"),
        ImportError::SeveralGames => t!(locale, "import-several-games"),
    };
    format!("{cause}\n{}", small_print(&[t!(locale, "import-formats")]))
}

/// The option `game`: a game's id or its label.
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
    let (member, locale) = (interaction.member(), interaction.locale);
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
            latest.find(|(_, entry)| entry.is(&named)).ok_or(NoGame::NotAmongLatest)
        }
        None => latest.next().ok_or(NoGame::NoneFinished),
    };
    found.map(|(id, _)| id).map_err(refused)
}

async fn download(bot: &Bot, interaction: &Interaction, file: &Attachment) -> Result<Vec<u8>> {
    if file.size as usize > MAX_FILE_KB << 10 {
        return Err(refused(NoGame::FileTooLarge));
    }
    interaction.defer_privately().await?;
    bot.boards
        .messages
        .rest
        .download(&file.url, MAX_FILE_KB << 10)
        .await
        .ok_or_else(|| refused(NoGame::FileNotFetched))
}

impl Handler for ReviewCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let imported = match (self.game, self.transcript, self.file) {
            (named, None, None) => {
                return open(
                    bot,
                    interaction,
                    ReviewSubject::Game(pick(bot, interaction, named).await?),
                )
                .await;
            }
            (None, Some(transcript), None) => import(&transcript),
            (None, None, Some(file)) => import_file(&download(bot, interaction, &file).await?),
            _ => return Err(refused(NoGame::SeveralOptions)),
        };
        let line = imported.map_err(|error| refused(NoGame::Unreadable(error)))?;
        open(bot, interaction, ReviewSubject::Moves(line)).await
    }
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
    let view = Pages::new(&review, interaction.locale).view(page);
    post_here::post(interaction, View { rows: Vec::new(), ..view }).await
}

/// Shows a review's summary in a new message.
async fn open(bot: &Bot, interaction: &Interaction, subject: ReviewSubject) -> Result {
    let summary = |review: &ReviewView| Pages::new(review, interaction.locale).view(Page::Summary);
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
            interaction.update(progress(0, interaction.locale)).await?;
            wait_for(interaction, queued).await?
        }
    };
    Ok(interaction.update(Pages::new(&review, interaction.locale).view(page)).await?)
}

fn progress(ahead: usize, locale: Locale) -> View {
    View::text(t!(locale, "review-progress", ahead))
}

async fn wait_for(interaction: &Interaction, queued: QueuedReview<'_>) -> Result<ReviewView> {
    let finished = CancellationToken::new();
    let review = queued.finish().inspect(|_| finished.cancel());
    // It runs beside the review, so that a slow edit never holds up the queue. An edit in flight is
    // waited for, since it could otherwise land on top of the result.
    let show_progress = async {
        let mut shown = 0;
        while !finished.is_cancelled() {
            if shown != queued.ahead() {
                shown = queued.ahead();
                // The review itself is what matters.
                let _ = interaction.update_reply(progress(shown, interaction.locale)).await;
            }
            finished.run_until_cancelled(sleep(PROGRESS_EVERY)).await;
        }
    };
    let (review, ()) = tokio::join!(review, show_progress);
    Ok(review?)
}
