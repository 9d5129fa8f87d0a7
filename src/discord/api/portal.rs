//! What the application's owner has set in Discord's developer portal.

use serde_json::Value;

/// The flag of an application that has Activities enabled.
const EMBEDDED: u64 = 1 << 17;

/// Where the commands are registered, and so where the bot can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installs {
    OneServer,
    Servers,
    Users,
    ServersAndUsers,
}

pub(super) struct Portal {
    pub has_endpoint_url: bool,
    pub has_activities: bool,
    /// `None` if both kinds of install are off.
    pub installs: Option<Installs>,
}

impl Portal {
    pub fn of(application: &Value) -> Self {
        let enabled = application["integration_types_config"].as_object();
        let allows = |kind| enabled.is_none_or(|enabled| enabled.contains_key(kind));
        let endpoint = application["interactions_endpoint_url"].as_str();
        Self {
            has_endpoint_url: endpoint.is_some_and(|url| !url.is_empty()),
            has_activities: application["flags"]
                .as_u64()
                .is_some_and(|flags| flags & EMBEDDED != 0),
            installs: match (allows("0"), allows("1")) {
                (true, true) => Some(Installs::ServersAndUsers),
                (true, false) => Some(Installs::Servers),
                (false, true) => Some(Installs::Users),
                (false, false) => None,
            },
        }
    }
}
