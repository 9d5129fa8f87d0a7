use super::{
    Tile,
    sheet::{MEDIUM, ROOM, SMALL, Sheet, TINY, WIDTH},
};
use crate::render::{
    canvas::{Area, TextStyle},
    theme::Ink,
};

const BETWEEN_MATCHES: u32 = 14;
const WIDEST_MATCH: u32 = 640;
const BETWEEN_ROUNDS: u32 = 32;
/// Around and between the tiles.
const PADDING: u32 = 5;
const LINE: u32 = 4;

/// Up to four rounds, each with half the matches of the one before.
#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    pub rounds: Vec<BracketRound>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BracketRound {
    pub heading: String,
    pub matches: Vec<BracketMatch>,
}

pub type BracketMatch = [BracketSeat; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct BracketSeat {
    /// Or the word for a bye.
    pub name: String,
    /// The game, and any replay.
    pub games: Vec<Tile>,
    pub goes_through: bool,
}

impl Bracket {
    pub fn seats(&self) -> impl Iterator<Item = &BracketSeat> {
        self.rounds.iter().flat_map(|round| &round.matches).flatten()
    }

    pub(super) fn draw(&self, sheet: &mut Sheet) {
        let Some(first) = self.rounds.first() else { return };
        let (columns, pale) = (self.rounds.len() as u32, sheet.inks.pale);
        let (seat_height, size) = if columns <= 2 { (68, MEDIUM) } else { (50, SMALL) };
        // From the third round on, a match is tucked halfway between the two that lead to it, which
        // leaves more width for the names.
        let halves_before = |round: u32| round + round.min(1);
        let indent = |round, width| halves_before(round) * width / 2 + round * BETWEEN_ROUNDS;
        let last = columns - 1;
        let width = (2 * (ROOM - indent(last, 0)) / (halves_before(last) + 2)).min(WIDEST_MATCH);
        let start = (WIDTH - indent(last, width) - width) / 2;
        let headings = sheet.take(TINY + 6) + TINY / 2;
        let height = first.matches.len() as u32 * (2 * seat_height + BETWEEN_MATCHES);
        let top = sheet.take(height);
        let place = |round: usize, index: usize| {
            let share = height / self.rounds[round].matches.len().max(1) as u32;
            let top = top + index as u32 * share + share / 2 - seat_height;
            Area { left: start + indent(round as u32, width), top, width, height: 2 * seat_height }
        };
        let winning_path = self.winning_path();
        for (round, BracketRound { heading, matches }) in self.rounds.iter().enumerate() {
            let x = place(round, 0).centre().0;
            sheet.canvas.write_centred(heading, x, headings, sheet.lettering(TINY, pale));
            for (index, seats) in matches.iter().enumerate() {
                draw_match(sheet, seats, place(round, index), size);
                if round + 1 < self.rounds.len() {
                    let is_champion = winning_path[round] == Some(index);
                    let ink = if is_champion { sheet.inks.accent } else { sheet.inks.felt };
                    connect(sheet, place(round, index), place(round + 1, index / 2), ink);
                }
            }
        }
    }

    /// The champion's match in each round.
    fn winning_path(&self) -> Vec<Option<usize>> {
        let mut path = vec![Some(0); self.rounds.len()];
        for round in (1..path.len()).rev() {
            path[round - 1] = path[round].and_then(|index| {
                let seats = self.rounds[round].matches.get(index)?;
                Some(2 * index + seats.iter().position(|seat| seat.goes_through)?)
            });
        }
        path
    }
}

fn draw_match(sheet: &mut Sheet, seats: &BracketMatch, card: Area, size: u32) {
    let inks = sheet.inks;
    sheet.canvas.panel(card, 12, inks.plate);
    let side = (card.height - 3 * PADDING) / 2;
    for (index, seat) in (0..).zip(seats) {
        let top = card.top + PADDING + index * (side + PADDING);
        let mut end = card.right();
        for tile in seat.games.iter().rev() {
            end -= side + PADDING;
            let area = Area { left: end, top, width: side, height: side };
            tile.draw(sheet, area, if size == MEDIUM { SMALL } else { TINY });
        }
        // Two draws look alike, so the tiles do not always show who won.
        if seat.goes_through {
            let bar = Area { left: card.left + 8, top: top + 6, width: 6, height: side - 12 };
            sheet.canvas.panel(bar, 3, inks.accent);
        }
        let ink = if seat.goes_through { inks.light } else { inks.pale };
        let (left, lettering) = (card.left + 22, TextStyle { size, ink, paper: inks.plate });
        let room = end.saturating_sub(left + PADDING);
        sheet.write_name(&seat.name, left, top + side / 2, room, lettering);
    }
}

/// A line from a match to the next: to its winner's seat, or to its nearer edge if it is tucked in.
fn connect(sheet: &mut Sheet, from: Area, to: Area, ink: Ink) {
    let mut line = |(x1, y1): (u32, u32), (x2, y2): (u32, u32)| {
        let (width, height) = (x1.abs_diff(x2) + LINE, y1.abs_diff(y2) + LINE);
        sheet.canvas.panel(Area { left: x1.min(x2), top: y1.min(y2), width, height }, 0, ink);
    };
    let (start, is_above) = (from.centre().1 - LINE / 2, from.top < to.top);
    let is_tucked_in = to.left < from.right();
    let bend =
        if is_tucked_in { to.centre().0 } else { from.right() + (BETWEEN_ROUNDS - LINE) / 2 };
    let end = match (is_tucked_in, is_above) {
        (true, true) => to.top - LINE,
        (true, false) => to.top + to.height,
        (false, true) => to.top + to.height / 4,
        (false, false) => to.top + to.height * 3 / 4 - LINE,
    };
    line((from.right(), start), (bend, start));
    line((bend, start), (bend, end));
    if !is_tucked_in {
        line((bend, end), (to.left - LINE, end));
    }
}
