use super::settings::all_cores;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }
}
