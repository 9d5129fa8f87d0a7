//! `reversi-bot forget USER_ID`. It works while the bot runs, which then redraws the boards.

use super::{
    Error, block_on,
    bot::{check_exists, open_store},
    environment::Environment,
    settings,
};
use crate::{game::MemberId, referee::Referee};

pub fn main(member: MemberId) -> Result<(), Error> {
    let environment = Environment::load()?;
    let (location, options) = (environment.database()?, settings::referee_options(&environment)?);
    block_on(async {
        check_exists(&location)?;
        let store = open_store(&location).await?;
        let known = Referee::new(store.clone(), &options).0.forget(member).await?;
        store.close().await;
        if known {
            println!("Erased user {member} from {location}.");
        } else {
            println!("{location} holds nothing to erase about user {member}.");
        }
        Ok(())
    })
}
