//! The names of openings.

use reversi_bot::{
    notation::openings::{self, Tradition},
    rules::Square,
};

use crate::{analysis::analyse, support::*};

#[test]
fn a_name_is_found_by_position_and_kept_until_the_next() {
    let english = |moves: &str| openings::name_of(&line(moves), Tradition::English);
    assert_eq!(english("f5"), None);
    assert_eq!(english("f5d6c3d3"), Some("Perpendicular Opening"));
    assert_eq!([english("f5d6c3d3c4"), english("f5d6c3d3c4f4")], [Some("Tiger"); 2]);
    assert_eq!(english("f5f6e6d6c5"), Some("Cow"));
    assert_eq!(openings::name_of(&line("f5d6c5f4e3"), Tradition::Japanese), Some("兎定石"));
    type Symmetry = fn(u8, u8) -> (u8, u8);
    let symmetries: [Symmetry; 3] = [|x, y| (y, x), |x, y| (7 - x, 7 - y), |x, y| (7 - y, 7 - x)];
    for opening in openings::all() {
        for turn in symmetries {
            let turned =
                opening.line.plies().iter().map(|ply| turn(ply.square.column(), ply.square.row()));
            let turned: String =
                turned.map(|(x, y)| Square::new(x, y).unwrap().to_string()).collect();
            assert_eq!(openings::at(line(&turned).position()).unwrap().line, opening.line);
        }
        let label = opening.label();
        for name in opening.english.iter().copied().chain(opening.japanese).chain([label.as_str()])
        {
            assert_eq!(openings::named(name).unwrap().line, opening.line, "{name}");
        }
    }
    for (typed, moves) in [
        ("ＴＩＧＥＲ", "f5d6c3d3c4"),
        ("虎", "f5d6c3d3c4"),
        ("こんぽす", "f5d6c3d3c4f4f6f3"),
        ("diagonal", "f5f6"),
    ] {
        assert_eq!(openings::named(typed).unwrap().line, line(moves), "{typed}");
    }
    assert!(["", "定石", "f5", "tig"].iter().all(|typed| openings::named(typed).is_none()));
}

#[tokio::test]
async fn opening_suggests_and_takes_names_and_xot_leads_to_balanced() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    for typed in ["tig", "虎"] {
        assert_eq!(rig.suggest(&ada, "play", "opening", typed).await[0].0, "Tiger · 虎定石");
    }
    let (label, value) = rig.suggest(&ada, "play", "opening", "XOT").await.remove(0);
    assert!(label.contains("XOT") && value == "Balanced");
    let tiger = rig.suggest(&ada, "analyse", "position", "tig").await.remove(0).1;
    analyse(&rig, &ada, &tiger).await.must_say("Move 5: Dark played **c4** · Tiger");
    let start =
        |opening: &str| rig.run_with(&ada, "play colour:Light", vec![("opening", text(opening))]);
    for name in ["tiger", &tiger] {
        let board = start(name).await;
        assert!(board.shows(line("f5d6c3d3c4").position()) && board.says("Tiger"));
    }
    for name in ["xot", &label] {
        assert!(!start(name).await.says("Friendly"));
    }
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM games WHERE preset = 8").await, 2);
    start(&ending(1, 40).position().to_string()).await.must_say("move 1 is not a square");
}

#[tokio::test]
async fn boards_history_reviews_and_stats_name_the_opening() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    for loser in [&bo, &ada] {
        let mut table = rig.table(&ada, &bo).await;
        rig.play(&mut table, "f5f6e6f4e3").await.must_say("Cow");
        rig.resign(loser, table.board).await;
    }
    rig.run(&ada, "review").await.must_say("· Cow");
    rig.beat(&ada, &bo).await;
    let history = rig.run(&ada, "history").await;
    assert!(history.says("· Cow") && history.says("· Perpendicular Opening"));
    let stats = rig.run(&bo, "stats").await.text();
    let openings: Vec<_> =
        stats.lines().skip_while(|it| *it != "Commonest openings").skip(1).take(2).collect();
    assert!(openings[0].starts_with("Cow: 1 won, 1 lost"), "{stats}");
    assert!(openings[1].starts_with("Perpendicular Opening: 0 won, 1 lost"), "{stats}");
}
