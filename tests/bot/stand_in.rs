//! The other tests are worth as much as the stand-in is strict.

use std::time::Duration;

use futures_util::{FutureExt, future::join_all};
use reqwest::{Client, Method, Response};
use reversi_bot::demo::{
    BOT_ID, Capacity, ChannelKind, Failed, Id, Overwrite, OverwriteKind, StandIn, permission,
    snowflake,
};
use serde_json::{Value, json};
use serenity::all::{GuildChannel, Role, ThreadsData};

use crate::support::*;

/// Sends a request as the bot.
async fn send(client: &Client, rig: &Rig, method: Method, path: &str, body: &Value) -> Response {
    let request = client.request(method, format!("{}/api/v10/{path}", rig.discord.origin()));
    let request = request.header("authorization", format!("Bot {}", rig.discord.token()));
    let response = request.body(body.to_string()).send().await.unwrap();
    rig.discord.world().violations.clear();
    response
}

async fn body_of(response: Response) -> Value {
    serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default()
}

async fn get(rig: &Rig, path: &str) -> Value {
    body_of(send(&http_client(), rig, Method::GET, path, &Value::Null).await).await
}

/// Sends a request as the bot, and returns Discord's error code, or else the status.
async fn code(rig: &Rig, method: Method, path: &str, body: Value) -> u64 {
    let response = send(&http_client(), rig, method, path, &body).await;
    let status = response.status().as_u16();
    body_of(response).await["code"].as_u64().unwrap_or(status.into())
}

async fn open_thread(rig: &Rig, parent: Id) -> Id {
    let (path, body) = (format!("channels/{parent}/threads"), json!({ "name": "x", "type": 11 }));
    let thread = body_of(send(&http_client(), rig, Method::POST, &path, &body).await).await;
    serde_json::from_value::<GuildChannel>(thread).unwrap().id.get()
}

#[tokio::test]
async fn it_refuses_messages_beyond_discords_limits() {
    let rig = Rig::closed(Database::sqlite()).await;
    let button =
        |id: usize| json!({ "type": 2, "style": 2, "label": "x", "custom_id": id.to_string() });
    let row = |components: Vec<Value>| json!({ "type": 1, "components": components });
    let rows = |rows: Vec<Value>| json!({ "components": rows });
    let menu = |n| json!({ "type": 3, "custom_id": "m", "options": (0..n).map(|n: u8| json!({ "label": "x", "value": n.to_string() })).collect::<Vec<_>>() });
    let card = json!({ "description": "x".repeat(3001) });
    let pinging = |n| json!({ "content": "x", "allowed_mentions": { "users": (1..=n).collect::<Vec<u8>>() } });
    for (body, expected) in [
        (pinging(100), 200),
        (pinging(101), 50035),
        (json!({ "content": "é".repeat(2000) }), 200),
        (json!({ "content": "x".repeat(2001) }), 50035),
        (json!({}), 50006),
        (json!({ "embeds": [card, card] }), 50035),
        (json!({ "embeds": [{ "image": { "url": "attachment://gone.png" } }] }), 50035),
        (rows((0..5).map(|n| row(vec![button(n)])).collect()), 200),
        (rows((0..6).map(|n| row(vec![button(n)])).collect()), 50035),
        (rows(vec![row((0..6).map(button).collect())]), 50035),
        (rows(vec![row(vec![])]), 50035),
        (rows(vec![row(vec![button(1), button(1)])]), 50035),
        (rows(vec![row(vec![menu(25)])]), 200),
        (rows(vec![row(vec![menu(26)])]), 50035),
        (rows(vec![row(vec![menu(1), button(1)])]), 50035),
    ] {
        let path = format!("channels/{}/messages", rig.channel);
        assert_eq!(code(&rig, Method::POST, &path, body.clone()).await, expected, "{body}");
    }
}

#[tokio::test]
async fn it_keeps_to_discords_rules_of_access() {
    let rig = Rig::open().await;
    let (ada, edit) = (rig.member("Ada"), json!({ "content": "@everyone" }));
    let (private, public) = (rig.run(&ada, "help").await, rig.run(&ada, "stats").await);
    let callback = rig.discord.world().requests.back().unwrap().replace("POST ", "");
    assert_eq!(
        code(&rig, Method::POST, &callback, json!({ "type": 4, "data": edit })).await,
        40060
    );
    let messages = format!("channels/{}/messages", rig.channel);
    assert_eq!(
        code(&rig, Method::PATCH, &format!("{messages}/{}", private.id), edit.clone()).await,
        10008
    );
    assert_eq!(
        code(&rig, Method::PATCH, &format!("{messages}/{}", public.id), edit.clone()).await,
        200
    );
    assert!(rig.message(public.id).pinged.is_empty(), "an edit never notifies");
    code(&rig, Method::POST, &messages, edit.clone()).await;
    assert_eq!(rig.find(|_| true).await.pinged, [0], "without allowed_mentions, everything pings");
    rig.permit(rig.channel, Some(permission::VIEW_CHANNEL));
    assert_eq!(code(&rig, Method::POST, &messages, edit.clone()).await, 50013);
    rig.permit(rig.channel, None);
    assert_eq!(code(&rig, Method::POST, &messages, edit).await, 50001);
}

