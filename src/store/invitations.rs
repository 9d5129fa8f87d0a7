use sqlx::{any::AnyRow, query};

use super::{
    Db, DbConnection, Result, Tx,
    columns::{Columns, unreadable},
};
use crate::domain::{
    Event, Invitation, InvitationId, InvitationKind, MemberId, RoomCode, Terms, Timestamp,
};

pub(super) fn invitation(row: &AnyRow) -> Result<Invitation> {
    let kind = match row.text("kind")?.as_str() {
        "challenge" => InvitationKind::Challenge(row.maybe_int("invitee_id")?.map(MemberId)),
        "room" => InvitationKind::Room(row.read("code", RoomCode::parse)?),
        "quick" => InvitationKind::Quick,
        "waiting" => InvitationKind::Waiting,
        other => return Err(unreadable("kind", other)),
    };
    Ok(Invitation {
        id: InvitationId(row.int("id")?),
        kind,
        host: row.player("host")?.ok_or_else(|| unreadable("host_id", "NULL"))?,
        colour: row.parsed("colour")?,
        terms: Terms {
            control: row.parsed("control")?,
            stakes: row.parsed("stakes")?,
            opening: row.parsed("opening")?,
        },
        state: row.parsed("state")?,
        expires_at: Timestamp(row.int("expires_at")?),
    })
}

impl<C: DbConnection> Db<C> {
    pub async fn invitation(&mut self, id: InvitationId) -> Result<Option<Invitation>> {
        let sql = query("SELECT * FROM invitations WHERE id = $1").bind(id.0);
        sql.fetch_optional(&mut *self).await?.as_ref().map(invitation).transpose()
    }

    /// Invitations that are still open although their time is up, each read on its own.
    pub async fn overdue_invitations(&mut self, now: Timestamp) -> Result<Vec<Result<Invitation>>> {
        let sql = query("SELECT * FROM invitations WHERE state = 'open' AND expires_at < $1");
        Ok(sql.bind(now.0).fetch_all(&mut *self).await?.iter().map(invitation).collect())
    }
}

impl Tx {
    pub async fn add_invitation(&mut self, invitation: &Invitation) -> Result<()> {
        let Invitation { host, terms, .. } = invitation;
        let (kind, code) = match &invitation.kind {
            InvitationKind::Challenge(_) => ("challenge", None),
            InvitationKind::Room(code) => ("room", Some(code.to_string())),
            InvitationKind::Quick => ("quick", None),
            InvitationKind::Waiting => ("waiting", None),
        };
        query(
            "INSERT INTO invitations (id, kind, invitee_id, host_id, host_guild_id, host_name,
                 host_username, colour, control, stakes, opening, state, expires_at, code)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
        )
        .bind(invitation.id.0)
        .bind(kind)
        .bind(invitation.kind.invitee().map(|invitee| invitee.0))
        .bind(host.id.0)
        .bind(host.guild.map(|guild| guild.0))
        .bind(host.name.clone())
        .bind(host.username.clone())
        .bind(invitation.colour.to_string())
        .bind(terms.control.to_string())
        .bind(terms.stakes.to_string())
        .bind(terms.opening.to_string())
        .bind(invitation.state.to_string())
        .bind(invitation.expires_at.0)
        .bind(code)
        .execute(&mut *self)
        .await?;
        self.announce(Event::Invited(invitation.id));
        Ok(())
    }

    /// Stores the state in which an invitation has closed, and marks its board as lagging.
    /// Of all who try at once, only one gets true.
    pub async fn close_invitation(&mut self, closed: &Invitation, now: Timestamp) -> Result<bool> {
        let sql = query("UPDATE invitations SET state = $2 WHERE id = $1 AND state = 'open'");
        let done = sql.bind(closed.id.0).bind(closed.state.to_string()).execute(&mut *self).await?;
        if done.rows_affected() == 1 {
            self.outdate_invitation(closed, now).await?;
            self.announce(Event::InvitationClosed(closed.id));
        }
        Ok(done.rows_affected() == 1)
    }
}
