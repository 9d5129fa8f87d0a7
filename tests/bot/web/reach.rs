//! Who may see and do what, on the page.

use reversi_bot::demo::ChannelKind;
use serde_json::json;

use crate::support::*;

const ELSEWHERE: &str = "not one of yours, or of this channel's";

#[tokio::test]
async fn a_session_reaches_its_channels_games_and_its_members_own_and_no_others() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let staff = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    let mut games = Vec::new();
    for (actor, command) in [
        (&ada.at(staff), "play"),
        (&bo, "play"),
        (&bo.at(staff), "play"),
        (&bo, "play where:Private"),
    ] {
        games.push(rig.page(actor, rig.run(actor, command).await.id).await.game()["id"].clone());
    }
    let [own, here, elsewhere, private] = &games[..] else { unreachable!() };
    let mut page = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    let lobby = page.lobby().await;
    assert!(ids(&lobby["own"]).contains(own) && ids(&lobby["others"]) == [here.clone()]);
    for game in [own, here] {
        page.open(game).await.unwrap();
    }
    for game in [elsewhere, private, &json!("1")] {
        assert_refused(page.open(game).await, ELSEWHERE);
        assert_refused(page.ask(json!({ "type": "watchLink", "game": game })).await, ELSEWHERE);
    }

    let mut his = rig.page(&bo.at(staff), rig.run(&bo.at(staff), "play").await.id).await;
    rig.run(&ada, "challenge").await;
    let challenge = page
        .open(&json!(null))
        .await
        .map(|_| page.latest("lobby")["invitations"][0]["id"].clone())
        .unwrap();
    assert_refused(
        his.ask(json!({ "type": "accept", "invitation": challenge })).await,
        "for someone else",
    );
    assert_refused(
        his.ask(json!({ "type": "challenge", "member": ada.user.id.to_string() })).await,
        "this Activity",
    );
}

#[tokio::test]
async fn onlookers_see_each_move_and_can_do_nothing() {
    let rig = Rig::with_page().await;
    let ((ada, bo), cy, site) = (rig.pair(), rig.member("Cy"), rig.site());
    let mut table = rig.table(&ada, &bo).await;
    let other = rig.page(&ada, rig.run(&ada, "play").await.id).await.game()["id"].clone();
    let offer = rig.open_board(&cy, table.board).await;
    assert_eq!(offer.labels(), ["Watch in your browser"]);
    let mut onlookers =
        [rig.page(&cy, table.board).await, site.watch(&offer.content).await.unwrap()];
    rig.play(&mut table, "f5d6").await;
    for page in &mut onlookers {
        let game = page.shows("f5d6").await;
        assert!(
            game["you"].is_null() && game["legal"] == json!({}) && game["controls"] == json!([])
        );
        assert_refused(page.play("c3").await, "someone else's game");
        for request in ["resign", "abort", "offerDraw", "hint", "undo"] {
            assert!(page.act(request).await.is_err(), "{request}");
        }
    }
    rig.resign(&bo, table.board).await;
    for page in &mut onlookers {
        page.when("game", |game| game["outcome"]["ending"] == "resigned").await;
        for request in ["review", "share", "offerRematch", "newGame"] {
            assert!(page.act(request).await.is_err(), "{request}");
        }
    }
    let [member, watcher] = &mut onlookers;
    let animation = format!("games/{}/reversi.gif", member.game()["id"].as_str().unwrap());
    assert_eq!(site.get(&animation, &member.token()).await.status(), 403);
    for game in [other, json!(null)] {
        assert_refused(watcher.open(&game).await, "leads to no game");
    }
    assert_eq!(rig.transcripts().await, ["f5d6", ""]);
}

#[tokio::test]
async fn a_private_game_has_no_watch_link_and_is_in_nobodys_lobby() {
    let rig = Rig::with_page().await;
    let (ada, bo) = rig.pair();
    let board = rig.run(&ada, "play where:Private").await.id;
    assert!(!rig.open_board(&ada, board).await.says("#watch="));
    let (mut hers, mut his) =
        (rig.page(&ada, board).await, rig.page(&bo, rig.run(&bo, "play").await.id).await);
    assert_refused(hers.act("watchLink").await, "no watch link");

    let first = hers.begin(json!({ "type": "play", "isPrivate": true })).await.unwrap();
    assert_refused(hers.act("watchLink").await, "no watch link");
    hers.act("abort").await.unwrap();
    let next = hers.begin(json!({ "type": "newGame", "game": first })).await.unwrap();
    for game in [first, next] {
        assert_refused(his.open(&game).await, ELSEWHERE);
    }
    assert!(ids(&his.lobby().await["others"]).is_empty());

    let public = hers.begin(json!({ "type": "play" })).await.unwrap();
    his.when("lobby", |lobby| ids(&lobby["others"]) == [public.clone()]).await;
}

