//! What Discord does beyond the usual run of its documents.

use reversi_bot::{
    demo::{Actor, ChannelKind, Fault, permission},
    rules::Position,
};
use serde_json::json;

use crate::{start_up::assert_stops, support::*};

#[tokio::test]
async fn the_entry_point_command_is_kept_and_commands_follow_the_guild_setting() {
    let mut rig = Rig::closed(Database::new().await).await;
    rig.discord.world().application.enable_activities();
    let launch = rig.discord.world().application.commands[&None][0].clone();
    let other = reversi_bot::demo::snowflake();
    rig.add_channel(ChannelKind::Text { guild: other });
    for place in [None, Some(rig.guild), Some(other), None] {
        rig.set("DISCORD_GUILD_ID", &place.map(|id| id.to_string()).unwrap_or_default());
        rig.start().await;
        {
            let application = &rig.discord.world().application;
            let places: Vec<_> = application.slash_commands().map(|(place, _)| place).collect();
            assert_eq!(places, [place; 3]);
            assert!(application.commands[&None].contains(&launch));
        }
        rig.kill().await;
    }
}

#[tokio::test]
async fn with_guild_install_off_only_what_is_allowed_is_registered() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.discord.world().application.installs = vec![1];
    rig.start().await;
    assert_eq!(rig.discord.world().application.slash_commands().count(), 1);
    assert!(rig.log().contains("integration_type=1") && rig.log().contains("tick Guild Install"));
    rig.run(&rig.member("Ada").at(rig.add_channel(ChannelKind::FriendsDm)), "play")
        .await
        .must_say("to move");
}

#[tokio::test]
async fn a_decorated_member_can_play_and_be_challenged() {
    let rig = Rig::open().await;
    for (field, decoration) in [
        ("avatar_decoration_data", json!({ "asset": "v2_a_shiny", "sku_id": null })),
        (
            "collectibles",
            json!({ "nameplate": { "asset": "n/", "sku_id": null, "label": "", "palette": "sky" } }),
        ),
    ] {
        let (mut ada, bo) = rig.pair();
        ada.user.profile.insert(field.to_owned(), decoration);
        rig.beat(&ada, &bo).await;
        rig.beat(&bo, &ada).await.must_say("Head to head: Bo 1, Ada 1");
    }
}

/// In a server without the bot: a member who may use the app there in public, and one who may not.
fn visitors(rig: &Rig) -> (Actor, Actor) {
    rig.permit(rig.channel, None);
    let (ada, bo) = rig.pair();
    (ada, Actor { permissions: permission::USUAL & !permission::USE_EXTERNAL_APPS, ..bo })
}

/// Plays a move each, on the newest boards that the two can see.
async fn assert_both_can_play(rig: &Rig, dark: &Actor, light: &Actor) {
    for (actor, position, square) in
        [(dark, Position::START, "f5"), (light, line("f5").position(), "d6")]
    {
        let board =
            rig.find(|it| it.shows(position) && it.private_to.is_none_or(|id| id == actor.user.id));
        rig.press(actor, board.await.id, square).await;
    }
    rig.count_reaches("games WHERE moves = 'f5d6' AND ended_at IS NULL", 1).await;
}

#[tokio::test]
async fn a_board_that_discord_made_private_is_not_shared_with_the_opponent() {
    for (lacking, is_muted) in
        [(permission::USE_EXTERNAL_APPS, false), (permission::SEND_MESSAGES, false), (0, true)]
    {
        assert_private_boards_are_not_shared(lacking, is_muted).await;
    }
}

#[tokio::test]
async fn nor_is_one_that_was_drawn_late() {
    for lacking in [permission::USE_EXTERNAL_APPS, permission::SEND_MESSAGES] {
        assert_late_boards_are_not_shared(lacking).await;
    }
}

async fn assert_late_boards_are_not_shared(lacking: u64) {
    let rig = Rig::open().await;
    let (ada, bo) = visitors(&rig);
    let bo = Actor { permissions: permission::USUAL & !lacking, ..bo };
    let join = invocation(&format!("join code:{}", rig.room(&ada, "").await.1), vec![]);
    rig.database.execute("ALTER TABLE members RENAME COLUMN theme TO hidden").await;
    assert!(rig.discord.invoke(&bo, &join).await.unwrap().message.unwrap().is_blank());
    rig.database.execute("ALTER TABLE members RENAME COLUMN hidden TO theme").await;
    assert_both_can_play(&rig, &ada, &bo).await;
}

