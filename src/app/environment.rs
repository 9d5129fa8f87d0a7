use std::{collections::HashMap, env, fs, io};

use crate::text::decode;

/// The process's environment over `.env` in the working folder.
#[derive(Default)]
pub struct Environment(HashMap<String, String>);

/// No message repeats a line, which could hold the token.
#[derive(Debug, thiserror::Error)]
pub enum EnvironmentError {
    #[error(".env cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error(
        "line {0} of .env is not NAME=value: put single quotes around a value with spaces or backslashes"
    )]
    Malformed(usize),
}

impl Environment {
    pub fn load() -> Result<Self, EnvironmentError> {
        let mut environment = match fs::read(".env") {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::default(),
            file => Self::parse(&file?)?,
        };
        for (name, value) in env::vars_os().filter(|(_, value)| !value.is_empty()) {
            environment.0.insert(name.to_string_lossy().into(), value.to_string_lossy().into());
        }
        Ok(environment)
    }

    pub fn parse(file: &[u8]) -> Result<Self, EnvironmentError> {
        let mut values = HashMap::new();
        // Line by line, so that an error can be given by its number instead of its text.
        for (number, line) in (1..).zip(decode(file).lines()) {
            for entry in dotenvy::from_read_iter(line.trim().as_bytes()) {
                let (name, value) = entry.map_err(|_| EnvironmentError::Malformed(number))?;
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
