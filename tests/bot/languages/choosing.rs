//! Whose language each message is in.

use reversi_bot::demo::{Actor, Message};

use super::{board_in, is_in, reading, words};
use crate::support::*;

fn readers(rig: &Rig) -> (Actor, Actor) {
    (reading("ja", rig.member("Kei")), reading("de", rig.member("Uta")))
}

async fn set_server_language(rig: &Rig, key: &str) -> Message {
    rig.run(&rig.manager(), &format!("/reversi-admin settings language:{key}")).await
}

/// Picks an entry in the menu of languages.
async fn choose(rig: &Rig, member: &Actor, entry: &str) -> Message {
    let settings = rig.run(member, "settings").await;
    let button = settings.rows().concat().into_iter().find(|it| it.custom_id == "r1:languages");
    rig.click(member, settings.id, &button.unwrap()).await;
    rig.press(member, settings.id, entry).await
}

/// The host is dark, and the board is in the language `tag`.
async fn challenge(rig: &Rig, host: &Actor, guest: &Actor, tag: &str) -> Message {
    let invitation =
        rig.run_with(host, "challenge colour:Dark", vec![("opponent", user(guest))]).await;
    rig.press(guest, invitation.id, &words(tag, "button-accept")).await;
    board_in(rig, invitation.id, tag).await
}

#[tokio::test]
async fn a_members_choice_goes_before_their_discord_and_reaches_their_own_board() {
    let rig = Rig::open().await;
    let (kei, uta) = readers(&rig);
    let (own, shared) = (rig.run(&kei, "play").await, challenge(&rig, &kei, &uta, "ja").await);
    let settings = choose(&rig, &kei, "Italiano").await;
    settings.must_say(&words("it", "settings-intro"));
    assert!(settings.labels().iter().any(|label| label.contains("Italiano")));
    board_in(&rig, own.id, "it").await;
    assert!(is_in(&rig.press(&kei, shared.id, "f5").await, "ja"));
    rig.run(&kei, "join code:x").await.must_say(&words("it", "join-not-a-code"));

    let settings = choose(&rig, &kei, &words("it", "setting-language-discord")).await;
    settings.must_say(&words("ja", "settings-intro"));
    board_in(&rig, own.id, "ja").await;
}

#[tokio::test]
async fn an_unknown_or_malformed_locale_gets_english() {
    let rig = Rig::open().await;
    for tag in ["th", "", "not a language at all", "日本語", "a\0b"] {
        assert!(is_in(&rig.run(&reading(tag, rig.member("Nok")), "play").await, "en"), "{tag}");
    }
}

#[tokio::test]
async fn a_shared_board_keeps_its_starters_language_through_moves_timers_and_a_rematch() {
    let rig = Rig::with_clock().await;
    let (kei, uta) = readers(&rig);
    let board = challenge(&rig, &kei, &uta, "ja").await.id;
    rig.press(&uta, board, "f5").await.must_say(&words("de", "refusal-not-your-turn"));
    rig.press(&kei, board, "f5").await;
    assert!(is_in(&rig.press(&uta, board, "d6").await, "ja"));
    assert!(is_in(&rig.press(&kei, board, "c3").await, "ja"));
    rig.pass_time(50).await;
    let warning = rig.find(|it| it.pinged == [uta.user.id] && it.says("15")).await;
    warning.must_say("秒");
    rig.pass_time(20).await;
    let ended = rig.when(board, |it| it.moves().is_empty()).await;
    assert!(is_in(&ended, "ja"));

    rig.press(&kei, board, &words("ja", "button-rematch")).await;
    let offer = rig.when(board, |it| it.says("🔁")).await.rows().concat();
    rig.click(&uta, board, offer.iter().find(|it| it.custom_id.contains("rematch-yes")).unwrap())
        .await;
    assert!(is_in(&rig.find(|it| it.id > board && !it.moves().is_empty()).await, "ja"));
}

