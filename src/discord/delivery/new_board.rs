//! The first showing of an invitation or a game: its rows, which are written in the transaction that
//! creates it, and then the answer that becomes its message.

use async_trait::async_trait;

use super::{
    Audience, Boards,
    locks::Guard,
    rows::{add_opponents_board, opponent_of},
};
use crate::{
    discord::{
        api::{Failure, Interaction, ThreadLife, View, markup::link},
        error::Result,
    },
    domain::{Game, GameId, Languages},
    locale::{Locale, t},
    service::{Actor, BoardView, CommitHook, GameState, Pending},
    store::{
        StoreError, Tx,
        chat::{Address, BoardKey, BoardMessage, BoardPlace, BoardRole, Visibility},
    },
};

pub struct NewBoard<'a> {
    boards: &'a Boards,
    interaction: &'a Interaction,
    /// The interaction's own message.
    address: Address,
    /// The game or invitation that the message has shown so far.
    replaces: Option<(GameId, Guard<'a>)>,
    /// The row of that message; none if the member shares a board that their opponent has already.
    own: Option<BoardMessage>,
    /// Where the opponent is looking, or is to be given a board.
    opponents_place: Option<BoardPlace>,
    /// The new board's lock, taken before the commit, so that nothing redraws it or sends its pings
    /// until it has been posted.
    lock: Option<Guard<'a>>,
}

#[async_trait]
impl CommitHook for NewBoard<'_> {
    async fn before_commit(&mut self, tx: &mut Tx, pending: Pending<'_>) -> Result<(), StoreError> {
        // The first reading may have timed out, and the board is to keep its language for good.
        let Actor { player, language, .. } = &self.interaction.actor;
        if !self.interaction.knows_languages() {
            self.interaction.set_languages(tx.languages(player.id, player.guild, *language).await?);
        }
        let (now, place) = (self.boards.now(), self.place());
        if let Some((old, _)) = self.replaces {
            tx.remove_boards(old).await?;
        }
        self.own = match pending {
            Pending::Invitation(invitation) => Some(BoardMessage::new(
                BoardKey::main(invitation.id.game()),
                place,
                invitation.version(),
                now,
            )),
            Pending::AgainstAi(game) => {
                Some(BoardMessage::of_game(game, BoardRole::Main, place, now))
            }
            // The member has had no board of this game so far.
            Pending::Touched(game) => {
                let is_taken =
                    tx.boards(game.id).await?.iter().any(|board| board.key.role == BoardRole::Main);
                let role = if is_taken { BoardRole::Second } else { BoardRole::Main };
                Some(BoardMessage {
                    owner: Some(self.interaction.member()),
                    ..BoardMessage::of_game(game, role, place, now)
                })
            }
            Pending::Match(game) => self.join_opponents_board(tx, game).await?,
            Pending::RoomGame { game, room } => {
                // The room's own message is private, but the game is not.
                let place = self.place_after(tx, game, room).await?;
                let place = place.map(|it| BoardPlace { address: it.address.public(), ..it });
                Some(self.add_beside(tx, game, place).await?)
            }
            Pending::Rematch { game, previous } => {
                let place = self.place_after(tx, game, previous).await?;
                Some(self.add_beside(tx, game, place).await?)
            }
        };
        let Some(own) = &self.own else { return Ok(()) };
        self.lock = self.boards.locks.try_lock(own.key);
        tx.add_board(own, now).await
    }
}

impl<'a> NewBoard<'a> {
    /// The board is to be the interaction's next reply.
    pub fn in_reply(
        boards: &'a Boards,
        interaction: &'a Interaction,
        visibility: Visibility,
    ) -> Self {
        let address = interaction.board_address(visibility);
        Self {
            boards,
            interaction,
            address,
            replaces: None,
            own: None,
            opponents_place: None,
            lock: None,
        }
    }

    /// The board is to take over the clicked message from `old`, under whose id no edit may come after that.
    pub async fn in_place_of(
        boards: &'a Boards,
        interaction: &'a Interaction,
        old: GameId,
    ) -> Self {
        let replaces = Some((old, boards.locks.lock(BoardKey::main(old)).await));
        Self {
            boards,
            interaction,
            address: interaction.source_address(),
            replaces,
            own: None,
            opponents_place: None,
            lock: None,
        }
    }

    fn place(&self) -> BoardPlace {
        BoardPlace { address: self.address.clone(), languages: self.interaction.languages() }
    }

    /// Whether the member and their opponent can play on one message.
    fn can_share(&self, other: &Address) -> bool {
        self.address.is_public_in(other.channel.id) && other.visibility == Visibility::Public
    }

    /// Where the opponent followed `earlier`, if that was in chat.
    async fn place_after(
        &self,
        tx: &mut Tx,
        game: &Game,
        earlier: GameId,
    ) -> Result<Option<BoardPlace>, StoreError> {
        let Some(opponent) = opponent_of(game, self.interaction.member()) else { return Ok(None) };
        Ok(tx.board_row(earlier, opponent).await?.map(|board| board.next_place()))
    }

