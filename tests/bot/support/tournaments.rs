//! Tournaments, as organisers and players take part in them.

use reversi_bot::demo::{Actor, Id, Message, permission};

use super::{Reading, Rig, Table, line, mention, text};

pub struct Cup {
    pub card: Id,
    pub organiser: Actor,
    pub players: Vec<Actor>,
}

impl Cup {
    /// The players of a board, dark first.
    pub fn table(&self, board: &Message) -> Table {
        let mut seated: Vec<_> = self
            .players
            .iter()
            .filter_map(|it| Some((board.content.find(&mention(it))?, it)))
            .collect();
        seated.sort_by_key(|&(at, _)| at);
        let [dark, light] = [0, 1].map(|seat| seated[seat].1.clone());
        Table { board: board.id, dark, light, line: line("") }
    }

    /// Of a table's players, the one who joined first, and then the other.
    pub fn by_seniority(&self, table: &Table) -> [Actor; 2] {
        let mut both = [table.dark.clone(), table.light.clone()];
        both.sort_by_key(|actor| self.players.iter().position(|it| it.user == actor.user));
        both
    }
}

impl Rig {
    pub fn organiser(&self) -> Actor {
        Actor { permissions: permission::USUAL | permission::MANAGE_EVENTS, ..self.member("Olga") }
    }

    /// The answer to creating a tournament called Cup.
    pub async fn create(&self, organiser: &Actor, options: &str) -> Message {
        self.run(organiser, format!("/reversi-tournament create name:Cup {options}").trim()).await
    }

    pub async fn create_at(&self, organiser: &Actor, options: &str, starts: &str) -> Message {
        let command = format!("/reversi-tournament create name:Cup {options}");
        self.run_with(organiser, command.trim(), vec![("starts", text(starts))]).await
    }

    /// Has so many members, called P1 and so on, join.
    pub async fn fill(&self, organiser: Actor, card: Id, players: usize) -> Cup {
        let players: Vec<_> =
            (1..=players).map(|n| self.member(&format!("P{n}")).at(organiser.channel)).collect();
        for player in &players {
            self.press(player, card, "Join").await.must_say("You are in");
        }
        Cup { card, organiser, players }
    }

    /// A tournament that has been joined and started.
    pub async fn hold(&self, options: &str, players: usize) -> Cup {
        self.hold_by(self.organiser(), options, players).await
    }

    pub async fn hold_by(&self, organiser: Actor, options: &str, players: usize) -> Cup {
        let card = self.create(&organiser, options).await.id;
        let cup = self.fill(organiser, card, players).await;
        self.press(&cup.organiser, card, "Start").await.must_say("has begun");
        cup
    }

    /// A tournament's boards that are being played, once there are just so many.
    pub async fn boards(&self, cup: &Cup, count: usize) -> Vec<Message> {
        self.until(&format!("{count} boards"), |world| {
            let is_live = |it: &&Message| it.id > cup.card && it.offers("Draw") && it.says("Cup");
            let boards: Vec<_> = world.messages.values().filter(is_live).cloned().collect();
            (boards.len() == count).then_some(boards)
        })
        .await
    }

    /// In each of so many games, whoever joined later resigns.
    pub async fn play_round(&self, cup: &Cup, boards: usize) -> Vec<Message> {
        let boards = self.boards(cup, boards).await;
        for board in &boards {
            let [_, junior] = cup.by_seniority(&cup.table(board));
            self.resign(&junior, board.id).await;
        }
        boards
    }

    pub async fn results(&self, cup: &Cup) -> Message {
        self.find(|it| it.id > cup.card && it.offers("Export") && it.says("has ended")).await
    }

    /// The files of `Export`: the rows of the standings without their header, and the games.
    pub async fn export(&self, cup: &Cup) -> (Vec<Vec<String>>, String) {
        let answer = self.press(&cup.organiser, self.results(cup).await.id, "Export").await;
        let file =
            |end| answer.files.iter().find(|file| file.name.ends_with(end)).unwrap().data.to_vec();
        let standings = file(".csv");
        let mut reader = csv::Reader::from_reader(&standings[..]);
        assert_eq!(
            reader.headers().unwrap(),
            vec!["rank", "player_id", "player", "points", "quotient", "discs"]
        );
        let rows = reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect());
        (rows.collect(), String::from_utf8(file(".pgn")).unwrap())
    }
}
