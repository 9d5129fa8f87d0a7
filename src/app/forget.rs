//! `reversi-bot forget USER_ID`. It works while the bot runs, which then redraws the boards.

use super::{
    Error,
    database::{check_exists, open_store},
    environment::Environment,
    process::block_on,
    settings,
};
use crate::{domain::MemberId, service::Service};

pub fn main(member: MemberId) -> Result<(), Error> {
    let environment = Environment::load()?;
    let (location, options) = (environment.database()?, settings::service_options(&environment)?);
    block_on(async {
        check_exists(&location)?;
        let store = open_store(&location).await?;
        let known = Service::new(store.clone(), &options).members.forget(member).await?;
        store.close().await;
        if known {
            println!("Erased user {member} from {location}.");
        } else {
            println!("{location} holds nothing to erase about user {member}.");
        }
        Ok(())
    })
}
