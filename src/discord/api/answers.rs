//! The ways to answer a command or click.

use std::{sync::atomic::Ordering, time::Duration};

use serde::Serialize;
use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};

use super::{
    failure::{Failure, code},
    interaction::Interaction,
    messages::sent_address,
    rest::{Body, RateLimitWait},
    suggestion::Suggestion,
    view::{EPHEMERAL, Payload, View},
};
use crate::{
    domain::MessageId,
    store::chat::{Address, Token, TokenRole, Visibility},
};

/// Discord gives 15 minutes; the margin keeps an edit from racing the end.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// The kinds of answer, by Discord's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Callback {
    Message = 4,
    Defer = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
    Launch = 12,
}

#[derive(Serialize)]
struct CallbackBody<'a> {
    #[serde(rename = "type")]
    kind: u8,
    data: &'a Payload,
}

impl Interaction {
    pub fn is_answered(&self) -> bool {
        self.answered.load(Ordering::Relaxed)
    }

    /// Whether the first answer showed the member a result, rather than only deferring.
    pub fn has_shown(&self) -> bool {
        self.shown.load(Ordering::Relaxed)
    }

    /// Where the next [`reply`](Self::reply) will be.
    fn reply_address(&self, visibility: Visibility) -> Address {
        let role = if self.is_answered() { TokenRole::FollowUp } else { TokenRole::Original };
        self.address(None, visibility, role)
    }

    /// The same for a reply that is to be a board. Once that address is stored, the redraws put the
    /// board into whatever message answers the interaction; see [`defer_answer`](Self::defer_answer).
    pub fn board_address(&self, visibility: Visibility) -> Address {
        *self.board_reply.lock() = Some(visibility);
        // Discord may turn this reply private, so it is stored as private until the answer shows
        // whether it did.
        self.reply_address(if self.access.may_hide_replies {
            Visibility::Private
        } else {
            visibility
        })
    }

    /// Takes back [`board_address`](Self::board_address). False if a reply has been deferred for it.
    pub fn expect_no_board(&self) -> bool {
        *self.board_reply.lock() = None;
        self.deferred.lock().is_none()
    }

    /// Who is to see the reply, if that is to be a board.
    pub fn expected_board(&self) -> Option<Visibility> {
        *self.board_reply.lock()
    }

    /// Where the clicked message is, once the click is acknowledged or answered with an update.
    pub fn source_address(&self) -> Address {
        self.address(self.source.map(|(id, _)| id), self.source_visibility(), TokenRole::Original)
    }

    fn address(
        &self,
        message: Option<MessageId>,
        visibility: Visibility,
        role: TokenRole,
    ) -> Address {
        let expires_at = self.actor.moment.acted + TOKEN_LIFE;
        Address {
            channel: self.channel,
            message,
            reach: self.access.reach,
            visibility,
            token: Some(Token { secret: self.token.clone(), role, expires_at }),
        }
    }

    /// Answers with a new message, which is a follow-up if the interaction has had an answer.
    pub async fn reply(&self, view: View, visibility: Visibility) -> Result<Address, Failure> {
        // Drawn first, since the answer may be deferred meanwhile.
        let payload = view.payload().await;
        let (original, deferred) =
            (self.address(None, visibility, TokenRole::Original), self.deferred.lock().take());
        if deferred == Some(visibility) {
            self.shown.store(true, Ordering::Relaxed);
            return self.messages.show_payload(&original, payload, RateLimitWait::Usual).await;
        }
        if deferred.is_some() {
            // Who sees a message cannot be changed.
            self.messages.delete(&original).await?;
        }
        if self.is_answered() {
            return self
                .messages
                .show_payload(&self.reply_address(visibility), payload, RateLimitWait::Usual)
                .await;
        }
        let payload = if visibility == Visibility::Private { payload.private() } else { payload };
        let answer = self.answer_with(Callback::Message, payload).await?;
        let was_hidden = answer["interaction"]["response_message_ephemeral"] == true;
        let visibility = if was_hidden { Visibility::Private } else { visibility };
        Ok(sent_address(Address { visibility, ..original }, &answer["resource"]["message"]))
    }

    pub async fn reply_privately(&self, view: View) -> Result<(), Failure> {
        self.reply(view, Visibility::Private).await.map(drop)
    }

