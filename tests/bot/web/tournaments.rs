//! Tournaments on the page: their games, their standings, and what a player is to do next.

use reversi_bot::demo::{Actor, ChannelKind, Message};
use serde_json::{Value, json};

use crate::support::*;

const UNKNOWN: &str = "can't find that tournament";

impl Page {
    async fn open_standings(&mut self, id: &Value) -> Result<Value, String> {
        self.ask(json!({ "type": "open", "tournament": id })).await?;
        Ok(self.latest("tournament"))
    }

    /// The standings, once they say this of the member's wait.
    async fn waits(&mut self, words: &str) -> Value {
        let says = |it: &Value| it["waiting"]["text"].as_str().is_some_and(|it| it.contains(words));
        self.when("tournament", says).await
    }

    async fn tournament_games(&mut self, holds: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let games = |frame: &Value| frame["games"].as_array().unwrap().clone();
        games(&self.when("tournamentGames", |frame| holds(&games(frame))).await)
    }
}

/// A page in the lobby of the member's channel.
async fn lobby_page(rig: &Rig, actor: &Actor) -> Page {
    let mut page = rig.page(actor, rig.run(actor, "play").await.id).await;
    page.lobby().await;
    page
}

/// Dark's page and light's.
async fn pages(rig: &Rig, cup: &Cup, board: &Message) -> [Page; 2] {
    let Table { dark, light, .. } = cup.table(board);
    let (dark, light) = (dark.at(board.channel), light.at(board.channel));
    [rig.page(&dark, board.id).await, rig.page(&light, board.id).await]
}

