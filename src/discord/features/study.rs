//! Lessons, puzzles and retried mistakes in chat. They are always private.

use serenity::all::ButtonStyle;

use super::{
    board::attachment,
    buttons::page_button,
    move_buttons::{MAX_ROWS, ROW_WIDTH, alphabetical, move_rows},
    post_here::post_here_button,
    start::{self, Place},
};
use crate::{
    discord::{
        action::{self, menu},
        api::{
            Interaction, View,
            markup::{small_print, time},
            option,
        },
        bot::{Bot, Handler, picked},
        command::command,
        delivery::NewBoard,
        error::Result,
        options::Choice,
    },
    domain::{Answer, AttemptState, Lesson, PuzzleKind, StudyLink},
    locale::{Locale, t, text},
    present::{
        picture,
        study::{self, LessonEntry, Mood, StudyBoard, StudyPage},
    },
    render::BoardPicture,
    service::StudyView,
};

command! {
    pub struct LearnCommand("learn", text!("learn-description")) {
        lesson: Option<Lesson> = text!("learn-lesson"),
    }
}

impl Choice for Lesson {
    fn offered() -> Vec<Self> {
        Self::all().collect()
    }
}

impl Handler for LearnCommand {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        open(bot, interaction, StudyLink::Learn(self.lesson)).await
    }
}

impl Handler for action::OpenStudy {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        open(bot, interaction, self.link).await
    }
}

impl Handler for action::Study {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, self.link).await
    }
}

impl Handler for action::StudyMenu {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        turn(bot, interaction, picked(interaction)?).await
    }
}

impl Handler for action::PlayOn {
    async fn handle(self, bot: &Bot, interaction: &Interaction) -> Result {
        let (actor, place) = (&interaction.actor, Place::Private);
        let mut new = NewBoard::in_reply(&bot.boards, interaction, place.visibility());
        let game =
            bot.service.play_on(actor, (self.review, self.moves), self.first, &mut new).await?;
        start::post_game(bot, interaction, new, game, place).await
    }
}

/// Finding a puzzle, or judging a move in the middle of a game, can take longer than Discord waits.
fn may_be_slow(link: StudyLink) -> bool {
    matches!(
        link,
        StudyLink::Puzzle(_)
            | StudyLink::OwnPuzzle
            | StudyLink::Retry { answer: Answer::Move(_) | Answer::GaveUp, .. }
    )
}

/// Shows a page in a new message.
pub async fn open(bot: &Bot, interaction: &Interaction, link: StudyLink) -> Result {
    if may_be_slow(link) {
        interaction.defer_privately().await?;
    }
    Ok(interaction.reply_privately(follow(bot, interaction, link).await?).await?)
}

/// Shows a page in the clicked message.
pub async fn turn(bot: &Bot, interaction: &Interaction, link: StudyLink) -> Result {
    if may_be_slow(link) {
        interaction.acknowledge().await?;
    }
    Ok(interaction.update(follow(bot, interaction, link).await?).await?)
}

async fn follow(bot: &Bot, interaction: &Interaction, link: StudyLink) -> Result<View> {
    let (locale, studied) =
        (interaction.locale(), bot.service.study(&interaction.actor, link).await?);
    let (mut page, mut post) = (study::page(&studied, &interaction.actor.player, locale), None);
    if let StudyView::Puzzle(puzzle) = &studied {
        let (attempt, kind) = (&puzzle.attempt, puzzle.attempt.kind);
        let next = t!(locale, "puzzle-next", when = time(attempt.day.end(), 'R'));
        page.notes.extend((kind == PuzzleKind::Daily).then_some(next));
        post = (attempt.state != AttemptState::Open && !attempt.is_retry)
            .then_some(action::PostPuzzle { kind, attempt: attempt.id });
    }
    Ok(view(page, post, locale))
}

fn view(page: StudyPage, post: Option<action::PostPuzzle>, locale: Locale) -> View {
    let StudyPage { title, text, mood, mut notes, board, buttons, lessons, .. } = page;
    let sign = match mood {
        Mood::Asking => "",
        Mood::Right => "✅ ",
        Mood::Wrong => "❌ ",
    };
    let is_numbered = board.as_ref().is_some_and(|board| board.picture.numbered > 0);
    notes.extend(is_numbered.then(|| t!(locale, "punishment-numbered")));
    let details = match board {
        Some(_) => small_print(&notes),
        None => notes.join("\n"),
    };
    let mut view = View::text(
        [format!("**{title}**"), format!("{sign}{text}"), details].join("\n").trim_end(),
    );
    let mut buttons: Vec<_> = (0..)
        .zip(buttons)
        .map(|(place, it)| page_button(it, |link| action::Study { link, place }.into()))
        .collect();
    buttons.extend(post.map(|post| post_here_button(post, locale)));
    if let Some(StudyBoard { picture, moves, .. }) = board {
        let rows = MAX_ROWS - buttons.len().div_ceil(ROW_WIDTH) - usize::from(!lessons.is_empty());
        let link = |square| moves.iter().find(|(it, _)| *it == square).map_or(page.link, |it| it.1);
        let play =
            |square| (action::Study { link: link(square), place: 0 }.into(), ButtonStyle::Primary);
        let overflow = (action::StudyMenu { place: 0 }.into(), |square| link(square).to_string());
        let squares = alphabetical(picture.legal);
        view =
            move_rows(view, (&squares, |square| square.to_string()), rows, play, overflow, locale);
        view.files =
            vec![attachment(BoardPicture { banner: picture::banner(&text), ..picture }, locale)];
    }
    let view = buttons.chunks(ROW_WIDTH).fold(view, |view, row| view.buttons(row.iter().cloned()));
    if lessons.is_empty() {
        return view;
    }
    let entry = |LessonEntry { lesson, label, is_done, .. }: LessonEntry| {
        option(&if is_done { format!("{label} ✓") } else { label }, StudyLink::Learn(Some(lesson)))
    };
    view.menu(menu(
        t!(locale, "menu-lessons"),
        action::StudyMenu { place: 1 },
        lessons.into_iter().map(entry),
    ))
}
