//! What signing in has shown about a set-up, as the operator is told.

use serenity::all::Permissions;

use super::{
    GatewayError, Installs, Session,
    hello::{UNREACHABLE_ADVICE, probe_gateway},
};

/// Threads need the last two; the rest is for boards that outlive their interaction token.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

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
            None => Finding::bad("installs", GatewayError::NoInstalls),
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
        match probe_gateway(url).await {
            Ok(()) => Finding::good("gateway", format!("{url} says hello")),
            Err(cause) => Finding::bad(
                "gateway",
                format!("cannot connect to {url} ({cause}): {UNREACHABLE_ADVICE}"),
            ),
        }
    }
}