fn column(standings: &Value, name: &str) -> Value {
    standings["rows"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[tokio::test]
async fn a_player_sees_the_standings_and_the_pause_and_is_told_of_the_next_round() {
    let rig = Rig::with_page_and_clock().await;
    let cup = rig.hold("rounds:2 pause:600", 4).await;
    let boards = rig.boards(&cup, 2).await;
    let [mut dark, mut light] = pages(&rig, &cup, &boards[0]).await;
    let (game, standings) = (dark.game(), dark.latest("tournament"));
    assert_eq!(game["notes"], json!(["Cup, round 1", "A missed first move forfeits", "Rated"]));
    assert_eq!(game["controls"], json!(["resign", "offerDraw", "watchLink"]));
    assert!(standings["id"] == game["tournament"] && standings["waiting"].is_null());
    assert_eq!(standings["progress"]["text"], "Round 1 of 2 · 2 games being played");
    let own = &standings["rows"][standings["you"].as_u64().unwrap() as usize];
    assert_eq!(own["name"], game["players"]["dark"]["name"]);
    assert_eq!(
        own["note"],
        format!("playing {}", game["players"]["light"]["name"].as_str().unwrap())
    );

    light.act("resign").await.unwrap();
    dark.tournament_games(<[_]>::is_empty).await;
    let standings = dark.waits("other games to end").await;
    assert!(standings["you"] == 0 && column(&standings, "points") == json!(["1", "0", "0", "0"]));
    assert_eq!(dark.game()["controls"], json!(["watchLink"]));

    let [_, mut other] = pages(&rig, &cup, &boards[1]).await;
    other.act("resign").await.unwrap();
    let pause = dark.waits("next round starts at {$time}").await;
    let left = pause["waiting"]["time"].as_i64().unwrap() - rig.now().0;
    assert!((500_000..=600_000).contains(&left), "{left}");
    assert_eq!(pause["progress"]["time"], pause["waiting"]["time"]);

    rig.pass_time(600).await;
    let next = dark.tournament_games(|games| games.len() == 1).await.remove(0);
    assert!(next["place"] == "Cup, round 2" && next["isLeague"] == false);
    let mut returned = rig.site().by_session(&dark.token()).await.unwrap();
    assert_eq!(returned.tournament_games(|_| true).await[0]["id"], next["id"]);
    dark.open(&next["id"]).await.unwrap();
    assert!(dark.game()["you"].is_string() && dark.latest("tournament")["waiting"].is_null());
}

#[tokio::test]
async fn standings_are_for_entrants_and_the_tournaments_channel_in_its_own_server() {
    let rig = Rig::with_page().await;
    let cup = rig.hold("", 2).await;
    let board = rig.boards(&cup, 1).await.remove(0);
    let (entrant, cy) = (&cup.players[0], rig.member("Cy"));
    let staff = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    let thread = rig.add_channel(ChannelKind::Thread { guild: rig.guild, parent: rig.channel });
    let mut onlooker = rig.page(&cy.at(board.channel), board.id).await;
    let game = onlooker.game();
    let (id, seen) = (&game["tournament"], onlooker.latest("tournament"));
    assert!(seen["id"] == *id && seen["you"].is_null() && seen["waiting"].is_null());

    for (actor, is_entrant) in
        [(cy.clone(), false), (cy.at(thread), false), (entrant.at(staff), true)]
    {
        let mut page = lobby_page(&rig, &actor).await;
        let listed = page.latest("lobby")["tournaments"].take();
        assert!(ids(&listed) == [id.clone()] && listed[0]["isEntrant"] == is_entrant);
        assert_eq!(page.open_standings(id).await.unwrap()["you"].is_number(), is_entrant);
    }
    let abroad = entrant.at(rig.stranger("Di").channel);
    for actor in [cy.at(staff), abroad.clone(), entrant.at(rig.add_channel(ChannelKind::BotDm))] {
        let mut page = lobby_page(&rig, &actor).await;
        assert_eq!(page.latest("lobby")["tournaments"], json!([]));
        assert_refused(page.open_standings(id).await, UNKNOWN);
    }
    assert_refused(onlooker.open_standings(&json!("1")).await, UNKNOWN);

    // Both of these reach the game, and neither its standings.
    let mut player = lobby_page(&rig, &abroad).await;
    player.open(&game["id"]).await.unwrap();
    let link = onlooker.act("watchLink").await.unwrap()["link"].take();
    let mut watcher = rig.site().watch(link.as_str().unwrap()).await.unwrap();
    assert_refused(watcher.open_standings(id).await, "link");
    for page in [player, watcher] {
        assert!(page.game()["id"] == game["id"] && !page.heard.contains("\"rows\""));
    }
}

#[tokio::test]
async fn the_lobby_and_the_standings_follow_a_tournament_from_before_its_start() {
    let rig = Rig::with_page().await;
    let (ada, organiser) = (rig.member("Ada"), rig.organiser());
    let staff = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    let mut page = lobby_page(&rig, &ada.at(staff)).await;
    let card = rig.create(&organiser, "").await.id;
    rig.press(&ada, card, "Join").await;
    let listed =
        page.when("lobby", |it| it["tournaments"] != json!([])).await["tournaments"][0].take();
    assert_eq!(listed["notes"], json!(["Coming", "Swiss", "1 player"]));
    let standings = page.open_standings(&listed["id"]).await.unwrap();
    assert!(column(&standings, "rank") == json!([null]) && standings["you"] == 0);
    page.waits("first game opens when it starts").await;

    // Only her entry had brought it within reach.
    rig.press(&ada, card, "Leave").await;
    page.when("gone", |_| true).await;
}

#[tokio::test]
async fn a_first_move_has_its_own_time_and_missing_it_is_a_forfeit() {
    let rig = Rig::with_page_and_clock().await;
    let cup = rig.hold("clock:game-180+2 rounds:2 pause:600", 4).await;
    let boards = rig.boards(&cup, 2).await;
    let [mut dark, mut light] = pages(&rig, &cup, &boards[0]).await;
    let clock = dark.game()["clock"].take();
    assert!(clock["isForFirstMove"] == true && clock["allowance"] == 120_000);
    dark.play("f5").await.unwrap();
    light.shows("f5").await;
    light.play("d6").await.unwrap();
    let clock = dark.shows("f5d6").await["clock"].take();
    assert!(clock["isForFirstMove"] == false && clock["allowance"] == 182_000);

    let [mut absent, mut present] = pages(&rig, &cup, &boards[1]).await;
    rig.pass_time(125).await;
    let outcome = present.when("game", |game| game["turn"].is_null()).await["outcome"].take();
    assert_eq!(outcome, json!({ "ending": "noShow", "winner": "light", "isAborted": false }));
    absent.waits("You are withdrawn").await;

    let question = rig.run(&cup.organiser, "/reversi-tournament cancel").await;
    rig.press(&cup.organiser, question.id, "Cancel the tournament").await;
    let outcome = dark.when("game", |game| game["turn"].is_null()).await["outcome"].take();
    assert_eq!(outcome["ending"], "calledOff");
    dark.waits("called off").await;
}

#[tokio::test]
async fn a_knockout_tells_of_a_bye_a_replay_an_exit_and_the_final_ranks() {
    let rig = Rig::with_page().await;
    let cup = rig.hold("format:knockout pause:0", 3).await;
    let board = rig.boards(&cup, 1).await.remove(0);
    let [mut dark, mut light] = pages(&rig, &cup, &board).await;
    let first = dark.game();
    let resting = cup.players.iter().find(|it| !board.says(&mention(it))).unwrap();
    let mut seed = lobby_page(&rig, resting).await;
    seed.open_standings(&first["tournament"]).await.unwrap();
    assert_eq!(column(&seed.waits("You have a bye").await, "points"), json!([null, null, null]));

    dark.act("offerDraw").await.unwrap();
    light.act("acceptDraw").await.unwrap();
    let is_new = |games: &[Value]| games.iter().any(|game| game["id"] != first["id"]);
    let replay = light.tournament_games(is_new).await.remove(0);
    light.open(&replay["id"]).await.unwrap();
    light.act("resign").await.unwrap();
    light.waits("knocked out").await;

    let last = seed.tournament_games(|games| games.len() == 1).await.remove(0);
    seed.open(&last["id"]).await.unwrap();
    seed.act("resign").await.unwrap();
    seed.waits("place 2 of 3").await;
    dark.waits("You won the tournament").await;
}

#[tokio::test]
async fn a_league_lists_whose_move_it_is_in_each_game() {
    let rig = Rig::with_page().await;
    let cup = rig.hold("format:round-robin clock:move-259200", 3).await;
    let board = rig.boards(&cup, 3).await.remove(0);
    let [mut dark, mut light] = pages(&rig, &cup, &board).await;
    let game = dark.game();
    assert_eq!(game["clock"]["allowance"], 86_400_000);
    let is_own_turn =
        |games: &[Value]| games.iter().any(|it| it["id"] == game["id"] && it["isYourTurn"] == true);
    let games = light.tournament_games(|games| games.len() == 2).await;
    assert!(!is_own_turn(&games) && games.iter().all(|it| it["isLeague"] == true));
    light.lobby().await;
    dark.play("f5").await.unwrap();
    light.tournament_games(is_own_turn).await;
}

#[tokio::test]
async fn a_corrected_result_shows_in_the_game_and_in_the_standings() {
    let rig = Rig::with_page().await;
    let cup = rig.hold("rounds:1", 2).await;
    let [mut dark, _] = pages(&rig, &cup, &rig.boards(&cup, 1).await[0]).await;
    dark.act("resign").await.unwrap();
    assert_eq!(column(&dark.waits("place 2 of 2").await, "isCorrected"), json!([false, false]));
    let command = "/reversi-tournament correct";
    let (_, game) = rig.suggest(&cup.organiser, command, "game", "").await.remove(0);
    rig.run_with(&cup.organiser, command, vec![("game", text(&game)), ("result", text("40-24"))])
        .await;
    let standings = dark.waits("You won").await;
    assert_eq!(column(&standings, "isCorrected"), json!([true, true]));
    assert!(standings["corrections"][0].as_str().unwrap().contains("40–24"));
    dark.when("game", |game| game["notes"][1] == "Result corrected to 40–24").await;
}

#[tokio::test]
async fn pages_share_one_load_of_a_tournament() {
    let rig = Rig::with_page().await;
    let cup = rig.hold("", 2).await;
    let [dark, mut light] = pages(&rig, &cup, &rig.boards(&cup, 1).await[0]).await;
    let id = dark.game()["tournament"].take();
    // A change behind the bot's back is unseen for as long as an earlier load is shared.
    let mut attempts = 0;
    eventually("a shared load", async || {
        attempts += 1;
        let name = format!("Cup {attempts}");
        rig.database.execute(&format!("UPDATE tournaments SET name = '{name}'")).await;
        (light.open_standings(&id).await.unwrap()["name"] != name).then_some(())
    })
    .await;
}
