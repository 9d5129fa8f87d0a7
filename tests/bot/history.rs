use reversi_bot::{
    render::{Theme, gif},
    rules::Position,
};

use crate::support::*;

#[tokio::test]
async fn history_has_pages_and_steps_through_a_game() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    assert_private(&club.run(&ada, "history").await, &ada, "no finished games");
    club.play(&mut club.table(&ada, &bo).await, WIPE_OUT).await;
    for _ in 0..10 {
        club.beat(&bo, &ada).await;
    }
    let id = club.run_with(&bo, "history", vec![("player", user(&ada))]).await.id;
    club.message(id).must_say("`1` ⚪ **Lost by resignation** v Bo");
    assert!(!club.press(&bo, id, "Next").await.offers("Next"));
    assert_eq!(
        club.press(&bo, id, "11. Won 13–0 v Bo").await.discs(),
        Some(line(WIPE_OUT).position().discs())
    );
    assert_eq!(club.press(&bo, id, "First").await.discs(), Some(Position::START.discs()));
    let second = club.press(&bo, id, "Next").await;
    second.must_say("Move 1 of 9: Dark played **e6**");
    assert!(second.discs() == Some(line("e6").position().discs()) && second.moves().is_empty());
    club.press(&bo, id, "All games").await.must_say("Page 2");
}

#[tokio::test]
async fn private_games_and_those_elsewhere_are_in_nobody_elses_history() {
    let club = Club::open().await;
    let (ada, bo) = club.pair();
    club.finish(&ada, club.run(&ada, "play where:Private").await.id).await;
    let cy = club.stranger("Cy");
    club.beat(&ada.at(cy.channel), &cy).await;
    club.run(&ada, "history").await.must_say("Easy AI");
    club.run_with(&bo, "history", vec![("player", user(&ada))]).await.must_say("no finished games");
    club.run(&club.manager(), "/reversi-admin export").await.must_say("No game has finished");
}

#[tokio::test]
async fn share_gives_the_transcript_an_animation_and_a_link() {
    let club = Club::open().await;
    let ada = club.member("Ada");
    let board = club.finish(&ada, club.run(&ada, "play level:Hard").await.id).await;
    let (shared, moves) =
        (club.press(&ada, board.id, "Share").await, club.transcripts().await.remove(0));
    assert_private(&shared, &ada, &format!("\n{moves}\n"));
    assert!(shared.files[0].data.starts_with(b"GIF89a"));
    let link = shared.control("Post on X").custom_id;
    assert!(
        link.starts_with("https://x.com/intent/post?text=I+lost+") && link.ends_with(&moves),
        "{link}"
    );
}

#[test]
fn an_animation_plays_back_every_board_in_under_a_megabyte() {
    let game = random_game(5);
    let frames: Vec<_> = (0..=60)
        .map(|moves| picture(&line(&game.to_string()[..2 * moves]), Theme::Ocean, "Ada"))
        .collect();
    let bytes = gif(&frames);
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());
    let mut options = ::gif::DecodeOptions::new();
    options.set_color_output(::gif::ColorOutput::RGBA);
    let (mut decoder, mut screen) =
        (options.read_info(&bytes[..]).unwrap(), image::RgbImage::new(704, 808));
    for expected in &frames {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        for (pixel, rgba) in
            screen.pixels_mut().skip(usize::from(frame.top) * 704).zip(frame.buffer.chunks(4))
        {
            if rgba[3] != 0 {
                pixel.0.copy_from_slice(&rgba[..3]);
            }
        }
        assert!(screen == decode(&expected.draw().png()));
    }
}
