//! The server's side of the Activity. The real SDK is tested in `tests/browser`.

use std::{fs, time::Duration};

use reversi_bot::demo::{Actor, AnswerKind, BOT_ID, ChannelKind, Fault};
use serde_json::{Value, json};

use crate::{languages::reading, support::*};

const NOT_CONFIRMED: &str = "did not confirm";

async fn with_activity() -> Rig {
    let mut rig = Rig::closed(Database::new().await).await;
    rig.serve_activity();
    rig.start().await;
    rig
}

/// What the page sends once the member's client has joined and authorised.
fn hello(rig: &Rig, actor: &Actor) -> Value {
    let activities = &mut rig.discord.world().activities;
    json!({ "type": "activity", "instance": activities.join(&actor.user, actor.channel), "code": activities.authorise(&actor.user) })
}

async fn enter(rig: &Rig, actor: &Actor) -> Page {
    rig.site().enter(hello(rig, actor)).await.unwrap()
}

#[tokio::test]
async fn open_board_launches_it_on_that_game_and_still_offers_the_link() {
    let rig = with_activity().await;
    let ada = rig.member("Ada");
    rig.discord.world().nicknames.insert((rig.guild, ada.user.id), "The Countess".into());
    let (first, second) = (rig.run(&ada, "play").await, rig.run(&ada, "play level:Hard").await);
    assert_eq!(
        rig.click(&ada, first.id, &first.control("Open board")).await.kind,
        AnswerKind::Launched
    );
    assert_private(
        &rig.find(|message| message.offers("Play in your browser")).await,
        &ada,
        "does not open",
    );

    let mut page = enter(&rig, &ada).await;
    assert_eq!(page.game()["level"], "easy");
    assert_eq!(page.when("member", |_| true).await["name"], "The Countess");
    page.play("f5").await.unwrap();
    rig.says(first.id, "Dark played **f5**").await;

    rig.open_board(&ada, second.id).await;
    let launched = page.when("launched", |_| true).await;
    page.open(&launched["game"]).await.unwrap();
    assert_eq!(page.game()["level"], "hard");
}

#[tokio::test]
async fn it_is_in_the_language_of_the_members_discord() {
    let rig = with_activity().await;
    let page = enter(&rig, &reading("pt-BR", rig.member("Bia"))).await;
    assert_eq!(page.latest("welcome")["language"], "pt-BR");
    assert!(enter(&rig, &rig.member("Ada")).await.latest("welcome")["words"].is_null());
}

#[tokio::test]
async fn a_launch_that_discord_refuses_leaves_the_link() {
    let rig = with_activity().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play").await.id;
    rig.spoil("POST interactions", 1, Fault::Refuse(400, 50234));
    assert_private(&rig.open_board(&ada, board).await, &ada, "Your board is ready");
}

#[tokio::test]
async fn only_a_fresh_code_of_someone_in_the_instance_signs_in() {
    let rig = with_activity().await;
    let ((ada, bo), site) = (rig.pair(), rig.site());
    let good = hello(&rig, &ada);
    assert!(site.enter(good.clone()).await.unwrap().latest("welcome")["game"].is_null());
    assert_refused(site.enter(good.clone()).await, NOT_CONFIRMED);

    let outsider = |instance: Value| {
        let code = rig.discord.world().activities.authorise(&bo.user);
        site.enter(json!({ "type": "activity", "instance": instance, "code": code }))
    };
    let instances = [
        good["instance"].clone(),
        json!("i-1"),
        json!("../../../users/@me"),
        json!(".."),
        json!(""),
    ];
    for answer in futures_util::future::join_all(instances.map(outsider)).await {
        assert_refused(answer, NOT_CONFIRMED);
    }
    rig.spoil("GET applications", 1, Fault::Refuse(503, 0));
    assert_refused(site.enter(hello(&rig, &bo)).await, "can't confirm who you are just now");
    rig.count_reaches("sessions", 1).await;
}

