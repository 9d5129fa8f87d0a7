//! What a page has open, and the frame that shows it as it is now.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;

use super::{
    hub::{Subscription, Topic},
    protocol::{self, Frame},
    shared::Shared,
    sign_in::Visitor,
};
use crate::{
    domain::{GameId, Refusal, Session, Version},
    locale::Locale,
    service::{BoardView, Error, Result, Viewer},
};

/// The lobby shows many games, and is read no more often than this.
const LOBBY_PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Open {
    Nothing,
    Lobby,
    /// An invitation, or a game that has not been read yet.
    Board(GameId),
    /// With the version that the page has.
    Playing(GameId, Version),
    Watching(GameId),
}

pub struct Screen<'a> {
    shared: &'a Shared,
    visitor: &'a Visitor<'a>,
    locale: Locale,
    open: Open,
    pub news: Subscription<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(shared: &'a Shared, visitor: &'a Visitor<'a>, locale: Locale) -> Self {
        Self { shared, visitor, locale, open: Open::Nothing, news: Subscription::new(&shared.hub) }
    }

    /// Without a game, it opens the lobby.
    pub async fn open(&mut self, game: Option<GameId>) -> Result<()> {
        if let Visitor::Member { token, .. } = self.visitor {
            self.shared.service.sessions.resume(token).await?;
        }
        let (open, topic) = match (self.visitor, game) {
            (&Visitor::Watcher { game: own, .. }, Some(id)) if id == own => {
                (Open::Watching(id), Topic::Game(id))
            }
            (Visitor::Watcher { .. }, _) => return Err(Refusal::UnknownWatchLink.into()),
            (Visitor::Member { session, .. }, None) => {
                (Open::Lobby, Topic::GamesOf(session.player.id))
            }
            (Visitor::Member { session, .. }, Some(id)) => {
                self.shared.service.reach.check(session, id).await?;
                (Open::Board(id), Topic::Game(id))
            }
        };
        self.open = open;
        self.news.follow([topic]);
        Ok(())
    }

    pub fn close(&mut self) {
        self.open = Open::Nothing;
        self.news.follow([]);
    }

    /// `None` if the page is known to have it already.
    pub async fn frame(&mut self) -> Result<Option<Utf8Bytes>> {
        self.news.catch_up();
        let games = &self.shared.service.games;
        match (self.open, self.visitor.session()) {
            (Open::Watching(id), _) => self.onlookers_frame(id).await.map(Some),
            (Open::Nothing, _) | (_, None) => Ok(None),
            (Open::Lobby, Some(session)) => self.lobby(session).await.map(Some),
            (Open::Board(id), Some(session)) => {
                let board = games.board(id, Viewer::of(&session.player)).await?;
                self.own_frame(session, board.ok_or(Refusal::UnknownGame)?).await.map(Some)
            }
            (Open::Playing(id, shown), Some(session)) => {
                let game = games.state(id).await?;
                if game.version == shown {
                    return Ok(None);
                }
                let board = games.board_view(game, Viewer::of(&session.player)).await?;
                self.own_frame(session, board).await.map(Some)
            }
        }
    }

    async fn own_frame(&mut self, session: &Session, board: BoardView) -> Result<Utf8Bytes> {
        let details = match board {
            BoardView::Game(details) => details,
            BoardView::Invitation(invitation) => {
                return Ok(Frame::Invitation(protocol::Invitation::new(
                    &invitation,
                    session.player.id,
                    self.locale,
                ))
                .into());
            }
        };
        let game = &details.game;
        let Ok(colour) = game.colour_of(session.player.id) else {
            self.open = Open::Watching(game.id);
            return self.onlookers_frame(game.id).await;
        };
        let rematch = self.shared.service.reach.rematch_of(session, game).await?;
        self.open = Open::Playing(game.id, game.version);
        Ok(Frame::Game(Box::new(protocol::Game::for_player(
            &details,
            colour,
            rematch,
            self.shared.now(),
            self.locale,
        )))
        .into())
    }

    async fn onlookers_frame(&self, id: GameId) -> Result<Utf8Bytes> {
        let guild = self.visitor.session().and_then(|session| session.player.guild);
        let make = async {
            match self.shared.service.games.board(id, Viewer::Onlooker { guild }).await? {
                Some(BoardView::Game(details)) => {
                    Ok(Frame::Game(Box::new(protocol::Game::for_onlooker(&details, self.locale)))
                        .into())
                }
                _ => Err(Error::from(Refusal::UnknownGame)),
            }
        };
        self.shared.hub.shared_frame(id, guild, make).await
    }

    async fn lobby(&mut self, session: &Session) -> Result<Utf8Bytes> {
        let overview = self.shared.service.reach.overview(session).await?;
        let lists = [Topic::GamesOf(session.player.id), Topic::GamesIn(session.channel.id)];
        let games = overview.own.iter().chain(&overview.others).map(|game| Topic::Game(game.id));
        self.news.follow(lists.into_iter().chain(games));
        self.news.pause(LOBBY_PAUSE);
        Ok(Frame::Lobby(protocol::Lobby::new(&overview, session.player.id, self.locale)).into())
    }
}
