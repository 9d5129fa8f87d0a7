//! What a counted game brings its players in their server: an announcement, or another band's role.

use super::{Result, announcements::add_notice, context::Context, roles::grant_band};
use crate::{
    domain::{
        Game, GuildId, Ladder, MemberId, Opponent, Origin, Scope, ServerSettings, Topic, Verdict,
    },
    engine::Level,
    store::Tx,
};

/// How things stood before a game was counted.
pub(super) struct Honours<'a> {
    game: &'a Game,
    guild: GuildId,
    settings: ServerSettings,
    leader: Option<MemberId>,
}

impl<'a> Honours<'a> {
    /// `None` if the game can bring none.
    pub async fn before(tx: &mut Tx, game: &'a Game) -> Result<Option<Self>> {
        let guilds: Vec<_> = game.players().map(|(_, player)| player.guild).collect();
        let guild = match (game.level(), &guilds[..]) {
            _ if game.is_off_record() => return Ok(None),
            (Some(Level::Master), &[Some(guild)]) => guild,
            (None, &[Some(guild), other]) if other == Some(guild) => guild,
            _ => return Ok(None),
        };
        let settings = tx.server_settings(Some(guild)).await?;
        let leader = match settings.announcements {
            Some(_) => tx.sole_leader(guild).await?,
            None => None,
        };
        Ok(Some(Self { game, guild, settings, leader }))
    }

    /// Call it once the game has been counted.
    pub async fn bestow(self, context: &Context, tx: &mut Tx) -> Result<()> {
        if self.settings.roles && self.game.level().is_none() {
            self.update_bands(context, tx).await?;
        }
        if self.settings.announcements.is_none() || self.game.origin == Origin::Private {
            return Ok(());
        }
        let Some(topic) = self.news(tx).await? else { return Ok(()) };
        let Some((_, player)) = self.game.players().next() else { return Ok(()) };
        // Without its channel, nothing tells who may hear of it.
        match tx.channel_of(self.game.id, player.id).await? {
            Some(source) => add_notice(context, tx, self.guild, topic, Some(source)).await,
            None => Ok(()),
        }
    }

    async fn news(&self, tx: &mut Tx) -> Result<Option<Topic>> {
        let Some(level) = self.game.level() else {
            let leader = tx.sole_leader(self.guild).await?;
            return Ok(leader.filter(|_| leader != self.leader).map(Topic::NewLeader));
        };
        let verdict = self.game.outcome.map(|outcome| outcome.verdict);
        let winner = self.game.players().find(|&(colour, _)| verdict == Some(Verdict::Won(colour)));
        let Some((_, winner)) = winner else { return Ok(None) };
        let ladder = Ladder { scope: Scope::Global, opponent: Opponent::Ai(level) };
        let wins = tx.record(ladder, winner.id).await?.tally.won;
        Ok((wins == 1).then_some(Topic::FirstMasterWin(winner.id)))
    }

    async fn update_bands(&self, context: &Context, tx: &mut Tx) -> Result<()> {
        let bands = tx.bands(self.guild).await?;
        let ladder = Ladder { scope: Scope::Server(self.guild), opponent: Opponent::Members };
        for member in Vec::from_iter(self.game.players().map(|(_, player)| player.id)) {
            let rating = tx.record(ladder, member).await?.rating;
            tx.revoke_band(self.guild, member, context.now()).await?;
            grant_band(context, tx, self.guild, &bands, (member, rating)).await?;
        }
        Ok(())
    }
}
