//! What an organiser can do to a tournament once it exists.

use serenity::all::ButtonStyle;

use crate::{
    discord::{
        action::{self, button},
        api::{
            ChannelSight, Interaction, Suggestion, View,
            markup::{escape, mention},
        },
        bot::{Bot, Handler},
        command::command,
        error::{Result, refused},
        options::{Given, Member, OptionValue, Suggest},
    },
    domain::tournament::{Tournament, TournamentRefusal, TournamentSummary},
    locale::{t, text},
};

/// The option `tournament`: an id or a name.
struct Named(String);

impl OptionValue for Named {
    const SUGGEST: Option<Suggest> = Some(|bot, interaction, typing| {
        Box::pin(async move {
            let open = not_ended(bot, interaction).await?;
            Ok(open.iter().map(suggestion).filter(|entry| typing.fits(entry)).collect())
        })
    });

    fn read(given: &Given<'_>) -> Result<Self> {
        String::read(given).map(Self)
    }
}

fn suggestion(tournament: &Tournament) -> Suggestion {
    Suggestion { label: tournament.name.clone(), value: tournament.id.to_string() }
}

pub(super) async fn changeable(
    bot: &Bot,
    interaction: &Interaction,
) -> Result<Vec<TournamentSummary>> {
    let mut sight = ChannelSight::of_member(&bot.boards.messages.rest, interaction);
    Ok(bot.service.tournaments.changeable(&interaction.actor, &mut sight).await?)
}

async fn not_ended(bot: &Bot, interaction: &Interaction) -> Result<Vec<Tournament>> {
    let all = changeable(bot, interaction).await?.into_iter();
    Ok(all.map(|it| it.tournament).filter(|it| it.ended_at().is_none()).collect())
}

/// The one that is named; or else the only one in this channel, or in the server.
async fn pick(bot: &Bot, interaction: &Interaction, named: Option<Named>) -> Result<Tournament> {
    let mut open = not_ended(bot, interaction).await?;
    if open.is_empty() {
        return Err(refused(text!("organise-none")));
    }
    open.retain(|it| named.as_ref().is_none_or(|named| suggestion(it).is(&named.0)));
    let here = [Some(interaction.channel.id), interaction.channel.parent];
    let is_here = |it: &Tournament| here.contains(&Some(it.channel.id));
    if open.iter().any(is_here) {
        open.retain(is_here);
    }
    match (open.pop(), open.is_empty()) {
        (Some(only), true) => Ok(only),
        (Some(_), false) => Err(refused(text!("organise-several"))),
        (None, _) => Err(refused(TournamentRefusal::Unknown)),
    }
}

command! {
    pub struct RemoveCommand("remove", text!("remove-description")) {
        player: Member = text!("admin-player"),
        tournament: Option<Named> = text!("option-tournament"),
    }
}

impl Handler for RemoveCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (id, member) = (pick(bot, interaction, self.tournament).await?.id, self.player.0.id);
        let view = bot.service.tournaments.remove(&interaction.actor, id, member).await?;
        let text = t!(
            interaction.locale(),
            "remove-done",
            member = mention(member),
            name = escape(&view.name)
        );
        Ok(interaction.reply_privately(View::text(text)).await?)
    }
}

command! {
    pub struct CancelCommand("cancel", text!("cancel-description")) {
        tournament: Option<Named> = text!("option-tournament"),
    }
}

impl Handler for CancelCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (tournament, locale) =
            (pick(bot, interaction, self.tournament).await?, interaction.locale());
        let mut lines = vec![t!(locale, "cancel-question", name = escape(&tournament.name))];
        lines.extend(tournament.repeat.map(|_| t!(locale, "cancel-repeat-note")));
        let confirm = action::CancelTournament { tournament: tournament.id };
        let question = View::text(lines.join("\n")).buttons([
            button(t!(locale, "button-cancel-tournament"), confirm).style(ButtonStyle::Danger),
            button(t!(locale, "button-keep-tournament"), action::Dismiss {}),
        ]);
        Ok(interaction.reply_privately(question).await?)
    }
}

impl Handler for action::CancelTournament {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let view = bot.service.tournaments.cancel(&interaction.actor, self.tournament).await?;
        Ok(interaction
            .update(View::text(t!(interaction.locale(), "cancel-done", name = escape(&view.name))))
            .await?)
    }
}

command! {
    pub struct StopRepeatCommand("stop-repeat", text!("stop-repeat-description")) {
        tournament: Option<Named> = text!("option-tournament"),
    }
}

impl Handler for StopRepeatCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let id = pick(bot, interaction, self.tournament).await?.id;
        let view = bot.service.tournaments.stop_repeat(&interaction.actor, id).await?;
        let text = t!(interaction.locale(), "stop-repeat-done", name = escape(&view.name));
        Ok(interaction.reply_privately(View::text(text)).await?)
    }
}