#[tokio::test]
async fn it_lets_the_bot_give_only_plain_roles_below_its_own() {
    let rig = Rig::closed(Database::sqlite()).await;
    let (guild, ada, gone) = (rig.guild, snowflake(), snowflake());
    let (own, [low, level, managed]) = rig.discord.change(|world| {
        let guild = world.guild(guild);
        let roles = [9, 10, 1].map(|position| guild.add_role("x", position, 0));
        guild.role_mut(roles[2]).managed = true;
        guild.departed.push(gone);
        (guild.bot_role(), roles)
    });
    let change = async |method, user: Id, role: Id| {
        code(&rig, method, &format!("guilds/{guild}/members/{user}/roles/{role}"), Value::Null)
            .await
    };
    assert_eq!(change(Method::PUT, ada, low).await, 50013);
    for enough in [permission::MANAGE_ROLES, permission::ADMINISTRATOR] {
        rig.discord.world().guild(guild).role_mut(own).permissions = enough;
        for (user, role, expected) in [
            (ada, level, 50013),
            (ada, managed, 50013),
            (ada, snowflake(), 10011),
            (ada, guild, 10011),
            (gone, low, 10007),
        ] {
            assert_eq!(change(Method::PUT, user, role).await, expected);
            assert_eq!(change(Method::DELETE, user, role).await, expected);
        }
        assert_eq!(
            [change(Method::PUT, ada, low).await, change(Method::PUT, ada, low).await],
            [204; 2]
        );
        assert!(rig.discord.world().has_role(guild, ada, low));
        let member = get(&rig, &format!("guilds/{guild}/members/{ada}")).await;
        assert_eq!(member["roles"], json!([low.to_string()]));
        assert_eq!(change(Method::DELETE, ada, low).await, 204);
        assert!(!rig.discord.world().has_role(guild, ada, low));
    }
    assert_eq!(get(&rig, &format!("guilds/{guild}/members/{gone}")).await["code"], 10007);
    rig.permit(rig.channel, None);
    assert_eq!(change(Method::PUT, ada, low).await, 10004);
}

#[tokio::test]
async fn it_describes_a_server_to_a_bot_that_is_in_it() {
    let rig = Rig::closed(Database::sqlite()).await;
    let (guild, parent) = (rig.guild, rig.channel);
    rig.stranger("Elsewhere");
    let (public, archived) = (open_thread(&rig, parent).await, open_thread(&rig, parent).await);
    let private = rig.add_channel(ChannelKind::Thread { guild, parent });
    rig.discord.change(|world| {
        let deny = permission::VIEW_CHANNEL;
        let hidden = Overwrite { id: guild, kind: OverwriteKind::Role, allow: 0, deny };
        world.channels.get_mut(&parent).unwrap().overwrites.push(hidden);
        world.channels.get_mut(&archived).unwrap().archived = true;
        world.channels.get_mut(&private).unwrap().private = true;
    });
    let paths = ["", "/channels", "/threads/active"].map(|rest| format!("guilds/{guild}{rest}"));

    let roles = get(&rig, &paths[0]).await["roles"].take();
    let roles: Vec<Role> = serde_json::from_value(roles).unwrap();
    assert_eq!((roles[0].id.get(), roles[0].permissions.bits()), (guild, permission::USUAL));
    assert_eq!(roles[1].tags.bot_id.unwrap(), BOT_ID);

    let channels = get(&rig, &paths[1]).await;
    let [channel]: [GuildChannel; 1] = serde_json::from_value(channels).unwrap();
    assert_eq!(channel.guild_id, guild);
    assert_eq!(channel.permission_overwrites[0].deny.bits(), permission::VIEW_CHANNEL);

    let active: ThreadsData = serde_json::from_value(get(&rig, &paths[2]).await).unwrap();
    let threads = active.threads.iter().map(|thread| (thread.id.get(), u8::from(thread.kind)));
    assert_eq!(threads.collect::<Vec<_>>(), [(private, 12), (public, 11)]);
    assert_eq!(active.members.len(), 1);

    rig.discord.world().channels.values_mut().for_each(|channel| channel.permissions = None);
    for path in paths {
        assert_eq!(get(&rig, &path).await["code"], 10004, "{path}");
    }
}

#[tokio::test]
async fn threads_without_a_message_are_checked_and_bounded() {
    let mut rig = Rig::closed(Database::sqlite()).await;
    rig.discord = StandIn::start(0, Capacity { messages: 2, interactions: 2 }).await.unwrap();
    let [channel, closed] =
        [(); 2].map(|()| rig.add_channel(ChannelKind::Text { guild: rig.guild }));
    rig.permit(closed, Some(permission::USUAL & !permission::CREATE_PUBLIC_THREADS));
    let first = open_thread(&rig, channel).await;
    let named = |name: &str| json!({ "name": name, "type": 11 });
    for (parent, body, expected) in [
        (channel, named(&"x".repeat(101)), 50035),
        (channel, json!({ "name": "private by default" }), 50013),
        (closed, named("x"), 50013),
        (first, named("x"), 50024),
        (rig.add_channel(ChannelKind::BotDm), named("x"), 50024),
    ] {
        let path = format!("channels/{parent}/threads");
        assert_eq!(code(&rig, Method::POST, &path, body.clone()).await, expected, "{body}");
    }
    let later = [open_thread(&rig, channel).await, open_thread(&rig, channel).await];
    let world = rig.discord.world();
    let threads = world.channels.values().filter(|channel| channel.parent().is_some());
    assert_eq!(threads.map(|thread| thread.id).collect::<Vec<_>>(), later);
}

