/// A move allocates on one thread and frees on another, which this does faster than the system's
/// allocator, and with less memory left over.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    reversi_bot::app::main()
}
