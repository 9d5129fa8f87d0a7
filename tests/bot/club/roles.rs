use reversi_bot::demo::{Actor, Fault, Id, Overwrite, OverwriteKind, permission::*};

use crate::{support::*, tournaments::correct};

fn set_permissions(rig: &Rig, role: Id, permissions: u64) {
    rig.discord.world().guild(rig.guild).role_mut(role).permissions = permissions;
}

fn bots_role(rig: &Rig) -> Id {
    rig.discord.world().guild(rig.guild).bot_role()
}

/// A manager and organiser, who may give the roles below this position.
fn admin(rig: &Rig, position: u32) -> Actor {
    let (actor, role) = (rig.member("Al"), rig.role(position, MANAGE_ROLES));
    rig.discord.world().guild(rig.guild).give(actor.user.id, role);
    Actor { permissions: USUAL | MANAGE_GUILD | MANAGE_EVENTS, ..actor }
}

async fn with_roles() -> (Rig, Actor) {
    let rig = Rig::with_clock().await;
    let al = admin(&rig, 20);
    set_permissions(&rig, bots_role(&rig), MANAGE_ROLES);
    rig.run(&al, "/reversi-admin roles enabled:true").await.must_say("Roles are on");
    (rig, al)
}

/// Waits until a member has just these of the server's roles.
async fn holds(rig: &Rig, member: &Actor, roles: &[Id]) {
    rig.count_reaches("awards WHERE due_at IS NOT NULL", 0).await;
    let held = rig.discord.world().guild(rig.guild).members.get(&member.user.id).cloned();
    assert_eq!(held.unwrap_or_default(), roles);
}

#[tokio::test]
async fn a_role_is_refused_unless_it_is_harmless_and_both_the_chooser_and_the_bot_could_give_it() {
    let rig = Rig::open().await;
    let (al, junior, plain) = (admin(&rig, 20), admin(&rig, 3), rig.role(5, SEND_MESSAGES));
    let create = async |actor: &Actor, role: Id| rig.create(actor, &format!("role:{role}")).await;
    create(&al, plain).await.must_say("I need the Manage Roles permission");
    set_permissions(&rig, bots_role(&rig), MANAGE_ROLES);
    create(&al, plain).await.must_say("Roles are off");

    let (key, moderator) = (rig.role(4, 0), rig.role(4, 0));
    rig.channel_for(key);
    rig.channel_with(&[Overwrite {
        id: moderator,
        kind: OverwriteKind::Role,
        allow: MANAGE_ROLES,
        deny: 0,
    }]);
    let outsider = Actor { permissions: al.permissions | MANAGE_ROLES, ..rig.member("Out") };
    rig.run(&al, "/reversi-admin roles enabled:true").await;
    for (actor, role, words) in [
        (&outsider, plain, "could give"),
        (&junior, plain, "could give"),
        (&al, rig.role(4, MANAGE_GUILD), "a permission beyond everyone's"),
        (&al, rig.role(4, ADMINISTRATOR), "a permission beyond everyone's"),
        (&al, rig.role(4, 1 << 62), "a permission beyond everyone's"),
        (&al, key, "a permission beyond everyone's"),
        (&al, moderator, "a permission beyond everyone's"),
        (&al, bots_role(&rig), "managed"),
        (&al, rig.guild, "managed"),
        (&al, rig.role(15, 0), "not below mine"),
    ] {
        assert_private(&create(actor, role).await, actor, words);
        rig.run(actor, &format!("/reversi-admin roles add:{role} from:1600")).await.must_say(words);
    }
    rig.run(&al, &format!("/reversi-admin roles add:{plain}")).await.must_say("needs both");
    assert_eq!(rig.database.number("SELECT COUNT(*) FROM rating_bands").await, 0);
    create(&al, plain).await.must_say(&format!("The winner gets <@&{plain}>"));
}

#[tokio::test]
async fn the_winner_gets_the_role_and_a_correction_moves_it() {
    let (rig, al) = with_roles().await;
    let role = rig.role(1, 0);
    let cup = rig.hold_by(al, &format!("role:{role}"), 2).await;
    rig.spoil("PUT guilds", u32::MAX, Fault::Refuse(503, 0));
    let table = cup.table(&rig.play_round(&cup, 1).await[0]);
    rig.results(&cup).await;
    rig.count_reaches(&format!("awards WHERE due_at > {}", rig.now().0 + 5000), 1).await;
    rig.discord.world().stop_sabotage();
    rig.pass_time(10).await;
    holds(&rig, &cup.players[0], &[role]).await;

    let overturned = if table.dark.user == cup.players[1].user { "64-0" } else { "0-64" };
    correct(&rig, &cup.organiser, "", overturned).await;
    holds(&rig, &cup.players[0], &[]).await;
    holds(&rig, &cup.players[1], &[role]).await;
}

