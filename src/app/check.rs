//! `reversi-bot check`: whether the bot is ready to run. It changes nothing.

use std::io::{self, Write};

use super::{
    Error, database::unusable, environment::Environment, process::block_on, settings::Settings,
    web_board::WebSettings,
};
use crate::{
    discord::{Connection, Finding, GatewayError, Session},
    service::WallClock,
    store::{Location, SchemaState, inspect},
};

/// Prints each finding as it comes, since a failing one can take a while.
#[derive(Default)]
struct Report {
    problems: usize,
}

impl Report {
    fn add(&mut self, Finding { subject, result }: Finding) -> io::Result<()> {
        self.problems += usize::from(result.is_err());
        match result {
            Ok(fact) => writeln!(io::stdout(), "ok    {subject}: {fact}"),
            Err(problem) => writeln!(io::stdout(), "FAIL  {subject}: {problem}"),
        }
    }
}

async fn check_database(location: &Location) -> Finding {
    let state = match inspect(location).await {
        Ok(SchemaState::New) => "will be set up at the first start",
        Ok(SchemaState::Older) => "will be upgraded at the next start",
        Ok(SchemaState::Current) => "is up to date",
        Err(error) => return Finding::bad("database", unusable(location, &error)),
    };
    Finding::good("database", format!("{location} {state}"))
}

async fn check_discord(
    report: &mut Report,
    connection: Connection,
    web: &WebSettings,
) -> io::Result<()> {
    let session = match Session::sign_in(connection, WallClock::default()).await {
        Ok(session) => session,
        Err(error @ GatewayError::TokenRejected) => {
            return report.add(Finding::bad("token", error));
        }
        Err(error) => {
            let mend = "check this machine's network, HTTPS_PROXY and DISCORD_API_URL";
            return report.add(Finding::bad("api", format!("{error}: {mend}")));
        }
    };
    let findings = session.findings().into_iter().chain(session.check_server().await);
    for finding in findings.chain(web.findings(&session).await) {
        report.add(finding)?;
    }
    report.add(session.check_gateway().await)
}

pub fn main() -> Result<(), Error> {
    let mut report = Report::default();
    let read = || Ok::<_, Error>(Settings::read(&Environment::load()?)?);
    match read() {
        Err(error) => report.add(Finding::bad("settings", error))?,
        Ok(settings) => block_on(async {
            report.add(Finding::good("settings", "all can be read"))?;
            report.add(check_database(&settings.database).await)?;
            if let Some(finding) = settings.web.check_address(settings.monitoring) {
                report.add(finding)?;
            }
            Ok(check_discord(&mut report, settings.discord, &settings.web).await?)
        })?,
    }
    if report.problems > 0 {
        return Err("not ready to run: mend what failed, and check again".into());
    }
    Ok(writeln!(io::stdout(), "Ready to run.")?)
}
