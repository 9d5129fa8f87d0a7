//! The web board's socket, as its page uses it.

use std::{collections::HashMap, fs, net::TcpListener};

use futures_util::{SinkExt, StreamExt};
use reversi_bot::demo::{Actor, Id, Message, snowflake};
use serde_json::{Value, json};
use tokio::{
    net::{TcpSocket, TcpStream},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{self, Message as Frame, client::IntoClientRequest, http::header::ORIGIN},
};

use super::{Database, PATIENCE, Reading, Rig};

/// Where members would reach the board. Nothing connects to it.
pub const PUBLIC_URL: &str = "https://reversi.example.org";

pub fn free_address() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string()
}

/// The address at which one process serves the board.
#[derive(Clone)]
pub struct Site(pub String);

pub struct Page {
    pub socket: WebSocketStream<TcpStream>,
    /// Every frame that has been read.
    pub heard: String,
    /// The newest frame of each type.
    latest: HashMap<String, Value>,
    requests: u64,
}

impl Rig {
    pub async fn with_page() -> Self {
        let mut rig = Self::closed(Database::new().await).await;
        rig.serve_page();
        rig.start().await;
        rig
    }

    pub async fn with_page_and_clock() -> Self {
        let mut rig = Self::closed_with_clock(Database::new().await).await;
        rig.serve_page();
        rig.start().await;
        rig
    }

    /// Turns the board on for the next bot to start.
    pub fn serve_page(&mut self) -> Site {
        self.set("REVERSI_PUBLIC_URL", PUBLIC_URL);
        self.set("REVERSI_WEB_ADDR", &free_address());
        self.site()
    }

    /// Turns the Activity on too, with a folder that has the shape of the SDK's.
    pub fn serve_activity(&mut self) {
        let sdk = self.database.folder.path().join("sdk");
        fs::create_dir_all(sdk.join("output")).unwrap();
        fs::write(sdk.join("output/index.mjs"), "export {};").unwrap();
        fs::write(
            sdk.join("package.json"),
            r#"{ "name": "@discord/embedded-app-sdk", "version": "2.5.0" }"#,
        )
        .unwrap();
        self.discord.world().application.enable_activities();
        self.serve_page();
        self.set("REVERSI_ACTIVITY_SDK", sdk.to_str().unwrap());
        self.set("DISCORD_CLIENT_SECRET", self.discord.clone().client_secret());
    }

    /// That of the latest bot.
    pub fn site(&self) -> Site {
        Site(self.settings.iter().find(|(name, _)| name == "REVERSI_WEB_ADDR").unwrap().1.clone())
    }

    /// The private answer to `Open board`.
    pub async fn open_board(&self, actor: &Actor, board: Id) -> Message {
        let (button, before) = (
            self.when(board, |it| it.offers("Open board")).await.control("Open board"),
            snowflake(),
        );
        self.click(actor, board, &button).await;
        self.find(|it| it.id > before && it.private_to == Some(actor.user.id) && !it.is_blank())
            .await
    }

    /// The secret of a new link.
    pub async fn link(&self, actor: &Actor, board: Id) -> String {
        let link = self.open_board(actor, board).await.rows()[0][0].custom_id.clone();
        link.strip_prefix(&format!("{PUBLIC_URL}/#key=")).unwrap().to_owned()
    }

    /// A member's page, with the game of `board` open.
    pub async fn page(&self, actor: &Actor, board: Id) -> Page {
        self.site().by_link(&self.link(actor, board).await).await.unwrap()
    }
}

impl Site {
    pub async fn connect_from(&self, origin: Option<&str>) -> Result<Page, tungstenite::Error> {
        let mut request = format!("ws://{}/socket", self.0).into_client_request()?;
        request.headers_mut().extend(origin.map(|it| (ORIGIN, it.parse().unwrap())));
        let socket = TcpSocket::new_v4()?;
        // A fixed size, so that a page that does not read soon has it full.
        socket.set_recv_buffer_size(32 << 10)?;
        let stream = socket.connect(self.0.parse().unwrap()).await?;
        stream.set_nodelay(true)?;
        let (socket, _) = client_async(request, stream).await?;
        Ok(Page { socket, heard: String::new(), latest: HashMap::new(), requests: 0 })
    }

    pub async fn connect(&self) -> Page {
        self.connect_from(Some(PUBLIC_URL)).await.unwrap()
    }

    /// Signs in, and opens the game that the welcome names. The error has the words that refuse it.
    pub async fn enter(&self, hello: Value) -> Result<Page, String> {
        let mut page = self.connect().await;
        page.send(hello).await;
        let first = page.next().await.unwrap();
        if first["type"] != "welcome" {
            return Err(first["text"].as_str().unwrap().to_owned());
        }
        page.open(&first["game"]).await?;
        Ok(page)
    }

    pub async fn by_link(&self, key: &str) -> Result<Page, String> {
        self.enter(json!({ "type": "link", "key": key })).await
    }

    pub async fn by_session(&self, token: &str) -> Result<Page, String> {
        self.enter(json!({ "type": "session", "token": token })).await
    }

    /// By the watch link that ends `text`, or stands in it in angle brackets.
    pub async fn watch(&self, text: &str) -> Result<Page, String> {
        let key = text.split_once("#watch=").unwrap().1.split('>').next().unwrap();
        self.enter(json!({ "type": "watch", "key": key })).await
    }