    /// The member's row, after adding one for the opponent if they cannot share it.
    async fn add_beside(
        &mut self,
        tx: &mut Tx,
        game: &Game,
        place: Option<BoardPlace>,
    ) -> Result<BoardMessage, StoreError> {
        let (member, now) = (self.interaction.member(), self.boards.now());
        let is_shared = place.as_ref().is_some_and(|place| self.can_share(&place.address));
        if let Some(place) = place.clone().filter(|_| !is_shared) {
            add_opponents_board(tx, game, member, place, now).await?;
        }
        let mut own = self.place();
        if let Some(earlier) = place.as_ref().filter(|_| is_shared) {
            // Whoever opened the room, or the first game, has started this one.
            own.languages = Languages { member: earlier.languages.member, ..own.languages };
        }
        self.opponents_place = place;
        Ok(BoardMessage {
            owner: (!is_shared).then_some(member),
            ..BoardMessage::of_game(game, BoardRole::Main, own, now)
        })
    }

    /// The member's row, unless they can share the message in which their opponent has waited.
    async fn join_opponents_board(
        &mut self,
        tx: &mut Tx,
        game: &Game,
    ) -> Result<Option<BoardMessage>, StoreError> {
        let member = self.interaction.member();
        if let (Some(theirs), Some(opponent)) =
            (tx.boards(game.id).await?.pop(), opponent_of(game, member))
        {
            let is_shared = self.can_share(&theirs.address) && self.replaces.is_none();
            self.opponents_place =
                Some(BoardPlace { address: theirs.address, languages: theirs.languages });
            if is_shared {
                return Ok(None);
            }
            tx.set_board_owner(theirs.key, opponent).await?;
        }
        let own = BoardMessage::of_game(game, BoardRole::Second, self.place(), self.boards.now());
        Ok(Some(BoardMessage { owner: Some(member), ..own }))
    }

    fn audience(&self) -> Audience {
        self.own.as_ref().map_or_else(|| Audience::of_interaction(self.interaction), Audience::of)
    }

    pub fn locale(&self, board: &BoardView) -> Locale {
        self.audience().locale_of(Some(board))
    }

    pub async fn board_view(&self, game: GameState) -> Result<BoardView> {
        Ok(self.boards.service.games.board_view(game, self.audience().viewer()).await?)
    }

    pub fn view(&self, board: &BoardView) -> View {
        self.boards.view(board, self.audience())
    }

    /// Answers with `view`, and returns where it is: Discord may have made it private.
    pub async fn post(
        &self,
        board: &BoardView,
        view: View,
        visibility: Visibility,
    ) -> Result<Address> {
        let key = self.own.as_ref().map_or(BoardKey::main(board.id()), |own| own.key);
        self.boards.post(self.interaction, key, board, view, visibility).await
    }

    /// Answers the member who has completed a game between two.
    pub async fn post_pairing(self, game: GameState) -> Result {
        let Self { boards, interaction, .. } = self;
        if let (None, Some(place)) = (&self.own, &self.opponents_place) {
            let text = t!(interaction.locale(), "board-shared-here", link = link(&place.address));
            return Ok(interaction.reply_privately(View::text(text)).await?);
        }
        let board = self.board_view(game).await?;
        let address = self.post(&board, self.view(&board), Visibility::Public).await?;
        match (address.visibility, self.audience().owner, self.opponents_place) {
            (Visibility::Private, None, Some(place)) => {
                boards.split(board.id(), interaction, place).await
            }
            _ => Ok(()),
        }
    }

    /// Answers with a message that a thread is opened on, and posts `view` in the thread. If Discord
    /// refuses, `fallback` replaces the answer. Returns where the board is.
    pub async fn post_in_thread(
        &self,
        board: &BoardView,
        view: View,
        fallback: View,
    ) -> Result<Address> {
        let (Self { boards, interaction, .. }, key) = (self, BoardKey::main(board.id()));
        let context = boards.view_context(Some(board), self.audience());
        let starter = interaction
            .reply(boards.views.thread_starter(board, context), Visibility::Public)
            .await?;
        let in_thread = async {
            starter.message.ok_or(Failure::OutOfReach)?;
            let name = boards.views.thread_name(Some(board), context.locale);
            boards
                .messages
                .show(&boards.messages.open_thread(&starter, &name, ThreadLife::Week).await?, view)
                .await
        };
        match in_thread.await {
            Ok(address) => {
                boards.record_shown(key, &address, board).await?;
                boards
                    .store
                    .add_thread_starter(key.game, starter, board.version(), boards.now())
                    .await?;
                Ok(address)
            }
            Err(failure) => {
                tracing::info!("no thread for game {}: {failure}", key.game);
                let address = boards.messages.show(&starter, fallback).await?;
                boards.record_shown(key, &address, board).await.map(|()| address)
            }
        }
    }

    /// Draws the board into the message that it has taken over.
    pub async fn redraw_in_place(mut self) -> Result {
        (self.replaces, self.lock) = (None, None);
        let Some(own) = self.own else { return Ok(()) };
        self.boards.record_delivery(own.key, &self.address, None).await?;
        self.boards.refresh(own.key.game).await
    }
}
