use std::{fs, hint::black_box, process::Child, time::Instant};

#[derive(Default)]
pub struct Report {
    pub missed: u32,
}

impl Report {
    pub fn figure(&self, what: &str, value: f64, unit: &str) {
        println!("  {what:<58} {value:>10.3} {unit}");
    }

    pub fn at_most(&mut self, what: &str, value: f64, unit: &str, target: f64) {
        self.judge(what, value, &format!("{unit:<8} at most {target}"), value <= target);
    }

    pub fn at_least(&mut self, what: &str, value: f64, unit: &str, target: f64) {
        self.judge(what, value, &format!("{unit:<8} at least {target}"), value >= target);
    }

    fn judge(&mut self, what: &str, value: f64, target: &str, met: bool) {
        self.missed += u32::from(!met);
        self.figure(what, value, &format!("{target}: {}", if met { "met" } else { "MISSED" }));
    }
}

pub struct Samples(Vec<f64>);

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        Self(values)
    }
}

impl Samples {
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100]
    }
}

/// The milliseconds that `work` takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

/// A memory figure of a process, such as its peak, `VmHWM`.
pub fn megabytes(process: &Child, figure: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let kilobytes = status.split(figure).nth(1).unwrap().split_whitespace().nth(1).unwrap();
    kilobytes.parse::<f64>().unwrap() / 1000.0
}
