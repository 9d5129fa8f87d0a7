use super::page::{Mood, StudyBoard, StudyPage};
use crate::{
    domain::{Answer, Lesson, Player, RetrySource, StudyLink},
    engine::{explain::Merit, report::AS_GOOD},
    locale::{Locale, t},
    present::{
        buttons::{Button, Target},
        picture,
        punishments::{what_follows, why_bad},
        reasons::{self, Mover},
    },
    service::{RetryState, RetryView},
};

pub(super) fn page(view: &RetryView, player: &Player, locale: Locale) -> StudyPage {
    let &RetryView { source, ref line, mistake, ref state, theme, .. } = view;
    let index = line.plies().len();
    let (mood, answer, plies) = match state {
        RetryState::Asked => (Mood::Asking, Answer::NotYet, &[][..]),
        RetryState::Found { ply, .. } => (Mood::Right, Answer::Move(ply.square), &[*ply][..]),
        RetryState::Missed { punishment: it, .. } => (
            Mood::Wrong,
            it.plies.first().map_or(Answer::NotYet, |ply| Answer::Move(ply.square)),
            &it.plies[..],
        ),
        RetryState::Shown { .. } => (Mood::Asking, Answer::GaveUp, &[][..]),
    };
    let link = |answer| StudyLink::Retry { source, index, answer };
    let side = (player, mistake.colour);
    let mut board = StudyBoard::new(theme, line, side, mood.caption(locale), locale);
    board.picture.show_line(plies);
    let mut notes = vec![t!(locale, "retry-move", number = index + 1)];
    match state {
        RetryState::Asked => board.ask(|square| link(Answer::Move(square))),
        RetryState::Shown { choices, .. } => {
            board.picture.notes = picture::scores(choices, Some(mistake.square));
            notes.push(t!(locale, "retry-key"));
        }
        RetryState::Found { .. } | RetryState::Missed { .. } => {}
    }
    StudyPage {
        link: link(answer),
        title: match source {
            RetrySource::Review(_) => t!(locale, "retry-title"),
            RetrySource::Puzzle(_) => t!(locale, "retry-puzzle-title"),
        },
        text: text(view, locale),
        mood,
        notes,
        board: Some(board),
        buttons: buttons(view, locale),
        lessons: Vec::new(),
    }
}

fn text(RetryView { mistake, state, .. }: &RetryView, locale: Locale) -> String {
    let why_good =
        |merit: &Option<Merit>| merit.map(|it| reasons::merit(it, Mover::Reader, locale));
    match state {
        RetryState::Asked => {
            t!(locale, "retry-task", colour = mistake.colour, played = mistake.square)
        }
        RetryState::Found { ply, is_best: true, merit } => {
            locale.sentences([Some(t!(locale, "retry-best", square = ply.square)), why_good(merit)])
        }
        RetryState::Found { ply, is_best: false, merit } => locale
            .sentences([Some(t!(locale, "retry-as-good", square = ply.square)), why_good(merit)]),
        RetryState::Missed { punishment, loss, gain } => {
            let discs = loss.whole_discs().unsigned_abs();
            let cost = punishment.plies.first().map(|ply| match ply.square {
                square if *gain >= AS_GOOD => t!(locale, "retry-better", square, discs),
                square => t!(locale, "retry-no-better", square, discs),
            });
            locale.sentences([
                cost,
                why_bad(punishment, Mover::Reader, locale),
                what_follows(punishment, locale),
            ])
        }
        RetryState::Shown { choices, merit } => locale.sentences([
            choices.first().map(|&(square, _)| t!(locale, "retry-answer", square)),
            why_good(merit),
        ]),
    }
}

fn buttons(view: &RetryView, locale: Locale) -> Vec<Button> {
    let (source, index) = (view.source, view.line.plies().len());
    let answer = |label, answer| Button::study(label, StudyLink::Retry { source, index, answer });
    let show = answer(t!(locale, "button-show-best"), Answer::GaveUp);
    let play_on = |first| {
        Button::new(
            t!(locale, "button-play-on"),
            Target::PlayOn { review: source.review(), index, first },
        )
    };
    let leave = match source {
        RetrySource::Review(link) => {
            Button::new(t!(locale, "button-back-to-review"), Target::Review { link, index })
        }
        RetrySource::Puzzle(_) if view.other_puzzles > 0 => {
            Button::study(t!(locale, "button-next-puzzle"), StudyLink::OwnPuzzle)
        }
        RetrySource::Puzzle(_) => Button::study(t!(locale, "button-progress"), StudyLink::Progress),
    };
    match (&view.state, source) {
        (RetryState::Asked, RetrySource::Puzzle(_)) => vec![show],
        (RetryState::Asked, RetrySource::Review(_)) => vec![show, play_on(Answer::NotYet), leave],
        (RetryState::Found { ply, .. }, _) => {
            let goes_on = ply.after.turn().map(|_| play_on(Answer::Move(ply.square)));
            [leave.main()].into_iter().chain(goes_on).collect()
        }
        (RetryState::Missed { punishment, .. }, _) => {
            let again = answer(t!(locale, "button-try-again"), Answer::NotYet).main();
            let lesson =
                punishment.reason.map(|it| Button::lesson(Lesson::about(it.kind()), locale));
            [again, show, leave].into_iter().chain(lesson).collect()
        }
        (RetryState::Shown { .. }, _) => vec![leave.main(), play_on(Answer::NotYet)],
    }
}