#[tokio::test]
async fn the_servers_language_is_for_what_a_channel_shares_and_no_more() {
    let rig = Rig::open().await;
    let (kei, uta) = readers(&rig);
    let earlier = challenge(&rig, &kei, &uta, "ja").await.id;
    set_server_language(&rig, "fr").await.must_say("Language: Français");
    assert!(is_in(&rig.press(&kei, earlier, "f5").await, "ja"));

    challenge(&rig, &kei, &uta, "fr").await;
    rig.run(&uta, "stats").await.must_say(&words("fr", "stats-title"));
    let leaders = rig.run(&uta, "leaderboard").await.id;
    let everywhere = words("fr", "button-all-servers");
    assert!(rig.press(&kei, leaders, &everywhere).await.offers(&words("ja", "button-this-server")));
    assert!(rig.press(&uta, leaders, &everywhere).await.offers(&words("fr", "button-this-server")));
    assert!(is_in(&rig.run(&kei, "play").await, "ja"));
    rig.run(&uta, "help").await.must_say(&words("de", "help-playing-title"));

    set_server_language(&rig, "starter").await.must_say("Language: That of whoever starts it");
    challenge(&rig, &uta, &kei, "de").await;
}

#[tokio::test]
async fn players_in_two_servers_each_have_a_board_in_their_own_language() {
    let rig = Rig::open().await;
    set_server_language(&rig, "fr").await;
    let (kei, sol) = (readers(&rig).0, reading("es-419", rig.stranger("Sol")));
    let (room, code) = rig.room(&kei, "").await;
    assert!(room.offers(&words("ja", "button-cancel")));
    assert!(is_in(&rig.run(&sol, &format!("join code:{code}")).await, "es"));
    rig.find(|it| it.channel == kei.channel && is_in(it, "ja")).await;

    let waiting = rig.run(&kei, "match").await;
    assert!(waiting.offers(&words("fr", "button-cancel")));
    assert!(is_in(&rig.run(&sol, "match").await, "es"));
    board_in(&rig, waiting.id, "ja").await;
}

#[tokio::test]
async fn a_language_that_is_chosen_while_waiting_is_that_of_the_game() {
    let rig = Rig::open().await;
    let (ada, sol) = (rig.member("Ada"), rig.stranger("Sol"));
    let (_, code) = rig.room(&ada, "").await;
    choose(&rig, &ada, "日本語").await;
    assert!(is_in(&rig.run(&sol, &format!("join code:{code}")).await, "en"));
    rig.find(|it| it.channel == ada.channel && is_in(it, "ja")).await;
}

#[tokio::test]
async fn a_choice_leaves_a_shared_board_alone_even_when_the_opponent_is_forgotten() {
    let rig = Rig::open().await;
    let (kei, uta) = readers(&rig);
    let board = challenge(&rig, &kei, &uta, "ja").await.id;
    rig.press(&kei, rig.run(&kei, "forget").await.id, &words("ja", "button-forget")).await;
    let edits = rig.says(board, &words("ja", "name-former")).await.edits;
    choose(&rig, &uta, "Italiano").await;
    rig.when(board, |it| it.edits > edits).await.must_say(&words("ja", "name-former"));
}

#[tokio::test]
async fn when_discord_hides_a_shared_board_each_player_gets_one_in_their_own_language() {
    let rig = Rig::open().await;
    let (kei, uta) = readers(&rig);
    rig.permit(rig.channel, None);
    choose(&rig, &uta, "Français").await;
    challenge(&rig, &kei, &uta, "ja").await;
    let hidden = rig.run(&Actor { is_muted: true, ..kei }, "board").await;
    assert!(hidden.private_to.is_some() && is_in(&hidden, "ja"));
    rig.find(|it| it.private_to.is_none() && is_in(it, "fr")).await;
}

#[tokio::test]
async fn a_posted_analysis_board_keeps_its_language_whoever_moves() {
    let rig = Rig::open().await;
    let (kei, uta) = readers(&rig);
    let own = rig.run(&kei, "analyse position:f5d6").await;
    let shared = rig.press(&kei, own.id, &words("ja", "button-post-here")).await;
    let moved = rig.press(&uta, shared.id, &words("ja", "button-back")).await;
    moved.must_say(&words("ja", "analysis-shared-title"));
    let copy = rig.press(&uta, shared.id, &words("ja", "button-copy")).await;
    copy.must_say(&words("de", "analysis-copy"));
}