async fn assert_private_boards_are_not_shared(lacking: u64, is_muted: bool) {
    let rig = Rig::open().await;
    let (ada, bo) = visitors(&rig);
    let bo = Actor { permissions: permission::USUAL & !lacking, is_muted, ..bo };
    let his = rig.run(&bo, &format!("join code:{}", rig.room(&ada, "").await.1)).await.id;
    let hers = rig.find(|message| message.id != his && message.discs().is_some()).await.id;
    rig.ping(&ada, &hers.to_string()).await;
    assert_both_can_play(&rig, &ada, &bo).await;

    rig.resign(&bo, his).await;
    rig.press(&ada, hers, "Rematch").await;
    rig.says(his, "offers a rematch").await;
    // Her next board is posted with the token of that click, which is stored just after its answer.
    rig.count_reaches("boards WHERE shown_version < wanted_version", 0).await;
    rig.press(&bo, his, "Rematch").await;
    assert_both_can_play(&rig, &bo, &ada).await;
}

#[tokio::test]
async fn whoever_waits_in_a_private_message_shares_no_board() {
    let rig = Rig::open().await;
    let (ada, bo) = visitors(&rig);
    rig.run(&bo, "match").await;
    rig.count_reaches("boards WHERE reach = 'private-token' AND shown_version > 0", 1).await;
    assert!(rig.run(&ada, "match").await.shows(Position::START));
    assert_both_can_play(&rig, &bo, &ada).await;
}

#[tokio::test]
async fn a_shared_board_that_is_brought_back_privately_stays_for_the_opponent() {
    let rig = Rig::open().await;
    let (ada, bo) = visitors(&rig);
    rig.table(&ada, &bo).await;
    rig.run(&bo, "board").await;
    rig.count_reaches("boards WHERE shown_version = wanted_version", 2).await;
    assert_both_can_play(&rig, &ada, &bo).await;
}

#[tokio::test]
async fn a_challenge_that_nobody_else_can_see_is_called_off_with_the_reason() {
    let rig = Rig::open().await;
    let (ada, bo) = visitors(&rig);
    let challenge = rig.run_with(&bo, "challenge", vec![("opponent", user(&ada))]).await;
    assert_private(&rig.find(|it| it.says("/reversi room")).await, &bo, "only to you");
    rig.says(challenge.id, "cancelled").await;
}

#[tokio::test]
async fn a_refusal_keeps_discords_errors_and_a_failed_connection_its_cause() {
    let rig = Rig::closed(Database::sqlite()).await;
    rig.spoil("PUT", 1, Fault::Invalid("Must be shorter."));
    assert_stops(rig, "Must be shorter.").await;

    // The stand-in does not speak TLS.
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.set("DISCORD_API_URL", &rig.discord.origin().replace("http", "https"));
    assert_stops(rig, "corrupt message").await;
}

#[tokio::test]
async fn a_result_is_shown_in_an_archived_thread_and_on_its_starter() {
    let rig = Rig::with_clock().await;
    let (ada, bo) = rig.pair();
    let command = "challenge where:Thread clock:move-86400 colour:Dark";
    let thread = rig.run_with(&ada, command, vec![("opponent", user(&bo))]).await.id;
    let board = rig.find(|message| message.channel == thread).await.id;
    for (actor, label) in [(&bo, "Accept"), (&ada, "f5"), (&bo, "d6")] {
        rig.press(actor, board, label).await;
    }
    let edits = rig.says(thread, "is playing Reversi against").await.edits;
    rig.ping(&ada, "it's your move, by").await;
    rig.discord.change(|world| {
        world.token_life = std::time::Duration::ZERO;
        world.channels.get_mut(&thread).unwrap().archived = true;
    });
    rig.pass_time(86_402).await;
    let result = format!("{} wins on time", mention(&bo));
    rig.says(board, &result).await;
    assert_eq!(rig.says(thread, &result).await.edits, edits + 1, "moves leave the starter alone");
}