#[tokio::test]
async fn a_role_that_someone_else_gave_is_not_taken_back() {
    let (rig, al) = with_roles().await;
    let role = rig.role(1, 0);
    let cup = rig.hold_by(al, &format!("role:{role}"), 2).await;
    rig.discord.world().guild(rig.guild).give(cup.players[0].user.id, role);
    let table = cup.table(&rig.play_round(&cup, 1).await[0]);
    rig.results(&cup).await;
    holds(&rig, &cup.players[0], &[role]).await;
    correct(
        &rig,
        &cup.organiser,
        "",
        if table.dark.user == cup.players[1].user { "64-0" } else { "0-64" },
    )
    .await;
    holds(&rig, &cup.players[1], &[role]).await;
    holds(&rig, &cup.players[0], &[role]).await;
}

#[tokio::test]
async fn a_role_that_a_winner_already_had_is_not_given_again_once_it_is_taken_away() {
    let (rig, al) = with_roles().await;
    let role = rig.role(1, 0);
    let cup = rig.hold_by(al, &format!("role:{role}"), 2).await;
    let winner = &cup.players[0];
    rig.discord.world().guild(rig.guild).give(winner.user.id, role);
    rig.play_round(&cup, 1).await;
    rig.results(&cup).await;
    holds(&rig, winner, &[role]).await;
    rig.discord.world().guild(rig.guild).members.insert(winner.user.id, Default::default());
    rig.run(&cup.organiser, "/reversi-admin roles").await.must_say("Roles are on");
    holds(&rig, winner, &[]).await;
}

#[tokio::test]
async fn a_role_is_taken_back_although_the_answer_to_giving_it_was_lost() {
    for is_corrected_before_retry in [false, true] {
        let (rig, al) = with_roles().await;
        let role = rig.role(1, 0);
        let cup = rig.hold_by(al, &format!("role:{role}"), 2).await;
        rig.spoil("PUT guilds", u32::MAX, Fault::DropAnswer);
        let table = cup.table(&rig.play_round(&cup, 1).await[0]);
        rig.results(&cup).await;
        rig.count_reaches(&format!("awards WHERE due_at > {}", rig.now().0 + 5000), 1).await;
        rig.discord.world().stop_sabotage();
        if !is_corrected_before_retry {
            rig.pass_time(10).await;
            holds(&rig, &cup.players[0], &[role]).await;
        }
        let overturned = if table.dark.user == cup.players[1].user { "64-0" } else { "0-64" };
        correct(&rig, &cup.organiser, "", overturned).await;
        holds(&rig, &cup.players[0], &[]).await;
    }
}

#[tokio::test]
async fn a_role_that_has_gained_powers_is_not_given_and_the_results_say_why() {
    let (rig, al) = with_roles().await;
    let role = rig.role(1, 0);
    let cup = rig.hold_by(al, &format!("role:{role}"), 2).await;
    set_permissions(&rig, role, MANAGE_GUILD);
    rig.play_round(&cup, 1).await;
    let results = rig.results(&cup).await.id;
    rig.says(results, "a permission beyond everyone's").await.must_say("🥇");
    holds(&rig, &cup.players[0], &[]).await;

    set_permissions(&rig, role, 0);
    rig.run(&cup.organiser, "/reversi-admin roles").await;
    holds(&rig, &cup.players[0], &[role]).await;
    rig.when(results, |results| !results.says("has not been given")).await;
}

#[tokio::test]
async fn a_settled_rating_has_the_role_of_its_band() {
    let (rig, al) = with_roles().await;
    let ((ada, bo), [low, high]) = (rig.pair(), [1, 2].map(|position| rig.role(position, 0)));
    rig.run(&al, &format!("/reversi-admin roles add:{low} from:1000")).await;
    rig.beat(&ada, &bo).await;
    holds(&rig, &ada, &[]).await;

    rig.database.execute("UPDATE records SET deviation = 60, rating = 1599").await;
    let bands = rig.run(&al, &format!("/reversi-admin roles add:{high} from:1600")).await;
    bands.must_say(&format!("<@&{high}> from 1600\n<@&{low}> from 1000"));
    holds(&rig, &ada, &[low]).await;
    rig.beat(&ada, &bo).await;
    holds(&rig, &ada, &[high]).await;
    holds(&rig, &bo, &[low]).await;

    set_permissions(&rig, high, MANAGE_GUILD);
    rig.run(&al, &format!("/reversi-admin roles remove:{low}")).await.must_say("beyond everyone's");
    holds(&rig, &bo, &[]).await;
    rig.press(&al, rig.run(&al, "/reversi-admin season").await.id, "Start a new season").await;
    holds(&rig, &ada, &[]).await;
}
