use std::{
    collections::HashMap,
    env,
    fs::File,
    io::{self, Read},
};

use crate::notation::text::{EncodingError, LineError, check_encoding, lines};

const LARGEST_FILE: u64 = 1 << 20;
const OWN_PREFIXES: [&str; 3] = ["DISCORD_", "DATABASE_URL", "REVERSI_"];

/// The process's environment over `.env` in the working folder.
#[derive(Default)]
pub struct Environment(pub HashMap<String, String>);

/// No message repeats a line, which could hold the token.
#[derive(Debug, thiserror::Error)]
pub enum EnvironmentError {
    #[error(".env cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("line {0} of .env cannot be read: {1}")]
    Line(usize, LineError),
    #[error(".env is over the limit of 1 MB")]
    TooLarge,
    #[error("line {0} of .env cannot be read: {1}")]
    Encoding(usize, EncodingError),
    #[error(
        "line {0} of .env is not NAME=value: put single quotes around a value with spaces or backslashes"
    )]
    Malformed(usize),
}

impl Environment {
    pub fn load() -> Result<Self, EnvironmentError> {
        let mut environment = match File::open(".env") {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::default(),
            file => Self::parse(file?)?,
        };
        for (name, value) in env::vars_os().filter(|(_, value)| !value.is_empty()) {
            environment.0.insert(name.to_string_lossy().into(), value.to_string_lossy().into());
        }
        Ok(environment)
    }

    fn parse(file: File) -> Result<Self, EnvironmentError> {
        let (mut values, mut file) = (HashMap::new(), file.take(LARGEST_FILE + 1));
        let numbered = (1..).zip(lines(&mut file)).map(|(number, line)| match line {
            Ok(line) => Ok((number, line)),
            Err(error) => Err(EnvironmentError::Line(number, error)),
        });
        let lines: Vec<_> = numbered.collect::<Result<_, _>>()?;
        if file.limit() == 0 {
            return Err(EnvironmentError::TooLarge);
        }
        // Line by line, so that an error can be given by its number instead of its text.
        for (number, line) in lines {
            let check = |text: &str| {
                check_encoding(text).map_err(|error| EnvironmentError::Encoding(number, error))
            };
            for entry in dotenvy::from_read_iter(line.trim().as_bytes()) {
                let Ok((name, value)) = entry else {
                    check(&line)?;
                    return Err(EnvironmentError::Malformed(number));
                };
                // Comments, and other programs' settings, may be in any encoding.
                if OWN_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
                    check(&value)?;
                }
                values.insert(name, value);
            }
        }
        Ok(Self(values))
    }

    /// A setting's value; an empty one counts as not set.
    pub fn get(&self, name: &str) -> Option<&str> {
        // `docker run --env-file` and Windows' `set` keep the quotes that a shell would remove.
        let value = self.0.get(name)?.trim();
        let unquoted = ['"', '\''].into_iter().find_map(|q| value.strip_prefix(q)?.strip_suffix(q));
        Some(unquoted.unwrap_or(value).trim()).filter(|value| !value.is_empty())
    }
}
