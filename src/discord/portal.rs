//! What the application's owner has set in Discord's developer portal, and what else is found on
//! signing in, as the operator is told.

use serde_json::Value;
use serenity::all::Permissions;

use super::{
    Session,
    hello::{UNREACHABLE_MEND, hear_hello},
    registry::Installs,
};

/// Threads need the last two; the rest is for boards that outlive their interaction token.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub(super) struct Portal {
    has_endpoint_url: bool,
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
            installs: match (allows("0"), allows("1")) {
                (true, true) => Some(Installs::ServersAndUsers),
                (true, false) => Some(Installs::Servers),
                (false, true) => Some(Installs::Users),
                (false, false) => None,
            },
        }
    }
}

/// One line about a set-up: what is so, or what is wrong and how to mend it.
pub struct Finding {
    pub subject: &'static str,
    pub result: Result<String, String>,
}

impl Finding {
    pub fn good(subject: &'static str, fact: impl ToString) -> Self {
        Self { subject, result: Ok(fact.to_string()) }
    }

    pub fn bad(subject: &'static str, problem: impl ToString) -> Self {
        Self { subject, result: Err(problem.to_string()) }
    }
}

impl Session {
    pub fn invite_link(&self) -> String {
        let request = match self.portal.installs {
            Some(Installs::Users) => "integration_type=1&scope=applications.commands".to_owned(),
            _ => format!("scope=bot+applications.commands&permissions={}", PERMISSIONS.bits()),
        };
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&{request}",
            self.messages.application
        )
    }

    /// What signing in has shown.
    pub fn findings(&self) -> [Finding; 3] {
        let interactions = if self.portal.has_endpoint_url {
            Finding::bad(
                "interactions",
                "Discord sends them to a URL, so the bot hears nothing: clear Interactions Endpoint URL on the portal's General Information page",
            )
        } else {
            Finding::good("interactions", "they come over the gateway")
        };
        let installs = match self.portal.installs {
            None => Finding::bad("installs", super::GatewayError::NoInstalls),
            Some(Installs::Users) => Finding::good(
                "installs",
                "to accounts only; to add it to servers, tick Guild Install on the portal's Installation page",
            ),
            Some(Installs::ServersAndUsers) => {
                Finding::good("installs", "to servers and to accounts")
            }
            Some(_) => Finding::good(
                "installs",
                "to servers only; for DMs between friends, tick User Install on the portal's Installation page",
            ),
        };
        [Finding::good("token", format!("signed in as {}", self.username)), interactions, installs]
    }

    pub async fn check_gateway(&self) -> Finding {
        let url = &self.gateway_url;
        match hear_hello(url).await {
            Ok(()) => Finding::good("gateway", format!("{url} says hello")),
            Err(cause) => Finding::bad(
                "gateway",
                format!("cannot connect to {url} ({cause}): {UNREACHABLE_MEND}"),
            ),
        }
    }
}
