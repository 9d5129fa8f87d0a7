use std::time::Duration;

use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        command::Options,
        view::View,
        views::{self, Page, Study},
    },
    engine::review::Review,
    game::{GameId, Refusal, ReviewId, import},
    rules::Line,
    store::Shelf,
    text::{check_encoding, decode},
};

const LARGEST_FILE: usize = 64 << 10;
const TOO_LARGE: &str =
    "That file is over 64 KB, which is far more than one game. Send a single game.";
const PROGRESS_EVERY: Duration = Duration::from_millis(700);
/// Stands for the game in the buttons of a review that is of none of ours.
const NO_GAME: GameId = GameId(0);

/// Where a member waits for a review.
enum Progress {
    InNewReply,
    InClickedMessage,
}

fn read_game(text: &str) -> Result<Line> {
    import(text).map_err(|error| advice(views::unreadable_game(&error)))
}

/// Damage to a name or a comment does not matter, so the encoding is blamed only if no game is found.
fn read_file(bytes: &[u8]) -> Result<Line> {
    let text = decode(bytes);
    read_game(&text).map_err(|problem| match check_encoding(&text) {
        Ok(()) => problem,
        Err(error) => advice(format!("I can't review that file: {error}.")),
    })
}

impl Bot {
    pub(super) async fn review(&self, call: &Call, options: &Options<'_>) -> Result {
        let line =
            match (options.text("game"), options.text("transcript"), options.attachment("file")) {
                (named, None, None) => {
                    return self.review_game(call, self.pick_finished(call, named).await?).await;
                }
                (None, Some(transcript), None) => read_game(transcript)?,
                (None, None, Some(file)) if file.size as usize > LARGEST_FILE => {
                    return Err(advice(TOO_LARGE));
                }
                (None, None, Some(file)) => {
                    call.defer_privately().await?;
                    let bytes = self.messages.rest.download(&file.url, LARGEST_FILE).await;
                    read_file(&bytes.ok_or_else(|| {
                        advice("I couldn't fetch that file. Please send it again.")
                    })?)?
                }
                _ => return Err(advice("Give just one of `game`, `transcript` and `file`.")),
            };
        self.show_review(call, line, NO_GAME).await
    }

    /// The caller's latest finished games, with the labels under which they are suggested.
    pub(super) async fn finished_games(&self, call: &Call) -> Result<Vec<(String, GameId)>> {
        let shelf =
            Shelf { member: call.member(), reader: call.member(), guild: call.player.guild };
        let (games, mut labelled) =
            (self.store().read().await?.history(shelf, 0, 25).await?, Vec::new());
        for (number, mut game) in (1..).zip(games).filter(|(_, game)| game.has_moves_to_show()) {
            self.veil(call, &mut game, call.member()).await?;
            labelled.push((views::finished_label(number, &game, call.member()), game.id));
        }
        Ok(labelled)
    }

    async fn pick_finished(&self, call: &Call, named: Option<&str>) -> Result<GameId> {
        let is_named = |(label, id): &(String, GameId)| {
            named.is_none_or(|named| named == label || named == id.to_string())
        };
        let found = self.finished_games(call).await?.into_iter().find(is_named);
        found.map(|(_, id)| id).ok_or_else(|| match named {
            Some(_) => advice("That isn't one of your latest games. Choose `game` from the list, or open it in `/reversi history`."),
            None => advice("You have no finished game yet. Play one, or give a `transcript` or `file`."),
        })
    }

    pub(super) async fn review_game(&self, call: &Call, id: GameId) -> Result {
        let game = self.finished_game(call, id).await?;
        if !game.has_moves_to_show() {
            return Err(Refusal::NothingToReview.into());
        }
        self.show_review(call, game.line, id).await
    }

    async fn show_review(&self, call: &Call, line: Line, game: GameId) -> Result {
        // Also for a game of ours, since one can be played just to reach a position.
        self.referee.guard(&line).await?;
        let stored = self.store().read().await?.review_of(&line).await?;
        if let Some((id, review)) = stored {
            return Ok(call
                .whisper(self.review_page(call, id, &review, game, Page::Summary).await?)
                .await?);
        }
        let (id, review) = self.work_out_review(call, line, Progress::InNewReply).await?;
        Ok(call
            .update_reply(self.review_page(call, id, &review, game, Page::Summary).await?)
            .await?)
    }

    async fn work_out_review(
        &self,
        call: &Call,
        line: Line,
        progress: Progress,
    ) -> Result<(ReviewId, Review)> {
        let ticket = self.referee.queue_review(call.member())?;
        match progress {
            Progress::InNewReply => call.defer_privately().await?,
            Progress::InClickedMessage => call.update(views::review_progress(0)).await?,
        }
        // Polled beside the review, so that a slow edit never holds up the queue.
        let progress = async {
            let mut shown = 0;
            loop {
                tokio::time::sleep(PROGRESS_EVERY).await;
                if shown != ticket.ahead() {
                    shown = ticket.ahead();
                    // The review itself is what matters.
                    let _ = call.update_reply(views::review_progress(shown)).await;
                }
            }
        };
        tokio::select! {
            done = self.referee.review(&ticket, line) => Ok(done?),
            never = progress => never,
        }
    }

    pub(super) async fn turn_review(
        &self,
        call: &Call,
        id: ReviewId,
        game: GameId,
        page: Page,
    ) -> Result {
        let line = self.store().read().await?.reviewed_line(id).await?;
        let line = line
            .ok_or_else(|| advice("I can't find that review. `/reversi review` makes it again."))?;
        self.referee.guard(&line).await?;
        let stored = self.store().read().await?.review_of(&line).await?;
        let (_, review) = match stored {
            Some(stored) => stored,
            None => self.work_out_review(call, line, Progress::InClickedMessage).await?,
        };
        Ok(call.update(self.review_page(call, id, &review, game, page).await?).await?)
    }

    async fn review_page(
        &self,
        call: &Call,
        id: ReviewId,
        review: &Review,
        game_id: GameId,
        page: Page,
    ) -> Result<View> {
        let mut game = self.store().read().await?.game(game_id).await?;
        if let Some(game) = &mut game {
            self.veil(call, game, call.member()).await?;
        }
        let theme = self.theme(call).await?;
        Ok(Study { id, review, game_id, game: game.as_ref(), reader: call.member(), theme }
            .view(page))
    }
}