#[tokio::test]
async fn a_hidden_name_reaches_no_other_server_and_no_watch_link() {
    let rig = Rig::with_page().await;
    let (ada, cy, site) = (rig.member("Adalind"), rig.stranger("Cy"), rig.site());
    rig.prefer(&ada, "Other servers: hide my name").await;
    let mut hers = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    let board = rig.run(&cy, "match").await.id;
    rig.press(&cy, board, "Wait for a person").await;
    hers.begin(json!({ "type": "match" })).await.unwrap();
    rig.when(board, |board| board.discs().is_some()).await.must_say("Anonymous");

    let (mut his, mut neighbours) =
        (rig.page(&cy, board).await, rig.page(&rig.member("Di").at(cy.channel), board).await);
    let watcher =
        site.watch(hers.act("watchLink").await.unwrap()["link"].as_str().unwrap()).await.unwrap();
    hers.act("abort").await.unwrap();
    rig.press(&cy, board, "Rematch").await;
    hers.act("acceptRematch").await.unwrap();
    rig.find(|message| {
        message.id > board && message.channel == cy.channel && message.discs().is_some()
    })
    .await;
    his.lobby().await;
    neighbours.lobby().await;

    assert!(hers.game().to_string().contains("Adalind"));
    let messages = rig.discord.world().messages.clone().into_values();
    let in_chat = messages
        .filter(|message| message.channel == cy.channel)
        .map(|message| message.text())
        .collect();
    for seen in [his.heard, neighbours.heard, watcher.heard, in_chat] {
        assert!(
            seen.contains("Anonymous")
                && !seen.contains("Adalind")
                && !seen.contains(&ada.user.id.to_string()),
            "{seen}"
        );
    }
}

#[tokio::test]
async fn hiding_ones_name_takes_it_off_a_page_that_is_open() {
    let rig = Rig::with_page().await;
    let (ada, cy) = (rig.member("Ada"), rig.stranger("Cy"));
    let mut page = rig.page(&cy, rig.meet(&ada, &cy, "").await.1).await;
    assert_eq!(page.game()["players"]["dark"]["name"], "Ada");
    rig.prefer(&ada, "Other servers: hide my name").await;
    page.when("game", |game| game["players"]["dark"]["name"] == "Anonymous").await;
}

#[tokio::test]
async fn a_servers_limits_on_channels_and_on_other_servers_hold() {
    let rig = Rig::with_page().await;
    let (ada, cy, mo) = (rig.member("Ada"), rig.stranger("Cy"), rig.manager());
    let mut page = rig.page(&ada, rig.run(&ada, "play").await.id).await;
    rig.run(&mo, "/reversi-admin settings clock:move-300 cross-server:false").await;
    rig.press(&cy, rig.run(&cy, "match").await.id, "Wait for a person").await;
    let search = page.begin(json!({ "type": "match" })).await.unwrap();
    assert_eq!(page.latest("invitation")["state"], "open");
    page.ask(json!({ "type": "cancel", "invitation": search })).await.unwrap();
    let game = page.begin(json!({ "type": "play" })).await.unwrap();
    assert_eq!(page.game()["clock"]["name"], "5 minutes a move");

    let games = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    rig.run(&mo, &format!("/reversi-admin channels add:{games}")).await;
    page.act("abort").await.unwrap();
    for request in ["play", "match", "newGame"] {
        assert_refused(
            page.ask(json!({ "type": request, "game": game })).await,
            "only in certain channels",
        );
    }
    let in_thread =
        ada.at(rig.add_channel(ChannelKind::Thread { guild: rig.guild, parent: games }));
    let mut page = rig.page(&in_thread, rig.run(&in_thread, "play").await.id).await;
    page.begin(json!({ "type": "play" })).await.unwrap();
}
