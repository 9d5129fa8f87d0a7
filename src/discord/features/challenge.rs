//! Challenging a member, or anyone in the channel.

use super::{
    play::play,
    start::{self, PublicPlace},
};
use crate::{
    discord::{
        action,
        api::Interaction,
        bot::{Bot, Handler},
        command::command,
        delivery::{ClickedBoard, NewBoard},
        error::{Result, refused},
        options::User,
    },
    domain::{ColourChoice, Opening, Refusal, TimeControl},
    locale::{Locale, Localise, t, text},
    service::{self, BoardView, Challenge},
    store::chat::Visibility,
};

command! {
    pub struct ChallengeCommand("challenge", text!("challenge-description")) {
        opponent: Option<User> = text!("challenge-opponent"),
        colour: Option<ColourChoice> = text!("option-colour"),
        clock: Option<TimeControl> = text!("option-clock"),
        opening: Option<Opening> = text!("option-opening"),
        rated: Option<bool> = text!("option-rated"),
        r#where: Option<PublicPlace> = text!("option-where"),
    }
}

/// Why nobody could accept a challenge.
enum Unanswerable {
    OtherBot,
    DmWithBot,
    HiddenReply,
}

impl Localise for Unanswerable {
    fn localise(&self, locale: Locale) -> String {
        match self {
            Self::OtherBot => t!(locale, "challenge-other-bot"),
            Self::DmWithBot => t!(locale, "challenge-in-dm"),
            Self::HiddenReply => t!(locale, "challenge-hidden"),
        }
    }
}

impl Handler for ChallengeCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (terms, place) = (
            start::terms(self.clock, self.opening, self.rated),
            self.r#where.unwrap_or_default().into(),
        );
        let invitee = match self.opponent {
            Some(User::Bot(named)) if named.id == bot.id => {
                return play(bot, interaction, None, self.colour, terms, place).await;
            }
            Some(User::Bot(_)) => return Err(refused(Unanswerable::OtherBot)),
            Some(User::Member(member)) => Some(member.id),
            None => None,
        };
        if interaction.access.is_dm_with_bot {
            return Err(refused(Unanswerable::DmWithBot));
        }
        let (lobby, actor) = (&bot.service.lobby, &interaction.actor);
        let mut new = NewBoard::in_reply(&bot.boards, interaction, Visibility::Public);
        let challenge = Challenge { invitee, colour: self.colour.unwrap_or_default(), terms };
        let invitation = lobby.challenge(actor, challenge, &mut new).await?;
        let id = invitation.id;
        if start::post(bot, interaction, new, &BoardView::Invitation(invitation), place).await?
            == Visibility::Public
        {
            return Ok(());
        }
        lobby.cancel(actor, id).await?;
        // So that the explanation comes after the change that it explains.
        bot.boards.refresh(id.game()).await?;
        Err(refused(Unanswerable::HiddenReply))
    }
}

impl Handler for action::Accept {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (id, member) = (self.invitation.game(), interaction.member());
        let Some(clicked) = ClickedBoard::find(&bot.boards, interaction, id).await? else {
            return Ok(());
        };
        match clicked.claiming(bot.service.lobby.accept(&interaction.actor, self.invitation)).await
        {
            Ok((claim, game)) => clicked.show_game(claim, game).await,
            // A double tap.
            Err(service::Error::Refused(Refusal::InvitationTaken))
                if bot.service.games.state(id).await?.colour_of(member).is_ok() =>
            {
                clicked.acknowledge().await
            }
            Err(error) => clicked.refuse(error).await,
        }
    }
}

impl Handler for action::Decline {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let declined = bot.service.lobby.decline(&interaction.actor, self.invitation);
        ClickedBoard::change_invitation(&bot.boards, interaction, self.invitation.game(), declined)
            .await
    }
}
