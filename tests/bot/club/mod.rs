//! Club life: announcements, roles, watching, and posting for the channel.

mod announcements;
mod channels;
mod posting;
mod roles;
mod watching;
