use reversi_bot::{domain::Theme, render::gif, rules::Position};

use crate::support::*;

#[tokio::test]
async fn history_has_pages_and_steps_through_a_game() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    assert_private(&rig.run(&ada, "history").await, &ada, "no finished games");
    rig.play(&mut rig.table(&ada, &bo).await, WIPE_OUT).await;
    for _ in 0..10 {
        rig.beat(&bo, &ada).await;
    }
    let id = rig.run_with(&bo, "history", vec![("player", user(&ada))]).await.id;
    rig.message(id).must_say("`1` ⚪ **Lost by resignation** v Bo");
    assert!(!rig.press(&bo, id, "Next").await.offers("Next"));
    assert_eq!(
        rig.press(&bo, id, "11. Won 13–0 v Bo").await.discs(),
        Some(line(WIPE_OUT).position().discs())
    );
    assert_eq!(rig.press(&bo, id, "First").await.discs(), Some(Position::START.discs()));
    let second = rig.press(&bo, id, "Next").await;
    second.must_say("Move 1 of 9: Dark played **e6**");
    assert!(second.discs() == Some(line("e6").position().discs()) && second.moves().is_empty());
    rig.press(&bo, id, "All games").await.must_say("Page 2");
}

#[tokio::test]
async fn private_games_and_those_elsewhere_are_in_nobody_elses_history() {
    let rig = Rig::open().await;
    let (ada, bo) = rig.pair();
    rig.finish(&ada, rig.run(&ada, "play where:Private").await.id).await;
    let cy = rig.stranger("Cy");
    rig.beat(&ada.at(cy.channel), &cy).await;
    rig.run(&ada, "history").await.must_say("Easy AI");
    rig.run_with(&bo, "history", vec![("player", user(&ada))]).await.must_say("no finished games");
    rig.run(&rig.manager(), "/reversi-admin export").await.must_say("no finished game to export");
}

#[tokio::test]
async fn share_gives_the_transcript_an_animation_and_a_link() {
    let rig = Rig::open().await;
    let ada = rig.member("Ada");
    let board = rig.finish(&ada, rig.run(&ada, "play level:Hard").await.id).await;
    let (shared, moves) =
        (rig.press(&ada, board.id, "Share").await, rig.transcripts().await.remove(0));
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
