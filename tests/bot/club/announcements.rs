use reversi_bot::{
    demo::{Actor, BOT_ID, Fault, Id, Message, Overwrite, OverwriteKind::*, permission},
    domain::Day,
};

use super::channels::{keeps_out, lets_in};
use crate::{puzzles::solve, support::*, tournaments::correct};

async fn announce_in(rig: &Rig, channel: Id) -> Message {
    rig.run(&rig.manager(), &format!("/reversi-admin announcements channel:{channel}")).await
}

async fn announced(rig: &Rig, channel: Id, words: &str) -> Message {
    rig.find(|it| it.channel == channel && it.says(words)).await
}

/// How many announcements say these words, once none is waiting.
async fn count(rig: &Rig, channel: Id, words: &str) -> usize {
    rig.count_reaches("notices", 0).await;
    rig.discord
        .world()
        .messages
        .values()
        .filter(|it| it.channel == channel && it.says(words))
        .count()
}

async fn win_a_cup(rig: &Rig, channel: Id) -> Cup {
    let cup = rig.hold_by(rig.organiser().at(channel), "rated:false", 2).await;
    rig.play_round(&cup, 1).await;
    rig.results(&cup).await;
    cup
}

#[tokio::test]
async fn winners_leaders_and_champions_are_announced_once_a_manager_says_where() {
    let rig = Rig::open().await;
    let ((ada, bo), mo, news) = (rig.pair(), rig.manager(), rig.channel_with(&[]));
    rig.beat(&ada, &bo).await;
    let mute = rig.channel_with(&[Overwrite {
        id: rig.guild,
        kind: Role,
        allow: 0,
        deny: permission::SEND_MESSAGES,
    }]);
    announce_in(&rig, mute).await.must_say("(Send Messages)");
    announce_in(&rig, news).await.must_say(&format!("Announcements: <#{news}>"));
    announced(&rig, news, "Today's puzzle").await;
    assert_eq!(count(&rig, news, "").await, 1);

    rig.beat(&ada, &bo).await;
    assert_eq!(count(&rig, news, "now leads").await, 0);
    // A lost answer is no reason to say it twice.
    let post = format!("POST channels/{news}/messages");
    let mut faults = vec![Fault::DropAnswer; 5];
    rig.discord.world().sabotage(move |request| if request == post { faults.pop() } else { None });
    for _ in 0..3 {
        rig.beat(&bo, &ada).await;
    }
    announced(&rig, news, "**Bo** now leads").await;
    assert_eq!(count(&rig, news, "now leads").await, 1);

    let cup = win_a_cup(&rig, rig.channel).await;
    let won = announced(&rig, news, &format!("🥇 {}", mention(&cup.players[0]))).await;
    assert!(won.pinged.is_empty() && won.files.len() == 1);
    rig.press(&mo, rig.run(&mo, "/reversi-admin season").await.id, "Start a new season").await;
    let season = announced(&rig, news, "Season 1 has ended").await;
    assert!(season.says("🥇 **Bo**") && season.says("🥈 **Ada**"), "{}", season.text());

    rig.run(&mo, "/reversi-admin announcements off:true").await.must_say("Announcements: off");
    let before = count(&rig, news, "").await;
    rig.beat(&ada, &bo).await;
    assert_eq!(count(&rig, news, "").await, before);
}

#[tokio::test]
async fn nothing_is_announced_to_anyone_who_could_not_see_where_it_happened() {
    let rig = Rig::open().await;
    let [members, staff, muted] = [1, 2, 3].map(|position| rig.role(position, 0));
    let gate = [keeps_out(rig.guild, Role), lets_in(members, Role)];
    let news = rig.channel_with(&[gate[0], gate[1], lets_in(BOT_ID, Member)]);
    announce_in(&rig, news).await;
    let mut expected = 0;
    for (channel, is_told) in [
        (rig.channel_for(staff), false),
        (rig.private_thread(), false),
        (rig.channel_with(&[keeps_out(muted, Role)]), false),
        (rig.channel_with(&[keeps_out(7, Member)]), false),
        (rig.channel_with(&gate), true),
        (rig.channel, true),
    ] {
        win_a_cup(&rig, channel).await;
        expected += usize::from(is_told);
        assert_eq!(count(&rig, news, "**Cup** has ended").await, expected);
    }
    let (ada, bo) = rig.pair();
    let hidden = rig.channel_for(staff);
    rig.beat(&ada.at(hidden), &bo.at(hidden)).await;
    assert_eq!(count(&rig, news, "now leads").await, 0);
}

/// Master is one move from being wiped out.
async fn beat_master(rig: &Rig, member: &Actor, place: &str) {
    let board = rig.run(member, &format!("play level:Master colour:Dark where:{place}")).await.id;
    let almost = &WIPE_OUT[..WIPE_OUT.len() - 2];
    rig.database
        .execute(&format!("UPDATE games SET moves = '{almost}' WHERE ended_at IS NULL"))
        .await;
    rig.run(member, "move square:c5").await;
    rig.says(board, "wins").await;
}

#[tokio::test]
async fn only_a_first_win_against_master_is_announced_and_not_a_private_one() {
    let rig = Rig::open().await;
    let ((ada, bo), news) = (rig.pair(), rig.channel_with(&[]));
    announce_in(&rig, news).await;
    beat_master(&rig, &bo, "Private").await;
    beat_master(&rig, &ada, "Here").await;
    announced(&rig, news, "**Ada** has beaten Master").await;
    beat_master(&rig, &ada, "Here").await;
    assert_eq!(count(&rig, news, "Master").await, 1);
}

#[tokio::test]
async fn each_days_puzzle_comes_with_yesterdays_solvers() {
    let rig = Rig::with_clock().await;
    let until_tomorrow = || Day::of(rig.now()).end().since(rig.now()).as_secs() as u32 + 1;
    rig.pass_time(until_tomorrow()).await;
    let ((ada, bo), news) = (rig.pair(), rig.channel_with(&[]));
    announce_in(&rig, news).await;
    let today = announced(&rig, news, "Today's puzzle").await;
    assert_eq!(today.labels(), ["Solve"]);
    let own = rig.press(&ada, today.id, "Solve").await;
    assert!(own.private_to.is_some() && own.discs() == today.discs());
    solve(&rig, &ada, own.id).await.must_say("Solved");
    for other in [rig.stranger("Cy"), bo.at(rig.channel_for(rig.role(1, 0)))] {
        solve(&rig, &other, rig.run(&other, "puzzle").await.id).await.must_say("Solved");
    }
    assert_eq!(rig.message(today.id).edits, 0);

    rig.pass_time(until_tomorrow()).await;
    assert_ne!(
        announced(&rig, news, "Yesterday's was solved by Ada.").await.discs(),
        today.discs()
    );
    assert_eq!(count(&rig, news, "Today's puzzle").await, 2);
}

#[tokio::test]
async fn a_channel_that_has_a_tournaments_results_hears_again_only_of_a_new_winner() {
    let rig = Rig::open().await;
    announce_in(&rig, rig.channel).await;
    let cup = rig.hold("", 2).await;
    let table = cup.table(&rig.play_round(&cup, 1).await[0]);
    rig.results(&cup).await;
    assert_eq!(count(&rig, rig.channel, "**Cup** has ended").await, 1);

    let overturned = if table.dark.user == cup.players[1].user { "64-0" } else { "0-64" };
    correct(&rig, &cup.organiser, "", overturned).await;
    assert_eq!(count(&rig, rig.channel, "**Cup** has ended").await, 2);
}
