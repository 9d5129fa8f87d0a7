use reversi_bot::demo::{ChannelKind, Id, Overwrite, OverwriteKind, permission::VIEW_CHANNEL};

use crate::support::Rig;

pub fn lets_in(id: Id, kind: OverwriteKind) -> Overwrite {
    Overwrite { id, kind, allow: VIEW_CHANNEL, deny: 0 }
}

pub fn keeps_out(id: Id, kind: OverwriteKind) -> Overwrite {
    Overwrite { id, kind, allow: 0, deny: VIEW_CHANNEL }
}

impl Rig {
    pub fn channel_with(&self, overwrites: &[Overwrite]) -> Id {
        let id = self.add_channel(ChannelKind::Text { guild: self.guild });
        self.discord.world().channels.get_mut(&id).unwrap().overwrites = overwrites.to_vec();
        id
    }

    /// One that only those with this role can see.
    pub fn channel_for(&self, role: Id) -> Id {
        self.channel_with(&[
            keeps_out(self.guild, OverwriteKind::Role),
            lets_in(role, OverwriteKind::Role),
        ])
    }

    pub fn private_thread(&self) -> Id {
        let id = self.add_channel(ChannelKind::Thread { guild: self.guild, parent: self.channel });
        self.discord.world().channels.get_mut(&id).unwrap().private = true;
        id
    }

    pub fn role(&self, position: u32, permissions: u64) -> Id {
        self.discord.world().guild(self.guild).add_role("Role", position, permissions)
    }
}