#[tokio::test]
async fn those_who_are_in_it_together_can_challenge_each_other() {
    let rig = with_activity().await;
    let ((ada, bo), cy) = (rig.pair(), rig.stranger("Cy"));
    let (mut hers, mut his, _elsewhere) =
        (enter(&rig, &ada).await, enter(&rig, &bo).await, enter(&rig, &cy).await);
    let challenge =
        |actor: &Actor| json!({ "type": "challenge", "member": actor.user.id.to_string() });
    assert_refused(hers.ask(challenge(&cy)).await, "this Activity");
    assert_refused(hers.ask(challenge(&ada)).await, "yourself");

    let declined = hers.begin(challenge(&bo)).await.unwrap();
    his.when("member", |member| ids(&member["challenges"]) == [declined.clone()]).await;
    his.ask(json!({ "type": "decline", "invitation": declined })).await.unwrap();
    hers.when("invitation", |invitation| invitation["state"] == "declined").await;

    let id = hers.begin(challenge(&bo)).await.unwrap();
    his.begin(json!({ "type": "accept", "invitation": id })).await.unwrap();
    let is_dark = hers.shows("").await["you"] == "dark";
    let (dark, light) = if is_dark { (&mut hers, &mut his) } else { (&mut his, &mut hers) };
    dark.play("f5").await.unwrap();
    light.shows("f5").await;
    assert_eq!(ids(&enter(&rig, &rig.member("Di")).await.latest("lobby")["others"]), [id]);
}

#[tokio::test]
async fn its_channel_comes_from_discord_and_a_servers_list_of_channels_holds() {
    let rig = with_activity().await;
    let (ada, games) = (rig.member("Ada"), rig.add_channel(ChannelKind::Text { guild: rig.guild }));
    rig.run(&rig.manager(), &format!("/reversi-admin channels add:{games}")).await;
    assert_refused(
        enter(&rig, &ada).await.ask(json!({ "type": "play" })).await,
        "only in certain channels",
    );
    let without_bot = rig.stranger("Cy").channel;
    rig.permit(without_bot, None);
    let thread = rig.add_channel(ChannelKind::Thread { guild: rig.guild, parent: games });
    for channel in [games, thread, without_bot, rig.add_channel(ChannelKind::FriendsDm)] {
        enter(&rig, &ada.at(channel)).await.ask(json!({ "type": "play" })).await.unwrap();
    }
}

#[tokio::test]
async fn discords_frame_may_show_the_page_and_gets_the_sdks_modules_and_nothing_beside_them() {
    let rig = with_activity().await;
    let site = rig.site();
    site.connect_from(Some(&format!("https://{BOT_ID}.discordsays.com"))).await.unwrap();
    assert!(site.connect_from(Some("https://5.discordsays.com")).await.is_err());
    let index = site.get("", "").await;
    assert!(
        !index.headers()["content-security-policy"].to_str().unwrap().contains("frame-ancestors")
    );
    let html = index.text().await.unwrap();
    assert!(!html.contains(rig.discord.client_secret()));
    let entry = html.split('"').find(|part| part.ends_with("/index.mjs")).unwrap();
    let on_disk = fs::read(rig.database.folder.path().join("sdk/output/index.mjs")).unwrap();
    assert_eq!(site.get(entry, "").await.bytes().await.unwrap(), on_disk);
    assert_eq!(site.get(&entry.replace("index.mjs", "..%2Fpackage.json"), "").await.status(), 404);
}

#[tokio::test]
async fn a_board_that_only_a_token_reaches_takes_the_click_and_leaves_the_launch_to_a_button() {
    let mut rig = Rig::closed_with_clock(Database::new().await).await;
    rig.serve_activity();
    rig.start().await;
    let ada = rig.member("Ada");
    let board = rig.run(&ada, "play where:Private clock:move-86400").await.id;
    rig.pass_time(3600).await;
    rig.discord.world().token_life = Duration::from_secs(900);
    let answer = rig.open_board(&ada, board).await;
    let launch = rig.click(&ada, answer.id, &answer.control("Open in Discord")).await;
    assert_eq!(launch.kind, AnswerKind::Launched);
    let mut page = enter(&rig, &ada).await;
    page.play("f5").await.unwrap();
    page.act("resign").await.unwrap();
    rig.says(board, "resigned").await;
}
