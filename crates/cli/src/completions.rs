use anyhow::Result;
use clap_complete::Shell;
use std::io::{self, Write};

/// Print a script that makes a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = "Examples:
  outflank completions bash > ~/.local/share/bash-completion/completions/outflank
  outflank completions fish > ~/.config/fish/completions/outflank.fish
  echo 'source <(outflank completions zsh)' >> ~/.zshrc")]
pub struct Args {
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<()> {
    // Gathered first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "outflank", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
