//! What a page has open, and the frame that shows it as it is now.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;

use super::{
    hub::{Subscription, Topic},
    protocol::{self, Frame},
    shared::Shared,
    sign_in::Visitor,
    standings,
};
use crate::{
    domain::{GameId, Refusal, Session, TournamentId, Version},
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
    /// Its frame is that of the standings.
    Tournament,
}

pub struct Screen<'a> {
    shared: &'a Shared,
    visitor: &'a Visitor<'a>,
    locale: Locale,
    open: Open,
    /// Whose standings go with what is open. Never any for a watch link.
    pub tournament: Option<TournamentId>,
    pub news: Subscription<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(shared: &'a Shared, visitor: &'a Visitor<'a>, locale: Locale) -> Self {
        Self {
            shared,
            visitor,
            locale,
            open: Open::Nothing,
            tournament: None,
            news: Subscription::new(&shared.hub),
        }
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
        (self.open, self.tournament) = (open, None);
        self.news.follow([topic]);
        Ok(())
    }

    pub async fn open_tournament(&mut self, id: TournamentId) -> Result<()> {
        let Visitor::Member { token, session } = self.visitor else {
            return Err(Refusal::UnknownWatchLink.into());
        };
        self.shared.service.sessions.resume(token).await?;
        standings::load(self.shared, session, id, self.locale).await?;
        (self.open, self.tournament) = (Open::Tournament, Some(id));
        self.news.follow([]);
        Ok(())
    }

    pub fn has_only_standings(&self) -> bool {
        matches!(self.open, Open::Tournament)
    }

    pub fn close(&mut self) {
        (self.open, self.tournament) = (Open::Nothing, None);
        self.news.follow([]);
    }

    /// `None` if the page is known to have it already.
    pub async fn frame(&mut self) -> Result<Option<Utf8Bytes>> {
        self.news.catch_up();
        let games = &self.shared.service.games;
        match (self.open, self.visitor.session()) {
            (Open::Watching(id), _) => self.onlookers_frame(id).await.map(Some),
            (Open::Nothing | Open::Tournament, _) | (_, None) => Ok(None),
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
        self.tournament = game.tournament;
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
        self.shared.hub.shared_frame(id, guild, self.locale.language(), make).await
    }

    async fn lobby(&mut self, session: &Session) -> Result<Utf8Bytes> {
        let overview = self.shared.service.reach.overview(session).await?;
        let tournaments = self.shared.service.reach.tournaments(session).await?;
        let lists = [Topic::GamesOf(session.player.id), Topic::GamesIn(session.channel.id)];
        let games = overview.own.iter().chain(&overview.others).map(|game| Topic::Game(game.id));
        self.news.follow(
            lists.into_iter().chain(games).chain(session.channel.guild.map(Topic::TournamentsIn)),
        );
        self.news.pause(LOBBY_PAUSE);
        let lobby = protocol::Lobby::new(&overview, &tournaments, session.player.id, self.locale);
        Ok(Frame::Lobby(lobby).into())
    }
}
