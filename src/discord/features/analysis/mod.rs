//! The analysis board in chat: private, or posted for a channel to study together.

mod handlers;
mod page_posts;
mod solving;
mod view;

pub use handlers::{AnalyseCommand, open_record};
pub use page_posts::PagePosts;