    pub async fn post(&self, path: &str, token: &str, body: Vec<u8>) -> reqwest::Response {
        let client = http_client();
        let request = client.post(format!("http://{}/{path}", self.0));
        request.bearer_auth(token).body(body).send().await.unwrap()
    }

    pub async fn get(&self, path: &str, token: &str) -> reqwest::Response {
        let client = http_client();
        client.get(format!("http://{}/{path}", self.0)).bearer_auth(token).send().await.unwrap()
    }
}

impl Page {
    pub async fn send(&mut self, frame: Value) {
        self.socket.send(Frame::text(frame.to_string())).await.unwrap();
    }

    /// The next frame, or else the code and the reason with which the socket was closed.
    pub async fn next(&mut self) -> Result<Value, String> {
        let frame = timeout(PATIENCE, self.socket.next()).await;
        match frame.unwrap_or_else(|_| panic!("waited in vain after {:#?}", self.latest)) {
            Some(Ok(Frame::Text(text))) => {
                self.heard += &text;
                let frame: Value = serde_json::from_str(&text).unwrap();
                self.latest.insert(frame["type"].as_str().unwrap().to_owned(), frame.clone());
                Ok(frame)
            }
            Some(Ok(Frame::Close(Some(close)))) => Err(format!("{} {}", close.code, close.reason)),
            other => Err(format!("{other:?}")),
        }
    }

    /// Reads on until the socket is closed, and returns how.
    pub async fn closing(&mut self) -> String {
        loop {
            if let Err(how) = self.next().await {
                return how;
            }
        }
    }

    #[track_caller]
    pub fn latest(&self, kind: &str) -> Value {
        self.latest[kind].clone()
    }

    pub fn game(&self) -> Value {
        self.latest("game")
    }

    pub fn token(&self) -> String {
        self.latest("welcome")["token"].as_str().unwrap().to_owned()
    }

    /// The moves of the game that it shows.
    pub fn moves(&self) -> String {
        moves_of(&self.game())
    }

    /// The newest frame of a type, once `holds`.
    pub async fn when(&mut self, kind: &str, holds: impl Fn(&Value) -> bool) -> Value {
        while !self.latest.get(kind).is_some_and(&holds) {
            self.next().await.unwrap();
        }
        self.latest(kind)
    }

    pub async fn shows(&mut self, moves: &str) -> Value {
        self.when("game", |game| moves_of(game) == moves).await
    }

    /// The answer to a request, or the words that refuse it.
    pub async fn ask(&mut self, mut request: Value) -> Result<Value, String> {
        self.requests += 1;
        request["id"] = self.requests.into();
        self.send(request).await;
        loop {
            let frame = self.next().await.map_err(|how| {
                match self.latest.get("denied").or(self.latest.get("busy")) {
                    Some(last) => last["text"].as_str().unwrap().to_owned(),
                    None => how,
                }
            })?;
            match frame["type"].as_str() {
                Some("done") if frame["id"] == self.requests => return Ok(frame),
                Some("refused") if frame["id"] == self.requests => {
                    return Err(frame["text"].as_str().unwrap().to_owned());
                }
                _ => {}
            }
        }
    }

    /// Null opens the lobby.
    pub async fn open(&mut self, game: &Value) -> Result<Value, String> {
        self.ask(json!({ "type": "open", "game": game })).await
    }

    pub async fn lobby(&mut self) -> Value {
        self.open(&Value::Null).await.unwrap();
        self.latest("lobby")
    }

    /// A request about the game and the turn that it shows.
    pub async fn act(&mut self, kind: &str) -> Result<Value, String> {
        let game = self.game();
        self.ask(json!({ "type": kind, "game": game["id"], "turn": game["turnId"] })).await
    }

    pub async fn play(&mut self, square: &str) -> Result<Value, String> {
        let game = self.game();
        self.ask(
            json!({ "type": "move", "game": game["id"], "turn": game["turnId"], "square": square }),
        )
        .await
    }

    /// Makes a request that begins a game or an invitation, and opens that.
    pub async fn begin(&mut self, request: Value) -> Result<Value, String> {
        let id = self.ask(request).await?["game"].take();
        self.open(&id).await.map(|_| id)
    }

    /// Plays the first legal move until the game ends.
    pub async fn finish(&mut self) {
        loop {
            let game = self
                .when("game", |game| game["turn"].is_null() || game["turn"] == game["you"])
                .await;
            let Some(square) = game["legal"].as_object().unwrap().keys().next() else { return };
            self.play(square).await.unwrap();
        }
    }
}

fn moves_of(game: &Value) -> String {
    game["plies"].as_array().unwrap().iter().map(|ply| ply["square"].as_str().unwrap()).collect()
}

/// The ids of the games or invitations in a list.
pub fn ids(list: &Value) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|entry| entry["id"].clone()).collect()
}

#[track_caller]
pub fn assert_refused<T>(answer: Result<T, String>, words: &str) {
    let refusal = answer.err().unwrap_or_else(|| panic!("expected a refusal with {words:?}"));
    assert!(refusal.contains(words), "expected {words:?} in {refusal:?}");
}

/// It goes straight to loopback, whatever proxy the machine has.
pub fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}
