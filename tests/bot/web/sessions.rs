//! Links, and the sessions that they become.

use serde_json::json;

use crate::support::*;

const DEAD_LINK: &str = "has been used, or has expired";
const ENDED: &str = "Your session has ended";

#[tokio::test]
async fn the_board_is_off_until_it_has_an_address() {
    let mut rig = Rig::with_page().await;
    let (ada, site) = (rig.member("Ada"), rig.site());
    let old = rig.run(&ada, "play").await;
    rig.set("REVERSI_PUBLIC_URL", "");
    rig.restart().await;
    assert!(site.connect_from(Some(PUBLIC_URL)).await.is_err());
    assert!(!rig.run(&ada, "play").await.offers("Open board"));
    assert!(!rig.run(&ada, "settings").await.offers("End my web board sessions"));
    let answer = rig.click(&ada, old.id, &old.control("Open board")).await;
    assert_private(&answer.message.unwrap(), &ada, "turned off");
}

#[tokio::test]
async fn a_link_is_private_works_once_and_is_neither_stored_nor_logged() {
    let mut rig = Rig::closed(Database::new().await).await;
    let (ada, site) = (rig.member("Ada"), rig.serve_page());
    rig.set("REVERSI_LOG", "debug");
    rig.start().await;
    let board = rig.run(&ada, "play").await.id;
    assert_private(&rig.open_board(&ada, board).await, &ada, "Don't share the button's link");

    let key = rig.link(&ada, board).await;
    let before = rig.database.texts("SELECT hash FROM sessions").await;
    assert_refused(site.by_session(&key).await, ENDED);
    let attempts = futures_util::future::join_all([(); 8].map(|()| site.by_link(&key))).await;
    let (pages, refusals): (Vec<_>, Vec<_>) = attempts.into_iter().partition(Result::is_ok);
    let [Ok(page)] = &pages[..] else { panic!("{} got in", pages.len()) };
    refusals.into_iter().for_each(|refusal| assert_refused(refusal, DEAD_LINK));
    assert_eq!(page.game()["you"], "dark");
    assert_refused(site.by_link(&page.token()).await, DEAD_LINK);

    let after = rig.database.texts("SELECT hash FROM sessions").await;
    let kept = format!("{before:?} {after:?} {}", rig.log());
    assert!(!kept.contains(&key) && !kept.contains(&page.token()));
}

#[tokio::test]
async fn a_link_lasts_ten_minutes_and_a_session_a_day_from_its_last_use() {
    let rig = Rig::with_page_and_clock().await;
    let (ada, site) = (rig.member("Ada"), rig.site());
    let board = rig.run(&ada, "play clock:move-86400").await.id;
    let (early, late) = (rig.link(&ada, board).await, rig.link(&ada, board).await);
    rig.pass_time(570).await;
    let mut page = site.by_link(&early).await.unwrap();
    rig.pass_time(31).await;
    assert_refused(site.by_link(&late).await, DEAD_LINK);

    rig.pass_time(23 * 3600).await;
    page.play("f5").await.unwrap();
    rig.pass_time(23 * 3600).await;
    page.lobby().await;
    for _ in 0..2 {
        rig.pass_time(23 * 3600).await;
        site.by_session(&page.token()).await.unwrap();
    }
    rig.pass_time(24 * 3600 + 1).await;
    assert_refused(site.by_session(&page.token()).await, ENDED);
    assert_refused(page.ask(json!({ "type": "play" })).await, ENDED);
}

#[tokio::test]
async fn settings_end_all_of_a_members_sessions_and_signing_out_ends_one() {
    let rig = Rig::with_page().await;
    let ((ada, bo), site) = (rig.pair(), rig.site());
    let board = rig.table(&ada, &bo).await.board;
    let (mut phone, mut desk) = (rig.page(&ada, board).await, rig.page(&ada, board).await);
    let (mut his, unused) = (rig.page(&bo, board).await, rig.link(&ada, board).await);

    phone.send(json!({ "id": 9, "type": "signOut" })).await;
    assert_eq!(phone.closing().await, "1000 denied");
    desk.play("f5").await.unwrap();

    rig.prefer(&ada, "End my web board sessions").await.must_say("signed out");
    assert_eq!(desk.closing().await, "1000 denied");
    for page in [phone, desk] {
        assert_refused(site.by_session(&page.token()).await, ENDED);
    }
    assert_refused(site.by_link(&unused).await, DEAD_LINK);
    his.shows("f5").await;
    his.play("d6").await.unwrap();
}

#[tokio::test]
async fn being_forgotten_closes_ones_pages_and_takes_ones_name_off_the_others() {
    let rig = Rig::with_page().await;
    let ((ada, bo), site) = (rig.pair(), rig.site());
    let (shared, alone) = (rig.table(&ada, &bo).await.board, rig.run(&ada, "play").await.id);
    let (mut hers, mut his) = (rig.page(&ada, shared).await, rig.page(&bo, shared).await);
    let watch_link = rig.open_board(&ada, alone).await.content;
    let mut watcher = site.watch(&watch_link).await.unwrap();

    rig.press(&ada, rig.run(&ada, "forget").await.id, "Erase my data").await;
    assert_eq!(hers.closing().await, "1000 denied");
    assert_refused(site.by_session(&hers.token()).await, ENDED);
    his.when("game", |game| game["players"]["dark"]["name"] == "a former player").await;
    watcher.when("gone", |_| true).await;
    assert_refused(site.watch(&watch_link).await, "leads to no game");
}

#[tokio::test]
async fn a_member_keeps_twenty_links_and_ten_pages_open() {
    let rig = Rig::with_page().await;
    let (ada, site) = (rig.member("Ada"), rig.site());
    let (board, mut keys) = (rig.run(&ada, "play").await.id, Vec::new());
    for _ in 0..21 {
        keys.push(rig.link(&ada, board).await);
    }
    assert_refused(site.by_link(&keys[0]).await, DEAD_LINK);
    let mut pages = vec![site.by_link(&keys[1]).await.unwrap()];
    let token = pages[0].token();
    while pages.len() < 10 {
        pages.push(site.by_session(&token).await.unwrap());
    }
    assert_refused(site.by_session(&token).await, "open in 10 other places");
    pages.pop();
    eventually("a free place", async || site.by_session(&token).await.ok()).await;
}
