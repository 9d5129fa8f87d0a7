fn main() -> std::process::ExitCode {
    reversi_bot::app::main()
}
