use proptest::prelude::*;
use reversi_bot::{
    discord::{Action, action},
    domain::{AnalysisLink, AnalysisPlace, ReviewId},
};

use crate::support::*;

const GAME: ReviewId = ReviewId(i64::MAX);

#[test]
fn a_link_is_written_as_old_buttons_have_it() {
    let place = AnalysisPlace::new("7-3-1-ts".parse().unwrap(), line("f5d6c3")).unwrap();
    assert_eq!((place.line(), place.link.to_string().as_str()), (line("f5f6e6"), "7-3-1-ts"));
    let back = AnalysisPlace::new(place.link.after(1), line("f5d6c3")).unwrap();
    assert_eq!(back.play(square("d6")), AnalysisLink::in_game(ReviewId(7), 2));
    assert!(AnalysisPlace::new("7-1-0-A".parse().unwrap(), line("f5")).is_err());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_walk_shows_the_moves_that_were_played_and_fits_a_button(
        seed in 0..50_u64,
        steps in prop::collection::vec((0..20_usize, 0..64_usize), 0..150),
    ) {
        let (game, mut shown) = (random_game(seed), line(""));
        let mut place = AnalysisPlace::new(AnalysisLink::in_game(GAME, 0), game.clone()).unwrap();
        for (kind, choice) in steps {
            let moves: Vec<_> = shown.position().moves().into_iter().collect();
            let link = if kind == 0 || moves.is_empty() {
                shown.truncate(shown.plies().len().saturating_sub(choice % 4));
                place.link.after(shown.plies().len())
            } else {
                place.play(shown.play(moves[choice % moves.len()]).unwrap().square)
            };
            let longest = [Action::from(action::AnalysisStep { link, place: 4 }), action::PostAnalysis { link }.into()];
            for action in longest {
                prop_assert!(action.to_string().len() <= 100);
                prop_assert_eq!(Action::parse(&action.to_string()), Some(action));
            }
            place = AnalysisPlace::new(link, game.clone()).unwrap();
            prop_assert_eq!(place.line(), shown.clone());
        }
    }
}