#[tokio::test]
async fn it_sends_only_the_options_that_discords_client_would() {
    let rig = Rig::closed(Database::sqlite()).await;
    let options = json!([
        { "name": "rounds", "description": "x", "type": 4, "min_value": 1, "max_value": 9 },
        { "name": "name", "description": "x", "type": 3, "min_length": 2 },
        { "name": "role", "description": "x", "type": 8 },
    ]);
    let commands = json!([{ "name": "try", "description": "x", "options": options }]);
    let path = format!("applications/{BOT_ID}/guilds/{}/commands", rig.guild);
    assert_eq!(code(&rig, Method::PUT, &path, commands).await, 200);
    let [own, foreign] =
        [rig.guild, snowflake()].map(|guild| rig.discord.world().guild(guild).add_role("x", 1, 0));
    let ada = rig.member("Ada");
    for (option, is_sent) in [
        ("rounds:1", true),
        ("rounds:9", true),
        ("rounds:0", false),
        ("rounds:10", false),
        ("rounds:1.5", false),
        ("name:éé", true),
        ("name:é", false),
        (&format!("role:{own}"), true),
        (&format!("role:{foreign}"), false),
    ] {
        let command = invocation(&format!("/try {option}"), Vec::new());
        // A refusal comes at once; what is sent waits for a bot.
        let sending = rig.discord.invoke(&ada, &command).now_or_never();
        assert_eq!(!matches!(sending, Some(Err(Failed::NotSent(_)))), is_sent, "{option}");
    }
}

fn header(response: &Response, name: &str) -> String {
    response.headers()[name].to_str().unwrap().to_owned()
}

#[tokio::test]
async fn once_asked_it_limits_posts_edits_and_threads_in_each_channel() {
    let (rig, client) = (Rig::closed(Database::sqlite()).await, http_client());
    let other = rig.add_channel(ChannelKind::Text { guild: rig.guild });
    let body = json!({ "content": "x", "name": "x", "type": 11 });
    let posts = format!("channels/{}/messages", rig.channel);
    for _ in 0..6 {
        assert_eq!(send(&client, &rig, Method::POST, &posts, &body).await.status(), 200);
    }
    let edits = format!("{posts}/{}", rig.find(|_| true).await.id);
    rig.discord.world().enforce_rate_limits();
    let mut pause = Duration::ZERO;
    for (method, path) in [
        (Method::POST, &posts),
        (Method::PATCH, &edits),
        (Method::POST, &format!("channels/{}/threads", rig.channel)),
        (Method::POST, &format!("channels/{other}/messages")),
    ] {
        for remaining in ["4", "3", "2", "1", "0"] {
            let response = send(&client, &rig, method.clone(), path, &body).await;
            assert_eq!(response.status(), 200, "{path}");
            assert_eq!(header(&response, "x-ratelimit-remaining"), remaining);
        }
        let refused = send(&client, &rig, method, path, &body).await;
        assert_eq!(refused.status(), 429, "{path}");
        assert_eq!(header(&refused, "x-ratelimit-limit"), "5");
        pause =
            Duration::from_secs_f64(header(&refused, "x-ratelimit-reset-after").parse().unwrap());
        assert_eq!(body_of(refused).await["global"], false);
    }
    assert_eq!(rig.discord.world().rate_limited, 4);
    assert_eq!(rig.discord.world().messages.len(), 16, "a refused request does nothing");
    tokio::time::sleep(pause).await;
    assert_eq!(code(&rig, Method::POST, &format!("channels/{other}/messages"), body).await, 200);
}

#[tokio::test]
async fn once_asked_it_limits_the_bots_token_but_not_interactions() {
    let (rig, client) = (Rig::closed(Database::sqlite()).await, http_client());
    rig.discord.world().enforce_rate_limits();
    // Enough to go beyond the limit even if a busy machine takes several seconds over them.
    let burst = async |path| {
        join_all((0..200).map(|_| send(&client, &rig, Method::GET, path, &Value::Null))).await
    };
    burst("webhooks/1/token/messages/@original").await;
    assert_eq!(rig.discord.world().rate_limited, 0);
    let (served, mut refused): (Vec<_>, Vec<_>) =
        burst("users/@me").await.into_iter().partition(|response| response.status() == 200);
    assert!(served.len() >= 50);
    assert_eq!(rig.discord.world().rate_limited, refused.len());
    let refused = refused.pop().expect("a request beyond the limit");
    assert_eq!(header(&refused, "x-ratelimit-global"), "true");
    assert_eq!(body_of(refused).await["global"], true);
}