    /// Replaces the clicked message.
    pub async fn update(&self, view: View) -> Result<(), Failure> {
        let payload = view.payload().await;
        if self.is_answered() {
            self.shown.store(true, Ordering::Relaxed);
            let source = self.source_address();
            return self
                .messages
                .show_payload(&source, payload, RateLimitWait::Usual)
                .await
                .map(drop);
        }
        self.answer_with(Callback::Update, payload).await.map(drop)
    }

    /// Answers a click by removing its message.
    pub async fn remove_source(&self) -> Result<(), Failure> {
        self.acknowledge().await?;
        self.messages.delete(&self.source_address()).await
    }

    /// Shows "thinking" to the member alone, until the next reply.
    pub async fn defer_privately(&self) -> Result<(), Failure> {
        self.defer(Visibility::Private).await
    }

    /// The same for a reply that is to have this visibility.
    pub async fn defer(&self, visibility: Visibility) -> Result<(), Failure> {
        if self.is_answered() {
            return Ok(());
        }
        *self.deferred.lock() = Some(visibility);
        let flags = if visibility == Visibility::Private { EPHEMERAL } else { 0 };
        let body = json!({ "type": Callback::Defer as u8, "data": { "flags": flags } });
        self.answer(Body::json(&body)).await.map(drop)
    }

    /// Meets Discord's deadline in a way that leaves the proper answer possible, whoever gives it.
    pub async fn defer_answer(&self) -> Result<(), Failure> {
        match (self.expected_board(), self.source) {
            (None, Some(_)) => self.acknowledge().await,
            (visibility, _) => self.defer(visibility.unwrap_or(Visibility::Private)).await,
        }
    }

    /// Replaces the message that the first answer made or updated.
    pub async fn update_reply(&self, view: View) -> Result<(), Failure> {
        self.deferred.lock().take();
        let address = self.address(None, Visibility::Private, TokenRole::Original);
        self.messages.show(&address, view).await.map(drop)
    }

    /// Answers a click without showing anything.
    pub async fn acknowledge(&self) -> Result<(), Failure> {
        if self.is_answered() {
            return Ok(());
        }
        self.answer(Body::json(&json!({ "type": Callback::Acknowledge as u8 }))).await.map(drop)
    }

    /// Answers by opening the Activity. False if it is too late for that, or Discord refuses it, which
    /// leaves another answer possible.
    pub async fn launch_activity(&self) -> Result<bool, Failure> {
        if self.is_answered() {
            return Ok(false);
        }
        match self.answer(Body::json(&json!({ "type": Callback::Launch as u8 }))).await {
            Err(refusal @ Failure::Refused { .. }) => {
                tracing::info!("the Activity was not launched: {refusal}");
                self.answered.store(false, Ordering::Relaxed);
                Ok(false)
            }
            answer => answer.map(|_| true),
        }
    }

    /// Answers an autocomplete request.
    pub async fn suggest(&self, choices: Vec<Suggestion>) -> Result<(), Failure> {
        let choice = |it: &Suggestion| json!({ "name": it.shown_label(), "value": it.value });
        let choices: Vec<_> = choices.iter().take(25).map(choice).collect();
        let body = json!({ "type": Callback::Choices as u8, "data": { "choices": choices } });
        self.answer(Body::json(&body)).await.map(drop)
    }

    async fn answer_with(&self, kind: Callback, payload: Payload) -> Result<Value, Failure> {
        self.shown.store(true, Ordering::Relaxed);
        let body = Body::json(&CallbackBody { kind: kind as u8, data: &payload });
        let body = body.with_files(payload.attachments);
        // The answer then holds the new message's id, which saves asking for it.
        self.answer(if kind == Callback::Message { body.asking("with_response") } else { body })
            .await
    }

    async fn answer(&self, body: Body) -> Result<Value, Failure> {
        self.answered.store(true, Ordering::Relaxed);
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        match self.messages.rest.send(LightMethod::Post, route, &body).await {
            // An earlier attempt arrived after all.
            Err(failure) if failure.code() == Some(code::ALREADY_ACKNOWLEDGED) => Ok(Value::Null),
            answer => answer,
        }
    }
}
