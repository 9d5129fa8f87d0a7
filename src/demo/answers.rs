//! The routes that take an interaction's token.

use serde_json::Value;

use super::{
    Answer, AnswerKind, Id, Message, World,
    interactions::{Cause, Interaction, PATIENCE},
    limits::{self, ApiError, Checked, items, require},
    message::Upload,
};

/// Where the app is installed only to the user.
const GUEST_FOLLOW_UPS: u32 = 5;

impl World {
    fn interaction(&mut self, token: &str) -> Option<&mut Interaction> {
        let id = token.split('-').nth(1)?.parse().ok()?;
        self.interactions.get_mut(&id).filter(|interaction| interaction.token(id) == token)
    }

    /// Returns the message that the answer shows, if it shows one.
    pub(super) fn callback(&mut self, token: &str, mut upload: Upload) -> Checked<Option<Message>> {
        let unknown = || ApiError::new(404, 10062, "Unknown interaction");
        let interaction = self.interaction(token).ok_or_else(unknown)?;
        if interaction.waiting.is_none() {
            return Err(ApiError::new(400, 40060, "Interaction has already been acknowledged."));
        }
        let latency = interaction.sent.elapsed();
        if latency > PATIENCE {
            return Err(unknown());
        }
        let number = upload.json["type"].as_u64();
        upload.json = upload.json.get_mut("data").map(Value::take).unwrap_or_default();
        let (cause, mut blank) =
            (interaction.cause.clone(), interaction.blank_message(&upload.json));
        if let Cause::Command(name) = &cause {
            blank.command = Some((interaction.user, name.clone()));
        }
        let (kind, message) = match (number, cause) {
            (Some(4), Cause::Command(_) | Cause::Click(_)) => {
                (AnswerKind::Message, Some(blank.posted(&upload)?))
            }
            (Some(5), Cause::Command(_) | Cause::Click(_)) => (AnswerKind::Deferred, Some(blank)),
            (Some(6), Cause::Click(id)) => {
                (AnswerKind::Acknowledged, self.messages.get(&id).cloned())
            }
            (Some(7), Cause::Click(id)) => {
                (AnswerKind::Updated, Some(self.message(id)?.edited(&upload)?))
            }
            (Some(12), Cause::Command(_) | Cause::Click(_))
                if self.application.has_activities() =>
            {
                (AnswerKind::Launched, None)
            }
            (Some(12), _) => return Err(ApiError::new(400, 50234, "Activities are not enabled")),
            (Some(8), Cause::Typing) => {
                limits::choices(items(&upload.json["choices"]))?;
                (AnswerKind::Choices, None)
            }
            _ => return Err(ApiError::invalid("this answer does not suit this interaction")),
        };
        let shown =
            message.clone().filter(|_| matches!(kind, AnswerKind::Message | AnswerKind::Updated));
        if let Some(message) = message.clone() {
            self.keep_message(message);
        }
        let interaction = self.interaction(token).ok_or_else(unknown)?;
        interaction.original = message.as_ref().map(|message| message.id);
        let choices = items(&upload.json["choices"]).to_vec();
        if let Some(waiting) = interaction.waiting.take() {
            // The member may have stopped waiting.
            let _ = waiting.send(Answer { kind, message, choices, latency });
        }
        Ok(shown)
    }

    fn answered(&mut self, token: &str) -> Checked<&mut Interaction> {
        let life = self.token_life;
        match self.interaction(token) {
            Some(interaction) if interaction.waiting.is_some() => {
                Err(ApiError::new(404, 10015, "Unknown Webhook"))
            }
            Some(interaction) if interaction.sent.elapsed() <= life => Ok(interaction),
            _ => Err(ApiError::new(401, 50027, "Invalid Webhook Token")),
        }
    }

    pub(super) fn follow_up(&mut self, token: &str, upload: &Upload) -> Checked<Message> {
        let interaction = self.answered(token)?;
        require(interaction.cause != Cause::Typing, "autocomplete has no follow-ups")?;
        let (blank, original) = (interaction.blank_message(&upload.json), interaction.original);
        let count = interaction.follow_ups.len() as u32;
        if self.channel(blank.channel)?.permissions.is_none() && count >= GUEST_FOLLOW_UPS {
            return Err(ApiError::new(
                400,
                40094,
                "This interaction has hit the maximum number of follow up messages",
            ));
        }
        let thinking =
            original.and_then(|id| self.messages.get(&id)).filter(|message| message.is_blank());
        let message =
            thinking.map_or_else(|| blank.posted(upload), |thinking| thinking.edited(upload))?;
        self.answered(token)?.follow_ups.push(message.id);
        self.post(message)
    }

    /// The message that a token may change: `@original`, or one of its follow-ups.
    pub(super) fn message_of_token(&mut self, token: &str, which: &str) -> Checked<Id> {
        let interaction = self.answered(token)?;
        let id = match which {
            "@original" => interaction.original,
            id => id.parse().ok().filter(|id| interaction.follow_ups.contains(id)),
        };
        id.ok_or_else(ApiError::unknown_message)
    }
}