#[tokio::test]
async fn a_tournament_and_the_announcements_follow_who_set_them_up_until_the_server_chooses() {
    let rig = Rig::open().await;
    let ((kei, uta), olga) = (readers(&rig), reading("it", rig.organiser()));
    let (manager, news) = (reading("pt-BR", rig.manager()), rig.channel_with(&[]));
    rig.run(&manager, &format!("/reversi-admin announcements channel:{news}")).await;
    rig.find(|it| it.channel == news && it.says(&words("pt-BR", "announce-puzzle"))).await;

    let card = rig.create(&olga, "").await.id;
    for (player, tag) in [(&kei, "ja"), (&uta, "de")] {
        let answer = rig.press(player, card, &words("it", "button-join")).await;
        answer.must_say(&words(tag, "joined-with-pings"));
    }
    rig.press(&olga, card, &words("it", "button-start")).await;
    let board = rig.find(|it| is_in(it, "it")).await.id;
    rig.when(card, |it| it.offers(&words("it", "button-my-game"))).await;

    set_server_language(&rig, "fr").await;
    let question = rig.press(&uta, board, &words("it", "button-resign")).await;
    rig.press(&uta, question.id, &words("de", "button-resign")).await;
    rig.find(|it| it.offers(&words("fr", "button-export")) && !it.files.is_empty()).await;
    let ended = rig.when(board, |it| it.moves().is_empty()).await;
    assert!(ended.says(&words("it", "colour-light")), "{}", ended.text());
}

#[tokio::test]
async fn the_web_board_is_in_the_browsers_language_and_then_in_the_members() {
    let rig = Rig::with_page().await;
    let (kei, site) = (readers(&rig).0, rig.site());
    let browser = http_client();
    let index =
        browser.get(format!("http://{}/", site.0)).header("accept-language", "de-AT,en;q=0.5");
    let index = index.send().await.unwrap().text().await.unwrap();
    assert!(index.contains(r#"lang="de""#) && index.contains(&words("de", "page-connecting")));

    let board = rig.run(&kei, "play").await.id;
    let answer = rig.press(&kei, board, &words("ja", "button-open-board")).await;
    let link = answer.rows()[0][0].custom_id.clone();
    let mut page = site.by_link(link.split_once("#key=").unwrap().1).await.unwrap();
    let welcome = page.latest("welcome");
    assert_eq!(welcome["language"], "ja");
    assert_eq!(welcome["words"]["page-close"], words("ja", "page-close"));
    assert!(page.game().to_string().contains(&words("ja", "level-easy")));
    assert!(page.play("a1").await.unwrap_err().contains("石"));

    choose(&rig, &kei, "Français").await;
    assert_eq!(site.by_session(&page.token()).await.unwrap().latest("welcome")["language"], "fr");
    let refusal = site.post("import", &page.token(), b"f5".to_vec()).await.text().await.unwrap();
    assert_eq!(refusal, words("fr", "refusal-playing-counted-game"));
}

#[tokio::test]
async fn pages_that_show_one_game_or_tournament_each_keep_their_language() {
    let rig = Rig::with_page().await;
    let cup = rig.hold("", 2).await;
    let board = rig.boards(&cup, 1).await.remove(0);
    let mut pages = Vec::new();
    for tag in ["ja", "de", "fr"] {
        let onlooker = reading(tag, rig.member("Cy")).at(board.channel);
        let mut page = rig.page(&onlooker, board.id).await;
        let id = page.game()["tournament"].take();
        let (game, format) = (page.game().to_string(), words(tag, "format-swiss"));
        page.ask(serde_json::json!({ "type": "open", "tournament": id })).await.unwrap();
        let standings = page.latest("tournament").to_string();
        assert!(standings.contains(&format), "{format} is not in {standings}");
        page.open(&page.game()["id"]).await.unwrap();
        assert!(pages.iter().all(|(_, other)| *other != game), "{tag}: {game}");
        pages.push((page, game));
    }
}
