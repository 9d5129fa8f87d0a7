//! Drawing off tokio's workers, and one picture for each core at a time, so that a rush of clicks
//! waits in line instead of taking a thread and a canvas each.

use std::{sync::LazyLock, thread};

use tokio::sync::Semaphore;

use crate::{
    render::{self, BoardPicture, Canvas},
    service::off_workers,
};

static STILLS: LazyLock<Semaphore> = LazyLock::new(one_for_each_core);
/// An animation is sixty pictures, which no board should wait for.
static ANIMATIONS: LazyLock<Semaphore> = LazyLock::new(one_for_each_core);

fn one_for_each_core() -> Semaphore {
    Semaphore::new(thread::available_parallelism().map_or(1, usize::from))
}

pub async fn png(draw: impl FnOnce() -> Canvas + Send + 'static) -> Vec<u8> {
    let _turn = STILLS.acquire().await;
    off_workers(|| draw().png()).await
}

pub async fn gif(frames: Vec<BoardPicture>) -> Vec<u8> {
    let _turn = ANIMATIONS.acquire().await;
    off_workers(move || render::gif(&frames)).await
}
