use std::sync::Arc;

use super::{starts::Place, terms::colour_choice};
use crate::{
    discord::{
        Bot, Result, advice,
        call::Call,
        command::{Named, Options},
        views::Occasion,
    },
    game::{GameId, InvitationKind, Refusal},
    referee::{self, Proposal, Scene},
    store::Seen,
};

impl Bot {
    pub(super) async fn challenge(&self, call: &Call, options: &Options<'_>) -> Result {
        let invitee = match options.user("opponent", call.player.guild)? {
            Some(Named::Bot(bot)) if bot.id == self.id => return self.play(call, options).await,
            Some(Named::Bot(_)) => {
                return Err(advice(
                    "Other bots can't press my buttons. Challenge a member, or play me with `/reversi play`.",
                ));
            }
            Some(Named::Member(member)) if member.id == call.member() => {
                return Err(advice(
                    "You can't challenge yourself. Name another member, or play me with `/reversi play`.",
                ));
            }
            Some(Named::Member(member)) => Some(member.id),
            None => None,
        };
        if call.is_dm_with_bot {
            return Err(advice(
                "Nobody else can see this DM. Invite a friend with `/reversi room`, or play me with `/reversi play`.",
            ));
        }
        let place = Place::of(options)?;
        let proposal = Proposal {
            kind: InvitationKind::Challenge(invitee),
            colour: colour_choice(options)?,
            terms: self.terms(call, options).await?,
        };
        let address = call.board_address(Seen::ByAll);
        let invitation = self.referee.invite(&call.player, proposal, address).await?;
        let place = if place == Place::Thread { place } else { Place::Here(Seen::ByAll) };
        let id = invitation.id;
        if self.place(call, &Scene::Invitation(invitation), place).await? == Seen::ByAll {
            return Ok(());
        }
        self.referee.cancel(id, call.member(), call.moment).await?;
        self.refresh(id).await?;
        Err(advice(
            "Here Discord shows my replies only to you, so nobody could accept. `/reversi room` gives you a code to pass to your opponent.",
        ))
    }

    pub(super) async fn accept(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        let Some(clicked) = self.clicked(call, id).await? else { return Ok(()) };
        self.admit(call).await?;
        let accepted = self.referee.accept(id, &call.player, call.moment);
        let (claim, game) = match self.claiming(clicked, accepted).await {
            Err(referee::Error::Refused(Refusal::InvitationTaken))
                if self.referee.game(id).await?.colour_of(call.member()).is_ok() =>
            {
                return self.acknowledge(call, clicked).await;
            }
            Err(error) => return self.refuse_click(call, clicked, error).await,
            Ok(claimed) => claimed,
        };
        let scene = self.referee.scene_of(game).await?;
        let shown = self.show_clicked(call, clicked, claim, &scene).await;
        self.ping_opponent(id, call.member(), Occasion::Begun).await.and(shown)
    }

    pub(super) async fn decline(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        let declined = self.referee.decline(id, call.member(), call.moment);
        self.on_board(call, id, async { declined.await.map(Scene::Invitation) }).await
    }

    pub(super) async fn cancel(self: &Arc<Self>, call: &Call, id: GameId) -> Result {
        let cancelled = self.referee.cancel(id, call.member(), call.moment);
        self.on_board(call, id, async { cancelled.await.map(Scene::Invitation) }).await
    }
}
